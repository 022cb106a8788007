"""The card, and the 52 of them."""

import secrets
from dataclasses import dataclass
from functools import total_ordering
from random import Random

from cardcore.errors import NotACardError
from cardcore.faces import Rank, Suit
from cardcore.parsing.notation import read_cards, read_first_cards
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases


@total_ordering
@dataclass(frozen=True, slots=True)
class Card:
    """One of the 52 cards. Cards are equal by rank and suit, and `<` follows `DEAL_ORDER`."""

    rank: Rank
    suit: Suit

    def __post_init__(self) -> None:
        if type(self.rank) is not Rank or type(self.suit) is not Suit:
            raise TypeError("a Card takes a Rank and a Suit; for text, use Card.parse('AS')")

    @staticmethod
    def parse(text: str, *, phrases: Phrases = ENGLISH_PHRASES) -> "Card":
        """Return the one card that `text` names, such as `10H`, `th`, `A♠` or `Ace of Spades`.

        Raises `NotACardError` (or a subclass that says why) or `TooManyCardsError`.
        """
        cards = parse_cards(text, limit=1, phrases=phrases)
        if not cards:
            raise NotACardError(text)
        return cards[0]

    @staticmethod
    def random(rng: Random | None = None) -> "Card":
        """Return any card with equal chance, using `rng` or the operating system's generator."""
        return secrets.choice(DECK) if rng is None else rng.choice(DECK)

    @property
    def name(self) -> str:
        """The card in words: `Jack of Hearts` or `10 of Hearts`."""
        return f"{self.rank.label} of {self.suit.label}"

    def __str__(self) -> str:
        return self.rank.value + self.suit.value

    def __repr__(self) -> str:
        return f"Card.parse({str(self)!r})"

    def __lt__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return _PLACES[self] < _PLACES[other]


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
"""The 52 cards, lowest first in `DEAL_ORDER`."""

_PLACES = {card: place for place, card in enumerate(DECK)}


def parse_cards(
    text: str, limit: int | None = None, *, phrases: Phrases = ENGLISH_PHRASES
) -> list[Card]:
    """Return the cards that `text` names, in the order written; blank text names none.

    Raises `NotACardError` (or a subclass that says why) for the first thing that is not a card,
    and `TooManyCardsError` if anything follows the first `limit` cards.
    """
    return [Card(rank, suit) for rank, suit in read_cards(text, limit, phrases)]


def split_cards(
    text: str, limit: int, *, phrases: Phrases = ENGLISH_PHRASES
) -> tuple[list[Card], str]:
    """Return the first `limit` cards in `text`, or as many as it has, and the words after them.

    Those words are in capitals, without punctuation, courtesies or a leading `and` or `vs`. They
    are empty unless `parse_cards` would raise `TooManyCardsError`. Raises `NotACardError` (or a
    subclass that says why) for anything before the limit that is not a card.
    """
    faces, rest = read_first_cards(text, limit, phrases)
    return [Card(rank, suit) for rank, suit in faces], rest
