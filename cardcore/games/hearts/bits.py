"""A set of cards as one whole number, with a bit for each card of `DECK`, for quick playouts."""

from collections.abc import Iterable, Sequence

from cardcore.cards import DECK, Card
from cardcore.faces import Rank, Suit

SUIT_SIZE = len(Rank)
ONE_SUIT = (1 << SUIT_SIZE) - 1
EVERY_CARD = (1 << len(DECK)) - 1
BIT = {card: 1 << place for place, card in enumerate(DECK)}


def bits_of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def each_bit(cards: int) -> list[int]:
    """Return the single cards of a set, in the deck's order."""
    return [1 << place for place in range(cards.bit_length()) if cards >> place & 1]


def cards_of(cards: int) -> list[Card]:
    return [DECK[bit.bit_length() - 1] for bit in each_bit(cards)]


SUITS = CLUBS, DIAMONDS, HEARTS, SPADES = tuple(ONE_SUIT << SUIT_SIZE * n for n in range(len(Suit)))
SUIT_OF = {bit: suit for suit in SUITS for bit in each_bit(suit)}
TWOS = bits_of(card for card in DECK if card.rank is Rank.TWO)
"""Multiplied by one suit's bit for a rank, it gives that rank's four cards."""
TWO_OF_CLUBS, QUEEN = BIT[Card(Rank.TWO, Suit.CLUBS)], BIT[Card(Rank.QUEEN, Suit.SPADES)]
ABOVE_THE_QUEEN = SPADES & -(QUEEN << 1)
POINT_CARDS = HEARTS | QUEEN


def points_in(cards: int) -> int:
    return (cards & HEARTS).bit_count() + (13 if cards & QUEEN else 0)


def highest_rank(cards: int) -> int:
    """Return those of the cards that have the highest rank among them."""
    ranks = (cards | cards >> 13 | cards >> 26 | cards >> 39) & ONE_SUIT
    return cards & TWOS << ranks.bit_length() - 1


def lowest_rank(cards: int) -> int:
    ranks = (cards | cards >> 13 | cards >> 26 | cards >> 39) & ONE_SUIT
    return cards & TWOS * (ranks & -ranks)


def highest(cards: int) -> int:
    """Return the last of the cards in the deck's order, which within a suit is the highest."""
    return 1 << cards.bit_length() - 1


def lowest(cards: int) -> int:
    return cards & -cards


def winning(trick: Sequence[int]) -> int:
    """Return the card that is taking a trick so far."""
    return highest(sum(trick) & SUIT_OF[trick[0]])
