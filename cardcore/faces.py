"""Ranks and suits. They have no order of their own: see `orders`."""

from enum import Enum


class Rank(Enum):
    """A card's rank. The value is its code."""

    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"

    @property
    def label(self) -> str:
        """The rank as a card's name has it: `10` or `Jack`."""
        return self.value if self.value.isdigit() else self.name.title()


class Suit(Enum):
    """A card's suit. The value is its code."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def label(self) -> str:
        """The suit as a card's name has it: `Hearts`."""
        return self.name.title()
