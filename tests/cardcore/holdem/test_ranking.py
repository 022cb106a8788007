import pytest

from cardcore import DECK, JOKER, CardError, parse_cards, poker_rank

WEAKEST_FIRST = {
    "7C 5D 4H 3S 2C": "High card, seven",
    "QC KD AH 2S 3C": "High card, ace",
    "6C 6D 2H 3S 9C": "Pair of sixes",
    "KC KD 5H 5S 3C 3D 2H": "Two pair, kings and fives",
    "KC KD 5H 5S 3C 3D 4H": "Two pair, kings and fives",
    "10C 10D 10H 2S 9C": "Three of a kind, tens",
    "AC 2D 3H 4S 5C KD": "Straight, five high",
    "AC 2D 3H 4S 5C 6D": "Straight, six high",
    "10C JD QH KS AC AD AH": "Straight, ace high",
    "2H 4H 5H 6H 7H 8C JC": "Flush, seven high",
    "2C 2D 2H AS AC": "Full house, twos full of aces",
    "6C 6D 6H JS JC JD 2C": "Full house, jacks full of sixes",
    "9C 9D 9H 9S KC KD KH": "Four of a kind, nines",
    "AS 2S 3S 4S 5S 6D KS": "Straight flush, five high",
    "9D 10D JD QD KD AD": "Royal flush",
}


def rank(text):
    return poker_rank(parse_cards(text))


def test_hands_are_named_and_ordered():
    ranks = [rank(text) for text in WEAKEST_FIRST]
    assert [each.name for each in ranks] == list(WEAKEST_FIRST.values())
    assert sorted(set(ranks)) == ranks


def test_neither_suits_nor_a_sixth_card_break_a_tie():
    assert {rank("AC AD KH QS 9C 8D 2H")} == {rank("AH AS KC QD 9H")}


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (DECK[:4], "five to seven cards, not 4"),
        (DECK[:8], "five to seven cards, not 8"),
        (DECK[:5] + DECK[:1], "the same card twice"),
        ((*DECK[:4], JOKER), "must be a Card, not Joker"),
        (["AS", "KS", "QS", "JS", "10S"], "must be a Card, not str"),
    ],
)
def test_what_is_not_a_hand_is_refused(cards, message):
    with pytest.raises(CardError, match=message):
        poker_rank(cards)
