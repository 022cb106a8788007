"""A set of cards as one whole number, with a bit for each card of `DECK`, for quick playouts.

The bits rise by rank, and within a rank by suit, so the lowest bit of a set is a lowest card.
"""

from collections.abc import Iterable, Sequence

from cardcore.cards import DECK, Card
from cardcore.faces import Rank, Suit

SUIT_SIZE, RANK_SIZE = len(Rank), len(Suit)
EVERY_CARD = (1 << len(DECK)) - 1
BIT = {
    card: 1 << place % SUIT_SIZE * RANK_SIZE + place // SUIT_SIZE for place, card in enumerate(DECK)
}
_CARD = {bit: card for card, bit in BIT.items()}


def bits_of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def each_bit(cards: int) -> list[int]:
    """Return the single cards of a set, in the deck's order."""
    return [bit for bit in _CARD if cards & bit]


def cards_of(cards: int) -> list[Card]:
    return [_CARD[bit] for bit in each_bit(cards)]


SUITS = CLUBS, DIAMONDS, HEARTS, SPADES = tuple(
    bits_of(card for card in DECK if card.suit is suit) for suit in Suit
)
SUIT_OF = {bit: suit for suit in SUITS for bit in each_bit(suit)}
TWO_OF_CLUBS, QUEEN = BIT[Card(Rank.TWO, Suit.CLUBS)], BIT[Card(Rank.QUEEN, Suit.SPADES)]
ABOVE_THE_QUEEN = SPADES & -(QUEEN << 1)
POINT_CARDS = HEARTS | QUEEN


def points_in(cards: int) -> int:
    return (cards & HEARTS).bit_count() + (13 if cards & QUEEN else 0)


def height(card: int) -> int:
    """From 0 for a two to 12 for an ace."""
    return (card.bit_length() - 1) // RANK_SIZE


def highest_rank(cards: int) -> int:
    """Return those of the cards that have the highest rank among them."""
    return cards & -1 << (cards.bit_length() - 1 & -RANK_SIZE)


def lowest_rank(cards: int) -> int:
    return cards & ~(-1 << (height(cards & -cards) + 1) * RANK_SIZE)


def highest(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def lowest(cards: int) -> int:
    return cards & -cards


def winning(trick: Sequence[int]) -> int:
    """Return the card that is taking a trick so far."""
    return highest(sum(trick) & SUIT_OF[trick[0]])
