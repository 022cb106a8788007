from itertools import product

import pytest

from cardcore import (
    COMPARE_ORDER,
    DEAL_ORDER,
    DECK,
    WAR_ORDER,
    Card,
    Rank,
    Suit,
    UnknownRankError,
    UnknownSuitError,
    rank_value,
    suit_value,
)

LOW = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
HIGH = [*LOW[1:], "A"]
# Each card's height, written out from the rules rather than taken from the code under test.
COMPARE_HEIGHT = {rank + suit: n for n, (suit, rank) in enumerate(product("HSCD", LOW))}
DEAL_HEIGHT = {rank + suit: n for n, (suit, rank) in enumerate(product("CDHS", HIGH))}
WAR_HEIGHT = {rank + suit: n for n, rank in enumerate(HIGH) for suit in "CDHS"}
PAIRS = list(product(DECK, repeat=2))


@pytest.mark.parametrize(
    ("order", "height"),
    [(COMPARE_ORDER, COMPARE_HEIGHT), (DEAL_ORDER, DEAL_HEIGHT), (WAR_ORDER, WAR_HEIGHT)],
)
def test_every_pair(order, height):
    assert len(set(PAIRS)) == 2704
    for a, b in PAIRS:
        lead = height[str(a)] - height[str(b)]
        assert order.compare(a, b) == max(-1, min(1, lead))
        assert (order.key(a) < order.key(b)) == (lead < 0)


def test_operators_follow_the_deal_order():
    for a, b in PAIRS:
        lead = DEAL_HEIGHT[str(a)] - DEAL_HEIGHT[str(b)]
        assert (a < b, a == b, a >= b) == (lead < 0, lead == 0, lead >= 0)


@pytest.mark.parametrize(
    ("order", "a", "b", "result", "decider"),
    [
        (COMPARE_ORDER, "2D", "KH", 1, "suit"),
        (COMPARE_ORDER, "AH", "2H", -1, "rank"),
        (COMPARE_ORDER, "AH", "AH", 0, None),
        (DEAL_ORDER, "2S", "9C", 1, "suit"),
        (DEAL_ORDER, "AD", "KD", 1, "rank"),
        (DEAL_ORDER, "2H", "AD", 1, "suit"),
        (WAR_ORDER, "AC", "KS", 1, "rank"),
        (WAR_ORDER, "7C", "7S", 0, None),
    ],
)
def test_examples(order, a, b, result, decider):
    a, b = Card.parse(a), Card.parse(b)
    assert (order.compare(a, b), order.decider(a, b)) == (result, decider)


def test_values():
    assert [rank_value(rank) for rank in "A23456789TJQK"] == list(range(1, 14))
    assert [suit_value(suit) for suit in "HSCD"] == [1, 2, 3, 4]
    assert rank_value("10") == rank_value("t") == rank_value(Rank.TEN) == 10
    assert suit_value("♦️") == suit_value(Suit.DIAMONDS) == 4


@pytest.mark.parametrize("text", ["", "1", "X", "AS"])
def test_values_refuse_other_text(text):
    with pytest.raises(UnknownRankError):
        rank_value(text)
    with pytest.raises(UnknownSuitError):
        suit_value(text)
