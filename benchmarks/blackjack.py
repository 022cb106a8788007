"""How well the computer plays blackjack."""

import math
import statistics
from collections.abc import Sequence
from random import Random

from benchmarks.figures import Row, figure
from cardcore import Card
from cardcore.games.blackjack import Blackjack
from cardcore.games.blackjack_advice import advise

_SHOES = 40_000
_ROUNDS_PER_SHOE = 26
_STAKE = 2
_PERFECT_EDGE = 0.40  # per cent


class _QuickShuffler:
    """Stands in for the sealed shuffle, which would take nine tenths of the time.

    It shuffles once, and each round is dealt from another place in that whole shoe.
    """

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._shoe: tuple[Card, ...] = ()

    def shuffle(self, number: int, items: Sequence[Card]) -> tuple[Card, ...]:
        shoe = self._shoe or tuple(self._rng.sample(items, len(items)))
        step = len(shoe) // _ROUNDS_PER_SHOE
        self._shoe = shoe[step:] + shoe[:step]
        return self._shoe


async def measure_blackjack() -> list[Row]:
    edge, error = _house_edge()
    title = f"Blackjack: house edge on the computer's chart, {_SHOES * _ROUNDS_PER_SHOE:,} rounds"
    low, high = _PERFECT_EDGE - 3 * error, _PERFECT_EDGE + 3 * error
    return [figure(title, edge, f"% ± {error:.2f}", at_least=round(low, 2), at_most=round(high, 2))]


def _house_edge() -> tuple[float, float]:
    """The loss per 100 staked, and its standard error."""
    rng = Random(0)
    # Rounds that share a shoe are not independent, so the samples are the shoes.
    losses = [-100 * _mean_points(rng) / _STAKE for _ in range(_SHOES)]
    return statistics.fmean(losses), statistics.stdev(losses) / math.sqrt(_SHOES)


def _mean_points(rng: Random) -> float:
    rules, shuffler = Blackjack(), _QuickShuffler(rng)
    points = 0
    for _ in range(_ROUNDS_PER_SHOE):
        state = rules.start(1, shuffler, {})
        while rules.to_move(state) is not None:
            state = rules.play(state, advise(rules.seen_by(state, 0), rng))
        points += rules.scores(state)[0]
    return points / _ROUNDS_PER_SHOE
