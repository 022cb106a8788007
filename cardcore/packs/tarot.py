"""The 78 cards of the tarot, numbered as in the Rider-Waite deck."""

from dataclasses import dataclass

from cardcore.errors import CardError
from cardcore.parsing.phrases import Phrases

_MAJORS = (
    "The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor",
    "The Hierophant", "The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune",
    "Justice", "The Hanged Man", "Death", "Temperance", "The Devil", "The Tower", "The Star",
    "The Moon", "The Sun", "Judgement", "The World",
)  # fmt: skip
_RANKS = (
    "Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten",
    "Page", "Knight", "Queen", "King",
)  # fmt: skip
_SUITS = ("Wands", "Cups", "Swords", "Pentacles")


@dataclass(frozen=True, slots=True)
class TarotCard:
    """A major, from 0 to 21 and with no suit; or a minor, from 1 (the ace) to 14 (the king)."""

    number: int
    suit: str | None = None
    """Wands, Cups, Swords or Pentacles."""

    def __post_init__(self) -> None:
        numbers = range(len(_MAJORS)) if self.suit is None else range(1, len(_RANKS) + 1)
        if self.suit not in (None, *_SUITS) or self.number not in numbers:
            raise CardError("the tarot has no such card")

    @property
    def name(self) -> str:
        """The card in words: `The Fool` or `Queen of Cups`."""
        return f"{_RANKS[self.number - 1]} of {self.suit}" if self.suit else _MAJORS[self.number]

    def __str__(self) -> str:
        return self.name


MAJOR_CARDS = tuple(TarotCard(number) for number in range(len(_MAJORS)))
MINOR_CARDS = tuple(TarotCard(n, suit) for suit in _SUITS for n in range(1, len(_RANKS) + 1))


def spellings(card: TarotCard, phrases: Phrases) -> list[str]:
    """Return the ways in which people write a card."""
    if card.suit is None:
        name = card.name.lower()
        return [name, name.removeprefix("the "), *phrases.of("tarot major", name)]
    return [
        f"{rank} {link} {suit}"
        for rank in rank_spellings(card, phrases)
        for link in ("", *phrases.of("tarot link"))
        for suit in phrases.of("tarot suit", card.suit.lower())
    ]


def rank_spellings(card: TarotCard, phrases: Phrases) -> list[str]:
    return phrases.of("tarot rank", _RANKS[card.number - 1].lower())
