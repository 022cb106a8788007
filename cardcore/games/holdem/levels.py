"""The weaker computers at hold'em, which look only at their own hand, and call too often."""

from collections.abc import Sequence
from enum import IntEnum
from random import Random

from cardcore.cards import Card
from cardcore.faces import Rank, Suit
from cardcore.games.holdem.advice import raise_near
from cardcore.games.holdem.chances import before_the_flop
from cardcore.games.holdem.ranking import BITS, PokerRank, strength
from cardcore.games.holdem.views import HoldemView
from cardcore.orders import WAR_ORDER

_THREE_OF_A_KIND, _STRAIGHT = 3, 4  # as `Pattern` counts categories
# The chances against one random hand at which two cards are hopeful, fair, good and great.
_STARTING_GRADES = (0.42, 0.52, 0.6, 0.68)


class _Grade(IntEnum):
    NOTHING = 0
    HOPEFUL = 1
    """An ace, or four cards of a flush."""
    FAIR = 2
    """A low pair."""
    GOOD = 3
    """The top pair."""
    GREAT = 4


def easy(view: HoldemView, rng: Random) -> str:
    """Call with almost anything, and bet only a great hand, and too little."""
    grade, stack = _grade(view), _stack(view)
    if grade is _Grade.GREAT and view.raises and not _has_raised(view):
        return raise_near(view, 0)
    is_cheap = view.to_call <= max(view.blinds[1], stack / 2)
    return _call_if(view, grade >= _Grade.HOPEFUL or is_cheap)


def medium(view: HoldemView, rng: Random) -> str:
    """Bet a good hand, never bluff, and never let go of a pair."""
    grade, pot = _grade(view), _pot(view)
    highest = max(seat.bet for seat in view.seats)
    is_worth_a_raise = grade >= (_Grade.GOOD if view.board and not highest else _Grade.GREAT)
    if is_worth_a_raise and view.raises and not _has_raised(view):
        return raise_near(view, highest + rng.uniform(0.4, 0.6) * (pot + view.to_call))
    is_tempting = grade >= _Grade.HOPEFUL and view.to_call <= _stack(view) / 2
    is_cheap = view.to_call <= max(view.blinds[1], _stack(view) / 20)
    return _call_if(view, grade >= _Grade.FAIR or is_tempting or is_cheap)


def _call_if(view: HoldemView, is_worth_it: bool) -> str:
    return "check" if not view.to_call else "call" if is_worth_it else "fold"


def _pot(view: HoldemView) -> int:
    return sum(view.pots) + sum(seat.bet for seat in view.seats)


def _stack(view: HoldemView) -> int:
    return view.seats[view.to_move or 0].stack


def _has_raised(view: HoldemView) -> bool:
    """Whether the mover has bet or raised on this street."""
    this_street = view.hand_number, max(0, len(view.board) - 2), view.to_move
    return any(
        (it.hand_number, it.street, it.seat) == this_street and it.kind in ("bet", "raise")
        for it in view.actions
    )


def _grade(view: HoldemView) -> _Grade:
    hole, board = [card for card in view.seats[view.to_move or 0].cards if card], view.board
    if not board:
        return _Grade(sum(before_the_flop(*hole) >= least for least in _STARTING_GRADES))
    cards = [*hole, *board]
    mine, shared = _category(cards), _category(board)
    if mine > shared and mine >= min(shared + 2, _THREE_OF_A_KIND):
        return _Grade.GREAT
    top = max((card.rank for card in board), key=WAR_ORDER.ranks.index)
    high = [
        card.rank for card in hole if card.rank in WAR_ORDER.ranks[WAR_ORDER.ranks.index(top) :]
    ]
    has_top_pair = top in high or (len(high) == 2 and high[0] is high[1])
    if has_top_pair or mine >= _STRAIGHT:
        return _Grade.GOOD
    if mine > shared:
        return _Grade.FAIR
    longest = max(sum(card.suit is suit for card in cards) for suit in Suit)
    is_drawing = longest == 4 and len(board) < 5
    return _Grade.HOPEFUL if is_drawing or Rank.ACE in high else _Grade.NOTHING


def _category(cards: Sequence[Card]) -> int:
    return PokerRank(strength(sum(BITS[card] for card in cards))).pattern.category
