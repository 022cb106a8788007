"""The computer's blackjack: the usual chart of basic strategy for these rules."""

from random import Random

from cardcore.games.blackjack import BlackjackView, card_value

# Each table gives the dealer's up cards against which to make its move. An ace is 11.
_SPLIT_PAIR_OF = {
    1: range(2, 12),
    2: range(2, 8),
    3: range(2, 8),
    4: (5, 6),
    6: range(2, 7),
    7: range(2, 8),
    8: range(2, 12),
    9: (2, 3, 4, 5, 6, 8, 9),
}
_DOUBLE_HARD = {9: range(3, 7), 10: range(2, 10), 11: range(2, 11)}
_DOUBLE_SOFT = {
    13: range(5, 7),
    14: range(5, 7),
    15: range(4, 7),
    16: range(4, 7),
    17: range(3, 7),
    18: range(3, 7),
}
_STAND_HARD = (
    {12: range(4, 7)}
    | dict.fromkeys(range(13, 17), range(2, 7))
    | dict.fromkeys(range(17, 21), range(2, 12))
)
_STAND_SOFT = {18: range(2, 9), 19: range(2, 12), 20: range(2, 12)}


def advise(view: BlackjackView, rng: Random) -> str:
    """Return the chart's move for the active hand. It leaves nothing to chance."""
    assert view.active is not None
    hand, up = view.hands[view.active], view.dealer_total
    double, stand = (_DOUBLE_SOFT, _STAND_SOFT) if hand.soft else (_DOUBLE_HARD, _STAND_HARD)
    if "split" in view.legal_moves and up in _SPLIT_PAIR_OF.get(card_value(hand.cards[0]), ()):
        return "split"
    if "double" in view.legal_moves and up in double.get(hand.total, ()):
        return "double"
    return "stand" if up in stand.get(hand.total, ()) else "hit"
