"""How unusual a record of single rounds of War is."""

import math
from dataclasses import dataclass

from cardcore.checks import check_type
from cardcore.errors import RecordError

FAIR_WIN_RATE = 24 / 51
"""Of the 51 other cards 3 tie, and on average half of the other 48 are lower."""


@dataclass(frozen=True, slots=True)
class Luck:
    """Where a record lies among those that fair cards give."""

    good: bool
    """Whether it has more wins than the fair rate gives."""
    chance: float
    """How often fair cards do at least this well or, if not `good`, at least this badly."""

    def __post_init__(self) -> None:
        check_type("good", self.good, bool)
        check_type("chance", self.chance, float, int)


def luck(wins: int, rounds: int) -> Luck:
    """Return the exact binomial tail for `wins` in `rounds`; ties count as rounds not won.

    Raises `RecordError` unless `wins` is from 0 to `rounds`.
    """
    if not 0 <= wins <= rounds:
        raise RecordError(f"cannot win {wins} of {rounds} rounds")
    good = wins > rounds * FAIR_WIN_RATE
    chance = 0.0
    for count in range(wins, rounds + 1) if good else range(wins, -1, -1):
        term = _chance_of_exactly(count, rounds)
        if chance + term == chance:  # the terms only shrink from here
            break
        chance += term
    return Luck(good, min(chance, 1.0))


def _chance_of_exactly(wins: int, rounds: int) -> float:
    others = rounds - wins
    ways = math.lgamma(rounds + 1) - math.lgamma(wins + 1) - math.lgamma(others + 1)
    return math.exp(ways + wins * math.log(FAIR_WIN_RATE) + others * math.log1p(-FAIR_WIN_RATE))
