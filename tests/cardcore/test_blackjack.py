"""Blackjack's rules and chart, on stacked shoes."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from cardcore import DECK, Card, IllegalMoveError, Match
from cardcore.games.blackjack import card_value, dealer_draws
from cardcore.shuffling import Shuffler

SPADES = {card.rank.value: card for card in DECK}


@pytest.fixture
def play(monkeypatch):
    """Plays `moves` from a shoe that holds spades of `ranks` and nothing more."""

    def play(ranks, moves="", seats=1):
        shoe = tuple(SPADES[rank] for rank in ranks.split())
        monkeypatch.setattr(Shuffler, "shuffle", lambda *_: shoe)
        match = Match.start("blackjack", seats)
        for move in moves.split():
            match = match.play(move)
        return match

    return play


def ranks(cards):
    return " ".join(card.rank.value if card else "?" for card in cards)


def hands(match):
    return [ranks(hand.cards) for hand in match.seen_by(None).hands]


def test_the_order_of_the_deal_and_the_hole_card(play):
    match = play("2 3 A 5 6 7", seats=2)
    view = match.seen_by(1)
    assert hands(match) == ["2 5", "3 6"]
    assert (ranks(view.dealer), view.dealer_total, view.dealer_blackjack) == ("A ?", 11, False)
    assert (view.active, match.to_move, match.scores) == (0, 0, (0, 0))
    assert [(hand.seat, hand.points) for hand in view.hands] == [(0, None), (1, None)]
    assert (match.legal_moves_of(match.to_move), match.safe_moves_of(match.to_move)) == (
        ("hit", "stand", "double"),
        ("stand",),
    )


ROUNDS = {
    "higher wins": ("10 10 9 8", "stand", 2, "10 8"),
    "lower loses": ("10 10 7 8", "stand", -2, "10 8"),
    "equal ties": ("10 10 8 8", "stand", 0, "10 8"),
    "the dealer draws on 16": ("10 10 2 6 K", "stand", 2, "10 6 K"),
    "the dealer stands on soft 17": ("10 A 8 6", "stand", 2, "A 6"),
    "the dealer's ace drops to 1": ("10 A 8 5 10 3", "stand", -2, "A 5 10 3"),
    "a bust loses before the dealer draws": ("10 10 6 6 6", "hit", -2, "10 6"),
    "21 stands by itself": ("10 10 6 10 5", "hit", 2, "10 10"),
    "soft 21 stands by itself": ("A 10 5 10 5", "hit", 2, "10 10"),
    "aces drop to 1": ("A 10 A 7 K 6", "hit hit stand", 2, "10 7"),
    "blackjack wins 3": ("A 6 K 5", "", 3, "6 5"),
    "the dealer peeks under an ace": ("5 A 6 K", "", -2, "A K"),
    "the dealer peeks under a ten": ("5 K 6 A", "", -2, "K A"),
    "blackjacks tie": ("A A K K", "", 0, "A K"),
    "the dealer's drawn 21 is no blackjack": ("10 6 6 5 5 K", "hit", 0, "6 5 K"),
    "a double wins 4": ("5 10 6 7 9", "double", 4, "10 7"),
    "a double gets one card": ("2 10 3 7 2", "double", -4, "10 7"),
    "a double can bust": ("10 10 10 7 2", "double", -4, "10 7"),
    "a double after a split": ("8 10 8 7 3 K K", "split double stand", 6, "10 7"),
    "unlike tens split, and 21 is no blackjack": ("K 10 10 7 A A", "split", 4, "10 7"),
    "split aces get one card and no move": ("A 10 A 7 A K", "split", 0, "10 7"),
    "a bust loses though the dealer busts": ("8 6 8 K 8 K K K", "split hit stand", 0, "6 K K"),
}


@pytest.mark.parametrize(("shoe", "moves", "points", "dealer"), ROUNDS.values(), ids=ROUNDS)
def test_a_round(play, shoe, moves, points, dealer):
    match = play(shoe, moves)
    view = match.seen_by(0)
    assert (match.to_move, match.scores, ranks(view.dealer)) == (None, (points,), dealer)
    assert sum(hand.points for hand in view.hands) == points
    assert view.dealer_blackjack == (dealer in ("A K", "K A"))


def test_a_seat_with_blackjack_is_passed_over_and_beats_a_drawn_21(play):
    assert play("A 9 6 K 9 5", seats=2).to_move == 1
    match = play("A 9 6 K 9 5 K", "stand", seats=2)
    assert match.scores == (3, -2)
    assert [hand.is_blackjack for hand in match.seen_by(0).hands] == [True, False]


def test_a_split_hand_is_played_next_and_waits_for_its_card(play):
    shoe = "K 5 6 Q 5 6 J 2 3 4"
    assert hands(play(shoe, "split", seats=2)) == ["K J", "Q", "5 5"]
    match = play(shoe, "split split stand", seats=2)
    assert hands(match) == ["K 2", "J 3", "Q", "5 5"]
    assert (match.seen_by(0).active, match.to_move) == (1, 0)


def test_each_seat_splits_to_four_hands(play):
    match = play("8 " * 20, "split split split", seats=2)
    assert "split" not in match.legal_moves_of(match.to_move)
    assert "split" in play("8 " * 20, "split " * 3 + "stand " * 4, seats=2).legal_moves_of(1)


@pytest.mark.parametrize(
    ("shoe", "moves", "reason"),
    [
        ("2 9 2 9 2", "hit double", "two cards can double"),
        ("2 9 2 9 2", "hit split", "two cards can split"),
        ("2 9 3 9", "split", "equal value"),
        ("8 " * 9, "split " * 4, "at most 4 hands"),
        ("2 9 3 9", "surrender", "hit, stand, double and split"),
        ("2 9 3 9", "stand stand", "is over"),
    ],
)
def test_an_illegal_move_says_why(play, shoe, moves, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        play(shoe, moves)


def test_the_transcript_names_every_card_and_move(play):
    assert play("8 6 8 K 3 K A 5 K 2", "split double hit hit").transcript() == [
        "Seat 0 is dealt 8S 8S (16).",
        "The dealer shows 6S, with KS face down.",
        "Seat 0 splits on 8S 8S (16).",
        "Seat 0 draws 3S, making 8S 3S (11).",
        "Seat 0 doubles on 8S 3S (11).",
        "Seat 0 draws KS, making 8S 3S KS (21).",
        "Seat 0 draws AS, making 8S AS (soft 19).",
        "Seat 0 hits on 8S AS (soft 19).",
        "Seat 0 draws 5S, making 8S AS 5S (14).",
        "Seat 0 hits on 8S AS 5S (14).",
        "Seat 0 draws KS, making 8S AS 5S KS (bust, 24).",
        "The dealer draws 2S.",
        "The dealer has 6S KS 2S (18).",
        "Seat 0 wins 4 with 8S 3S KS (21).",
        "Seat 0 loses 2 with 8S AS 5S KS (bust, 24).",
    ]


def test_a_hand_describes_itself(play):
    first, second = play("8 6 8 K A A K 5", "split double stand").seen_by(0).hands[:2]
    assert (first.total, first.soft, first.doubled, first.is_bust) == (20, True, True, False)
    assert (second.total, second.soft, second.doubled) == (18, False, False)
    assert play("K 6 Q K 2", "hit").seen_by(0).hands[0].is_bust


UP_CARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]


def test_the_dealers_bust_rates_are_the_published_ones():
    card_worth = {card_value(card): card for card in DECK}
    shoe = Counter(card_worth[card_value(card)] for card in DECK * 6)

    @cache
    def busts(cards):
        if not dealer_draws(cards):
            return sum(map(card_value, cards)) > 21
        ways = ((count - cards.count(it), sorted([*cards, it])) for it, count in shoe.items())
        return sum(left * busts(tuple(hand)) for left, hand in ways) / (312 - len(cards))

    ups = [card_worth[card_value(Card.parse(f"{rank}S"))] for rank in UP_CARDS]
    rates = [round(100 * busts((up,)), 2) for up in ups]
    assert rates == [35.35, 37.42, 39.58, 41.84, 42.28, 26.19, 24.37, 22.92, 21.25, 11.55]


# Against 2 to ace: Hit, Stand, sPlit, Double or else hit, and double or else stand.
CHART = {
    "2 3": "HHHHHHHHHH",
    "2 4": "HHHHHHHHHH",
    "2 5": "HHHHHHHHHH",
    "2 6": "HHHHHHHHHH",
    "2 7": "HDDDDHHHHH",
    "2 8": "DDDDDDDDHH",
    "2 9": "DDDDDDDDDH",
    "K 2": "HHSSSHHHHH",
    "K 3": "SSSSSHHHHH",
    "K 4": "SSSSSHHHHH",
    "K 5": "SSSSSHHHHH",
    "K 6": "SSSSSHHHHH",
    "K 7": "SSSSSSSSSS",
    "K 8": "SSSSSSSSSS",
    "K 9": "SSSSSSSSSS",
    "A 2": "HHHDDHHHHH",
    "A 3": "HHHDDHHHHH",
    "A 4": "HHDDDHHHHH",
    "A 5": "HHDDDHHHHH",
    "A 6": "HDDDDHHHHH",
    "A 7": "SddddSSHHH",
    "A 8": "SSSSSSSSSS",
    "A 9": "SSSSSSSSSS",
    "2 2": "PPPPPPHHHH",
    "3 3": "PPPPPPHHHH",
    "4 4": "HHHPPHHHHH",
    "5 5": "DDDDDDDDHH",
    "6 6": "PPPPPHHHHH",
    "7 7": "PPPPPPHHHH",
    "8 8": "PPPPPPPPPP",
    "9 9": "PPPPPSPPSS",
    "K Q": "SSSSSSSSSS",
    "A A": "PPPPPPPPPP",
}
MOVES = {"H": "hit", "S": "stand", "P": "split", "D": "double", "d": "double"}


@pytest.mark.parametrize("hand", CHART)
def test_the_advice_is_the_chart(play, hand):
    first, second = hand.split()
    advice = [play(f"{first} {up} {second} 5").advice(Random(0)) for up in UP_CARDS]
    assert advice == [MOVES[cell] for cell in CHART[hand]]


@pytest.mark.parametrize(
    ("hand", "row"),
    [("2 3 4", "2 7"), ("2 4 5", "2 9"), ("A 2 4", "A 6"), ("A 3 4", "A 7"), ("A 5 K", "K 6")],
)
def test_the_advice_for_three_cards_never_doubles(play, hand, row):
    first, second, third = hand.split()
    advice = [play(f"{first} {up} {second} 5 {third}", "hit").advice() for up in UP_CARDS]
    assert advice == ["stand" if cell in "Sd" else "hit" for cell in CHART[row]]


def test_a_pair_that_cannot_split_is_advised_by_its_total(play):
    advice = [play(f"8 {up} 8 5 8 8 8", "split " * 3).advice() for up in UP_CARDS]
    assert advice == [MOVES[cell] for cell in CHART["K 6"]]
