"""The three ways in which one card can be above another."""

from dataclasses import dataclass
from typing import Literal

from cardcore.cards import Card
from cardcore.checks import check_type, tuple_of
from cardcore.errors import CardError
from cardcore.faces import Rank, Suit
from cardcore.parsing.notation import read_rank, read_suit


@dataclass(frozen=True, slots=True)
class Order:
    """Suit first, then rank, each listed lowest first. With no `suits`, only rank counts."""

    suits: tuple[Suit, ...]
    ranks: tuple[Rank, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "suits", tuple_of("suits", self.suits, Suit))
        object.__setattr__(self, "ranks", tuple_of("ranks", self.ranks, Rank))

    def key(self, card: Card) -> tuple[int, int]:
        """Return a sort key for `card`: the values of its suit (0 if ignored) and its rank.

        Raises `CardError` if this order leaves the card out.
        """
        try:
            suit = self.suits.index(card.suit) + 1 if self.suits else 0
            return suit, self.ranks.index(card.rank) + 1
        except (AttributeError, ValueError):
            # Checked only on failure, because a game of War asks for hundreds of keys.
            check_type("card", card, Card)
            raise CardError("this order has no place for that card") from None

    def compare(self, a: Card, b: Card) -> int:
        """Return -1 if `a` is below `b`, 1 if it is above, and 0 if they tie."""
        first, second = self.key(a), self.key(b)
        return (first > second) - (first < second)

    def decider(self, a: Card, b: Card) -> Literal["suit", "rank"] | None:
        """Return what sets `a` and `b` apart in this order, or `None` if they tie."""
        check_type("a", a, Card)
        check_type("b", b, Card)
        if self.suits and a.suit is not b.suit:
            return "suit"
        return None if a.rank is b.rank else "rank"


_ACES_HIGH = tuple(Rank)
_ACES_LOW = (Rank.ACE, *_ACES_HIGH[:-1])

COMPARE_ORDER = Order((Suit.HEARTS, Suit.SPADES, Suit.CLUBS, Suit.DIAMONDS), _ACES_LOW)
"""Hearts, spades, clubs, diamonds; then aces low. So 2D beats KH."""

DEAL_ORDER = Order(tuple(Suit), _ACES_HIGH)
"""Clubs, diamonds, hearts, spades; then aces high. So 2H is above AD."""

WAR_ORDER = Order((), _ACES_HIGH)
"""Rank only, aces high, so ties happen."""


def rank_value(rank: Rank | str) -> int:
    """Return a rank's value in `COMPARE_ORDER`: A=1, 2-9, T=10, J=11, Q=12, K=13.

    Raises `UnknownRankError` for text that is not a rank.
    """
    check_type("rank", rank, Rank, str)
    return COMPARE_ORDER.ranks.index(read_rank(rank) if isinstance(rank, str) else rank) + 1


def suit_value(suit: Suit | str) -> int:
    """Return a suit's value in `COMPARE_ORDER`: H=1, S=2, C=3, D=4.

    Raises `UnknownSuitError` for text that is not a suit.
    """
    check_type("suit", suit, Suit, str)
    return COMPARE_ORDER.suits.index(read_suit(suit) if isinstance(suit, str) else suit) + 1
