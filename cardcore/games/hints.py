"""A move, and the reason for it as data. The words are the caller's."""

from dataclasses import dataclass

from cardcore.cards import Card
from cardcore.faces import Suit


@dataclass(frozen=True, slots=True)
class Hint:
    """The hard computer's `move`, which uses `cards`, and the `kind` of reason for it.

    Each game's `hint` lists its kinds, and which of the other facts each one has. `chance` and
    `against` are whole percentages: an estimate, and the figure that it is weighed against.
    """

    move: str
    kind: str
    cards: tuple[Card, ...] = ()
    suit: Suit | None = None
    count: int = 0
    chance: int = 0
    against: int = 0


def percent(share: float) -> int:
    return round(100 * share)
