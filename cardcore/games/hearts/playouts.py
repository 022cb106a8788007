"""Playing a hand out at speed, with every card known and every seat on a simple plan.

Cards are bits, and a higher card is a higher bit. So `x & -x` is the lowest card of `x`,
`1 << x.bit_length() - 1` the highest, and `x & card - 1` those under `card`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.games.hearts.bits import (
    ABOVE_THE_QUEEN,
    EVERY_CARD,
    HEARTS,
    POINT_CARDS,
    QUEEN,
    SUIT_OF,
    TWO_OF_CLUBS,
    highest_rank,
    lowest_rank,
    points_in,
    winning,
)
from cardcore.games.hearts.hand import ALL_POINTS, SEATS

NOBODY = -1
_FOLLOWERS = [[(leader + step) % SEATS for step in range(1, SEATS)] for leader in range(SEATS)]
_HIGH_SPADES = QUEEN | ABOVE_THE_QUEEN
# By this many points the others have noticed what a seat is up to.
_PLAIN_TO_SEE = 17


class Position(NamedTuple):
    """What everyone knows."""

    leader: int
    trick: tuple[int, ...]
    points: tuple[int, ...]
    gone: int
    """The cards of the finished tricks."""


def play_out(position: Position, hands: Sequence[int], shooter: int = NOBODY) -> list[int]:
    """Return what each seat scores. The `shooter` tries for every point until another takes one."""
    leader, played, taken, gone = position
    points, left = list(taken), EVERY_CARD ^ gone
    while left & POINT_CARDS:
        followers = _FOLLOWERS[leader]
        last = followers[-1]
        if played:
            trick, best = sum(played), winning(played)
            winner = (leader + played.index(best)) % SEATS
            followers, played = followers[len(played) - 1 :], ()
        else:
            trick = best = _lead(hands[leader] & left, left, leader == shooter)
            winner = leader
        suit, is_first = SUIT_OF[best] & left, left == EVERY_CARD
        feared = shooter if points[shooter] >= _PLAIN_TO_SEE else NOBODY
        for seat in followers:
            following = hands[seat] & suit
            wants_it = seat == shooter or winner == feared
            if not following:
                trick |= _discard(hands[seat] & left, left, wants_it)
                continue
            if wants_it and following > best:
                card = 1 << following.bit_length() - 1
            elif seat == shooter:
                card = following & -following
            else:
                is_safe = is_first or (seat == last and not trick & POINT_CARDS)
                under = following & best - 1
                if under & QUEEN:
                    card = QUEEN
                elif under and not is_safe:
                    card = 1 << under.bit_length() - 1
                else:
                    over = following & ~QUEEN or QUEEN
                    card = 1 << over.bit_length() - 1 if is_safe or seat == last else over & -over
            trick |= card
            if card > best:
                best, winner = card, seat
        left ^= trick
        leader = winner
        if trick & POINT_CARDS:
            points[winner] += points_in(trick)
            shooter = shooter if winner == shooter else NOBODY
    return [ALL_POINTS - each for each in points] if ALL_POINTS in points else points


def _lead(hand: int, left: int, is_shooting: bool) -> int:
    if left == EVERY_CARD:
        return TWO_OF_CLUBS
    if left & POINT_CARDS == POINT_CARDS:
        hand = hand & ~HEARTS or hand
    if is_shooting:
        hand = highest_rank(hand)
    elif left & QUEEN:
        hand = hand & ~_HIGH_SPADES or hand
    return hand & -hand


def _discard(hand: int, left: int, keeps_high_cards: bool) -> int:
    if left == EVERY_CARD:
        hand = hand & ~POINT_CARDS or hand
    if keeps_high_cards:
        cards = lowest_rank(hand & ~POINT_CARDS or hand)
    elif hand & QUEEN:
        return QUEEN
    elif left & QUEEN and hand & ABOVE_THE_QUEEN:
        cards = hand & ABOVE_THE_QUEEN
    else:
        cards = highest_rank(hand)
    return cards & HEARTS or 1 << cards.bit_length() - 1


def dangerous_first(hand: int, count: int) -> list[int]:
    """Return the cards that a seat is keenest to be rid of."""
    cards: list[int] = []
    for _ in range(count):
        cards.append(_discard(hand, EVERY_CARD ^ TWO_OF_CLUBS, keeps_high_cards=False))
        hand ^= cards[-1]
    return cards
