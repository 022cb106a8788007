"""Playing a hand out at speed, with every card known and every seat on a simple plan.

Cards are bits, and a higher card of a suit is a higher bit. So `x & -x` is the lowest card of `x`,
`1 << x.bit_length() - 1` the highest, and `x & card - 1` those under `card`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.games.hearts.bits import (
    ABOVE_THE_QUEEN,
    HEARTS,
    POINT_CARDS,
    QUEEN,
    SUIT_OF,
    TWO_OF_CLUBS,
    highest_rank,
    lowest_rank,
    points_in,
)
from cardcore.games.hearts.hand import ALL_POINTS, SEATS

NOBODY = -1
_ORDERS = [tuple((first + step) % SEATS for step in range(SEATS)) for first in range(SEATS)]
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
    hands, points = list(hands), list(taken)
    while gone & POINT_CARDS != POINT_CARDS:
        trick = best = suit = 0
        winner = leader
        is_alert = shooter != NOBODY and points[shooter] >= _PLAIN_TO_SEE
        for place, seat in enumerate(_ORDERS[leader]):
            hand = hands[seat]
            if played:
                card, played = played[0], played[1:]
            elif not place:
                card = _lead(hand, gone, seat == shooter)
            elif not (following := hand & suit):
                keeps_high_cards = seat == shooter or (is_alert and winner == shooter)
                card = _discard(hand, gone, keeps_high_cards)
            elif following > best and (seat == shooter or (is_alert and winner == shooter)):
                card = 1 << following.bit_length() - 1
            elif seat == shooter:
                card = following & -following
            else:
                is_safe = not gone or (place == SEATS - 1 and not trick & POINT_CARDS)
                under = following & best - 1
                if under & QUEEN:
                    card = QUEEN
                elif under and not is_safe:
                    card = 1 << under.bit_length() - 1
                else:
                    over = following & ~QUEEN or QUEEN
                    wins_anyway = is_safe or place == SEATS - 1
                    card = 1 << over.bit_length() - 1 if wins_anyway else over & -over
            hands[seat] = hand & ~card
            trick |= card
            if not place:
                best, suit = card, SUIT_OF[card]
            elif card & suit > best:
                best, winner = card, seat
        gone |= trick
        leader = winner
        if trick & POINT_CARDS:
            points[winner] += points_in(trick)
            shooter = shooter if winner == shooter else NOBODY
    return [ALL_POINTS - each for each in points] if ALL_POINTS in points else points


def _lead(hand: int, gone: int, is_shooting: bool) -> int:
    if not gone:
        return TWO_OF_CLUBS
    allowed = hand if gone & POINT_CARDS else hand & ~HEARTS or hand
    if is_shooting:
        cards = highest_rank(allowed)
    else:
        risky = 0 if gone & QUEEN else QUEEN | ABOVE_THE_QUEEN
        cards = lowest_rank(allowed & ~risky or allowed)
    return cards & -cards


def _discard(hand: int, gone: int, keeps_high_cards: bool) -> int:
    allowed = hand if gone else hand & ~POINT_CARDS or hand
    if keeps_high_cards:
        cards = lowest_rank(allowed & ~POINT_CARDS or allowed)
    elif allowed & QUEEN:
        cards = QUEEN
    elif allowed & ABOVE_THE_QUEEN and not gone & QUEEN:
        cards = allowed & ABOVE_THE_QUEEN
    else:
        cards = highest_rank(allowed)
    return cards & HEARTS or 1 << cards.bit_length() - 1


def dangerous_first(hand: int, count: int) -> list[int]:
    """Return the cards that a seat is keenest to be rid of."""
    cards: list[int] = []
    for _ in range(count):
        cards.append(_discard(hand, TWO_OF_CLUBS, keeps_high_cards=False))
        hand ^= cards[-1]
    return cards
