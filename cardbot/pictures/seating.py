"""What is in the picture of a game's table, or of its end. Every game fills in the same shapes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from cardbot.wording import Text
from cardcore import Card, Suit


@dataclass(frozen=True, slots=True)
class Name:
    text: Text
    is_computer: bool = False


@dataclass(frozen=True, slots=True)
class Pile:
    """Cards that lie together. `None` is one that is face down."""

    cards: Sequence[Card | None]
    caption: Text | None = None
    marked: bool = False
    """Whether it is in play, or has won."""


@dataclass(frozen=True, slots=True)
class Chair:
    name: Name
    score: Text
    """Its chips, points or number of cards."""
    note: Text | None = None
    """A word or two, such as "folded" or "away"."""
    to_move: bool = False
    is_out: bool = False
    """Whether it has no part in this hand, or its player is away."""
    has_won: bool = False
    has_button: bool = False
    bet: int = 0
    piles: Sequence[Pile] = ()
    """What lies before it: its card in a trick, or hands that are face up.

    Only a table that `has_dealer` shows more than one. Elsewhere a pile's caption joins the note.
    """
    held: int = 0
    """How many hidden cards to draw as backs, where it has no pile and no bet."""


@dataclass(frozen=True, slots=True)
class TableLayout:
    chairs: Sequence[Chair]
    """In the order of their seats, which run clockwise."""
    viewer: int | None = None
    """The seat that goes at the bottom."""
    middle: Sequence[Card | None] = ()
    """The board, the top card or the dealer's hand. Four chairs with no middle play a trick."""
    empty_places: int = 0
    """For cards that have yet to come to the middle."""
    caption: Text | None = None
    """Under the middle, such as the pot."""
    direction: int = 0
    """1 for an arrow that points clockwise, and -1 for the other way."""
    hand: Sequence[Card] = ()
    """The viewer's own cards."""
    dimmed: Collection[Card] = ()
    hand_caption: Text | None = None
    named_suit: Suit | None = None
    """Drawn beside the top card, after an eight."""
    has_dealer: bool = False
    """For blackjack: the middle is the dealer's, and the chairs face it with all their piles.

    The viewer's cards are piles like the others', so `hand` and its caption are not drawn.
    """


@dataclass(frozen=True, slots=True)
class Placing:
    place: int
    name: Name
    score: Text
    has_won: bool = False
