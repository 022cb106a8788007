"""The weaker computers at Hearts, which go by rules of thumb. Neither sees a moon coming."""

from random import Random
from typing import NamedTuple, Self

from cardcore.games.hearts.advice import gone_from, move_of
from cardcore.games.hearts.bits import (
    ABOVE_THE_QUEEN,
    BIT,
    CLUBS,
    DIAMONDS,
    HEARTS,
    POINT_CARDS,
    QUEEN,
    SPADES,
    SUIT_OF,
    SUIT_SIZE,
    bits_of,
    each_bit,
    height,
    highest,
    lowest,
    points_in,
    winning,
)
from cardcore.games.hearts.hand import PASSED, SEATS
from cardcore.games.hearts.views import HeartsView

_HIGH_SPADES = QUEEN | ABOVE_THE_QUEEN
# With so many of a suit in the other hands, everyone can probably follow it.
_PLENTY = 7


class _Turn(NamedTuple):
    hand: int
    playable: int
    trick: tuple[int, ...]
    gone: int

    @classmethod
    def of(cls, view: HeartsView) -> Self:
        trick = tuple(BIT[play.card] for play in view.trick)
        return cls(bits_of(view.hand), bits_of(view.playable), trick, gone_from(view))

    @property
    def unseen(self) -> int:
        return ~(self.hand | self.gone | sum(self.trick))


def easy(view: HeartsView, rng: Random) -> str:
    """Fear every heart, and play the lowest card, which leaves high ones for the last tricks."""
    turn = _Turn.of(view)
    return move_of(view, _easy_pass(turn.hand) if view.choosing else _easy_card(turn))


def medium(view: HeartsView, rng: Random) -> str:
    """Duck, be rid of high cards while that is safe, and count the cards that have gone."""
    turn = _Turn.of(view)
    return move_of(view, _medium_pass(turn.hand) if view.choosing else _medium_card(turn))


def _easy_pass(hand: int) -> int:
    return sum(sorted(each_bit(hand), key=_points_then_height)[-PASSED:])


def _easy_card(turn: _Turn) -> int:
    cards = turn.playable
    if not turn.trick:
        return lowest(cards & ~QUEEN or QUEEN)
    if not cards & SUIT_OF[turn.trick[0]]:
        return max(each_bit(cards), key=_points_then_height)
    if cards & QUEEN and winning(turn.trick) > QUEEN:
        return QUEEN
    return lowest(cards & ~QUEEN or QUEEN)


def _medium_pass(hand: int) -> int:
    kept = hand
    for _ in range(PASSED):
        kept ^= _most_dangerous(_Turn(kept, kept, (), 0))
    return hand ^ kept


def _medium_card(turn: _Turn) -> int:
    if not turn.trick:
        return min(each_bit(turn.playable & ~QUEEN or QUEEN), key=lambda it: _lead_risk(it, turn))
    cards, suit = turn.playable, SUIT_OF[turn.trick[0]]
    if not cards & suit:
        return _most_dangerous(turn)
    under, others = cards & winning(turn.trick) - 1, cards & ~QUEEN or QUEEN
    if under & QUEEN:
        return QUEEN
    is_last = len(turn.trick) == SEATS - 1
    is_early = suit in (CLUBS, DIAMONDS) and (suit & turn.unseen).bit_count() >= _PLENTY
    if (is_last or is_early or not turn.gone) and not sum(turn.trick) & POINT_CARDS:
        return highest(others)
    if under:
        return highest(under)
    return highest(others) if is_last else lowest(others)


def _most_dangerous(turn: _Turn) -> int:
    """The queen, then what could catch her, then a high card with few low ones to hide behind."""
    if not turn.gone & QUEEN and (spades := turn.playable & _HIGH_SPADES):
        return lowest(spades)

    def danger(card: int) -> float:
        suit = SUIT_OF[card]
        if suit == SPADES and not turn.gone & QUEEN:
            return -SUIT_SIZE  # low spades are a guard against her
        return height(card) + height(lowest(turn.hand & suit)) - (turn.hand & suit).bit_count()

    return max(reversed(each_bit(turn.playable)), key=danger)


def _lead_risk(card: int, turn: _Turn) -> float:
    """Roughly, the points that leading `card` may cost."""
    suit = SUIT_OF[card]
    out = suit & turn.unseen
    lower, left = (out & card - 1).bit_count(), out.bit_count()
    takes_it = (lower / left) if left else 1
    if turn.unseen & QUEEN and card & ABOVE_THE_QUEEN:
        return 13
    if suit == SPADES and not turn.gone & QUEEN:
        # Low spades drive her out, which is good only if the high ones are somebody else's.
        return 3 if turn.hand & _HIGH_SPADES else -1
    stake = 4 if suit == HEARTS else 1 if left >= _PLENTY else 6 if turn.unseen & QUEEN else 2
    return takes_it * stake + (turn.hand & suit).bit_count() / 10


def _points_then_height(card: int) -> tuple[int, int]:
    return points_in(card), height(card)
