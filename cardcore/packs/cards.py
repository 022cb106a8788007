"""The cards that are found only at a `Table`."""

from dataclasses import dataclass

from cardcore.cards import Card
from cardcore.checks import check_type
from cardcore.packs.tarot import TarotCard


@dataclass(frozen=True, slots=True)
class Joker:
    """A card with no rank or suit, found only at a `Table`. All jokers are equal."""

    @property
    def name(self) -> str:
        """The card in words, like `Card.name`."""
        return "Joker"

    def __str__(self) -> str:
        return "JOKER"


@dataclass(frozen=True, slots=True)
class TextCard:
    """A card of somebody's own. Its name is their text, so take care where it is shown."""

    name: str

    def __post_init__(self) -> None:
        check_type("name", self.name, str)

    def __str__(self) -> str:
        return self.name


JOKER = Joker()
TableCard = Card | Joker | TarotCard | TextCard
