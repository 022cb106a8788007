"""Drawing tarot cards for a reading."""

from dataclasses import dataclass
from random import Random

from cardcore.checks import check_count
from cardcore.packs.tarot import MAJOR_CARDS, MINOR_CARDS, TarotCard
from cardcore.shuffling import generator

MAX_READING = 10


@dataclass(frozen=True, slots=True)
class DrawnTarot:
    """A tarot card, and which way up it fell."""

    card: TarotCard
    reversed: bool

    @property
    def name(self) -> str:
        """In words: `The Fool` or `The Fool (reversed)`."""
        return f"{self.card.name} (reversed)" if self.reversed else self.card.name


def draw_tarot(
    count: int = 1,
    rng: Random | None = None,
    *,
    majors: bool = False,
    minors: bool = False,
    reversals: bool = True,
) -> list[DrawnTarot]:
    """Return `count` different cards, in the order drawn, of the 22 `majors` or the 56 `minors`.

    With both or neither, they come from all 78. With `reversals`, each is as likely to be reversed
    as not. Uses `rng` or the operating system's generator. Raises `CountError` unless `count` is 1
    to `MAX_READING`.
    """
    chance, pack = generator(rng), MAJOR_CARDS + MINOR_CARDS
    if majors != minors:
        pack = MAJOR_CARDS if majors else MINOR_CARDS
    cards = chance.sample(pack, check_count(count, MAX_READING))
    return [DrawnTarot(card, reversals and chance.choice((False, True))) for card in cards]
