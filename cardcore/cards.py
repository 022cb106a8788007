"""The card, and the 52 of them."""

from dataclasses import dataclass
from functools import total_ordering
from random import Random, SystemRandom

from cardcore.errors import NotACardError
from cardcore.faces import Rank, Suit
from cardcore.notation import read_cards

_SYSTEM_RANDOM = SystemRandom()


def generator(rng: Random | None) -> Random:
    """Return `rng`, or the operating system's generator, which no player can predict."""
    return _SYSTEM_RANDOM if rng is None else rng


@total_ordering
@dataclass(frozen=True, slots=True)
class Card:
    """One of the 52 cards. Cards are equal by rank and suit, and `<` follows `DEAL_ORDER`."""

    rank: Rank
    suit: Suit

    @staticmethod
    def parse(text: str) -> "Card":
        """Return the one card that `text` names, such as `10H`, `th`, `A♠` or `Ace of Spades`.

        Raises `NotACardError` (or a subclass that says why) or `TooManyCardsError`.
        """
        cards = parse_cards(text, limit=1)
        if not cards:
            raise NotACardError(text)
        return cards[0]

    @staticmethod
    def random(rng: Random | None = None) -> "Card":
        """Return any card with equal chance, using `rng` or the operating system's generator."""
        return generator(rng).choice(DECK)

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


def parse_cards(text: str, limit: int | None = None) -> list[Card]:
    """Return the cards that `text` names, in the order written; blank text names none.

    Raises `NotACardError` (or a subclass that says why) for the first thing that is not a card,
    and `TooManyCardsError` if anything follows the first `limit` cards.
    """
    return [Card(rank, suit) for rank, suit in read_cards(text, limit)]
