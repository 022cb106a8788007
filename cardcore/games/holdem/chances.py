"""Estimating the share of the pot that two cards would win against random hands."""

from collections.abc import Sequence
from random import Random

from cardcore.cards import Card
from cardcore.faces import Rank
from cardcore.games.holdem.ranking import BITS, strength

_TRIALS = 200
_HEIGHTS = {rank: height for height, rank in enumerate(Rank)}


def chance(hole: Sequence[Card], board: Sequence[Card], rivals: int, rng: Random) -> float:
    """Return the share, from 0 to 1, if `rivals` others all stayed to the showdown."""
    if board:
        return _by_dealing(hole, board, rivals, rng)
    against_one = before_the_flop(*hole)
    return against_one / (against_one + rivals * (1 - against_one))


def before_the_flop(first: Card, second: Card) -> float:
    """Straight lines fitted to dealt hands, which are closer than a move's worth of trials."""
    low, high = sorted((_HEIGHTS[first.rank], _HEIGHTS[second.rank]))
    if low == high:
        return 0.518 + 0.028 * high
    return 0.268 + 0.0206 * high + 0.0114 * low + 0.028 * (first.suit is second.suit)


def _by_dealing(hole: Sequence[Card], board: Sequence[Card], rivals: int, rng: Random) -> float:
    rng = Random(rng.getrandbits(64))  # the operating system's generator is too slow for this
    held, showing = sum(BITS[card] for card in hole), sum(BITS[card] for card in board)
    unseen = [bit for bit in BITS.values() if not bit & (held | showing)]
    to_come = 5 - len(board)
    stock: list[int] = []
    won = 0.0
    for _ in range(_TRIALS):
        if len(stock) < to_come + 2 * rivals:  # one shuffle serves several trials
            stock = sorted(unseen, key=lambda _: rng.random())
        full_board = showing + sum(stock.pop() for _ in range(to_come))
        mine, sharing = strength(held | full_board), 1
        for _ in range(rivals):
            theirs = strength(stock.pop() | stock.pop() | full_board)
            if theirs > mine:
                break
            sharing += theirs == mine
        else:
            won += 1 / sharing
    return won / _TRIALS
