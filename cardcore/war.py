"""A single round of War."""

from dataclasses import dataclass
from enum import Enum
from random import Random

from cardcore.cards import DECK, Card, generator
from cardcore.orders import WAR_ORDER


class Outcome(Enum):
    """How things ended for the first player. The value is what `Order.compare` gives."""

    WON = 1
    LOST = -1
    TIED = 0

    @property
    def opposite(self) -> "Outcome":
        """The same ending as the other player saw it."""
        return Outcome(-self.value)


@dataclass(frozen=True, slots=True)
class Round:
    """The cards that the first and the second player turned up."""

    first: Card
    second: Card

    @property
    def outcome(self) -> Outcome:
        """The result for the first player, by `WAR_ORDER`."""
        return Outcome(WAR_ORDER.compare(self.first, self.second))


def play_round(rng: Random | None = None) -> Round:
    """Return two cards from one fresh deck, using `rng` or the operating system's generator."""
    first, second = generator(rng).sample(DECK, 2)
    return Round(first, second)
