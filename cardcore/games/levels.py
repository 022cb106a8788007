"""How well the computer plays."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from cardcore.errors import CardError

_Player = Callable[[Any, Random], str]


class Strategies(NamedTuple):
    """A game's computer at each level. Each is given a view, and never a state."""

    easy: _Player
    medium: _Player
    hard: _Player

    def __call__(self, view: object, rng: Random, level: str) -> str:
        """Return that level's move. Raises `CardError` unless it is one of `LEVELS`."""
        if level not in LEVELS:
            raise CardError(f"There is no such level. The levels are {', '.join(LEVELS)}.")
        return self[LEVELS.index(level)](view, rng)


LEVELS: tuple[str, ...] = Strategies._fields
"""`easy`, `medium` and `hard`."""
