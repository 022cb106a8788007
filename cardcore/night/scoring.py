"""Who sits where in a round, what it earns them, and who wins the night."""

import math
from collections.abc import Container, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from cardcore.games.catalog import GAMES

FEWEST_PEOPLE, MOST_PEOPLE = 2, 64

_Person = TypeVar("_Person")


class Score(NamedTuple):
    """The greater of two is ahead."""

    points: int = 0
    tables_won: int = 0


def seating(game: str, people: Sequence[_Person], rng: Random) -> list[list[_Person | None]]:
    """Draw the fewest tables, of sizes that differ by at most one. `None` is a computer."""
    sizes, drawn = GAMES[game], rng.sample(people, len(people))
    count = math.ceil(len(people) / sizes[-1])
    tables: list[list[_Person | None]] = [[*drawn[first::count]] for first in range(count)]
    for seats in tables:
        seats += [None] * (sizes[0] - len(seats))
        rng.shuffle(seats)
    return tables


def scores(places: Sequence[int], absent: Container[int] = ()) -> list[Score]:
    """Give each seat the share of the others that it beat, out of 100. A level one is a half."""
    others = len(places) - 1

    def points(place: int) -> int:
        halves = 2 * sum(other > place for other in places) + places.count(place) - 1
        return (100 * halves + others) // (2 * others)  # a half rounds up

    return [
        Score() if seat in absent else Score(points(place), int(place == 1))
        for seat, place in enumerate(places)
    ]


def standings(totals: Sequence[Score]) -> list[int]:
    """Return each one's place in the night, from 1. Equals share one."""
    return [1 + sum(other > total for other in totals) for total in totals]
