"""A deck that remembers: its stock, its discards, its board and the players' hands."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from random import Random
from types import MappingProxyType
from typing import NamedTuple, Self

from cardcore.cards import DECK, Card
from cardcore.checks import check_count, check_type, tuple_of
from cardcore.errors import HandLimitError, NotEnoughCardsError, NotFaceUpError, NotHeldError
from cardcore.faces import Rank, Suit
from cardcore.parsing.notation import read_cards_and_jokers
from cardcore.shuffling import shuffled

MAX_DECKS = 8
MAX_DRAW = 52
"""The most cards that can be turned up at once."""
MAX_HAND = 25
"""The most cards that one player can hold."""
MAX_BOARD = 26
"""The most cards that the board can show."""


@dataclass(frozen=True, slots=True)
class Joker:
    """A card with no rank or suit, found only at a `Table`. All jokers are equal."""

    @property
    def name(self) -> str:
        """The card in words, like `Card.name`."""
        return "Joker"

    def __str__(self) -> str:
        return "JOKER"


JOKER = Joker()
TableCard = Card | Joker


# A NamedTuple may not define `__new__`, so the checks go in a subclass.
class _Discard(NamedTuple):
    card: TableCard
    face_up: bool


class Discard(_Discard):
    """A card on the discard pile, and whether everybody has seen it."""

    __slots__ = ()

    def __new__(cls, card: TableCard, face_up: bool) -> Self:
        check_type("card", card, Card, Joker)
        check_type("face_up", face_up, bool)
        return super().__new__(cls, card, face_up)


@dataclass(frozen=True, slots=True)
class Table:
    """An immutable table. Each move returns a new one, or raises and so changes nothing.

    Players are whole numbers of the caller's choosing. The `repr` hides every card.
    """

    stock: tuple[TableCard, ...] = field(repr=False)
    """The next card to be drawn comes first."""
    discards: tuple[Discard, ...] = field(default=(), repr=False)
    """The oldest comes first."""
    hands: Mapping[int, tuple[TableCard, ...]] = field(
        default_factory=dict[int, tuple[TableCard, ...]], repr=False, hash=False
    )
    """Each in `DEAL_ORDER` with jokers last. A player with no cards is left out."""
    board: tuple[TableCard, ...] = field(default=(), repr=False)
    """Face up, in the order turned."""
    latest: int = field(default=0, repr=False, compare=False)
    """How many of the top discards were put there together, by the last move that added any."""

    def __post_init__(self) -> None:
        check_type("hands", self.hands, Mapping)
        hands = {player: hand for player, cards in self.hands.items() if (hand := _sorted(cards))}
        object.__setattr__(self, "stock", tuple_of("stock", self.stock, Card, Joker))
        object.__setattr__(self, "discards", tuple_of("discards", self.discards, Discard))
        object.__setattr__(self, "board", tuple_of("board", self.board, Card, Joker))
        object.__setattr__(self, "hands", MappingProxyType(hands))

    def __reduce__(self) -> tuple[object, ...]:
        # The read-only view of the hands can be neither pickled nor copied.
        return type(self), (self.stock, self.discards, dict(self.hands), self.board, self.latest)

    @staticmethod
    def new(decks: int = 1, jokers: bool = False, rng: Random | None = None) -> "Table":
        """Return `decks` decks shuffled together, with two jokers each if asked for.

        Raises `CountError` unless `decks` is 1 to `MAX_DECKS`.
        """
        one_deck = (*DECK, JOKER, JOKER) if jokers else DECK
        return Table(shuffled(one_deck * check_count(decks, MAX_DECKS), rng))

    @property
    def decks(self) -> int:
        """How many whole decks are in use."""
        return sum(isinstance(card, Card) for card in self._cards()) // len(DECK)

    @property
    def jokers(self) -> int:
        """How many jokers are in use."""
        return self._cards().count(JOKER)

    def hand(self, player: int) -> tuple[TableCard, ...]:
        """Return the cards that `player` holds, which may be none."""
        return self.hands.get(player, ())

    def top_discards(self, count: int) -> list[TableCard | None]:
        """Return the newest `count` discards, oldest first, with `None` for any face down."""
        newest = self.discards[max(0, len(self.discards) - count) :]
        return [card if face_up else None for card, face_up in newest]

    def draw(self, count: int = 1) -> "Table":
        """Turn up `count` cards, which become the `top_discards`.

        Raises `NotEnoughCardsError`, or `CountError` unless `count` is 1 to `MAX_DRAW`.
        """
        self._require(count)
        check_count(count, MAX_DRAW)
        return replace(self, stock=self.stock[count:])._discarding(self.stock[:count], True)

    def deal(self, count: int, players: Iterable[int]) -> "Table":
        """Deal `count` more cards to each of `players`, one at a time round the table.

        Raises `NotEnoughCardsError`, `CountError` unless `count` is 1 to `MAX_HAND`, or
        `HandLimitError` if somebody would end up with more than that.
        """
        seats = list(dict.fromkeys(players))
        self._require(count, len(seats))
        total = check_count(count, MAX_HAND) * len(seats)
        hands = {
            player: self._hand_with(player, self.stock[seat : total : len(seats)])
            for seat, player in enumerate(seats)
        }
        return replace(self, stock=self.stock[total:], hands={**self.hands, **hands})

    def play(self, player: int, cards: Sequence[TableCard]) -> "Table":
        """Move `cards` from a hand to the discards, face up. Raises `NotHeldError`."""
        return self._give_up(player, cards, face_up=True)

    def discard(self, player: int, cards: Sequence[TableCard]) -> "Table":
        """Move `cards` from a hand to the discards, face down. Raises `NotHeldError`."""
        return self._give_up(player, cards, face_up=False)

    def give(self, player: int, receiver: int, cards: Sequence[TableCard]) -> "Table":
        """Move `cards` from one hand to another. Raises `NotHeldError` or `HandLimitError`."""
        cards = tuple_of("cards", cards, Card, Joker)
        return self._without(player, cards)._adding(receiver, cards)

    def take(self, player: int, count: int = 1) -> "Table":
        """Move the top `count` discards into a hand.

        Raises `NotFaceUpError` unless there are that many, all face up; `HandLimitError`; or
        `CountError` unless `count` is 1 to `MAX_HAND`.
        """
        check_count(count, MAX_HAND)
        face_up = sum(1 for _ in takewhile(lambda each: each.face_up, reversed(self.discards)))
        if count > face_up:
            raise NotFaceUpError(face_up)
        left = replace(self, discards=self.discards[:-count], latest=max(0, self.latest - count))
        return left._adding(player, [each.card for each in self.discards[-count:]])

    def turn_up(self, count: int = 1) -> "Table":
        """Add `count` cards to the board.

        Raises `NotEnoughCardsError`, or `CountError` unless that leaves it `MAX_BOARD` or fewer.
        """
        self._require(count)
        check_count(count, MAX_BOARD - len(self.board))
        return replace(self, stock=self.stock[count:], board=self.board + self.stock[:count])

    def clear_board(self) -> "Table":
        """Move the board to the discards, face up."""
        return replace(self, board=())._discarding(self.board, True) if self.board else self

    def gather(self, rng: Random | None = None) -> "Table":
        """Bring back every hand, the board and the discards, and shuffle."""
        return Table(shuffled(self._cards(), rng))

    def shuffle(self, rng: Random | None = None) -> "Table":
        """Shuffle the discards back into the stock. Hands and the board stay as they are."""
        cards = self.stock + tuple(discard.card for discard in self.discards)
        return replace(self, stock=shuffled(cards, rng), discards=(), latest=0)

    def _cards(self) -> list[TableCard]:
        held = (card for hand in self.hands.values() for card in hand)
        return [*self.stock, *(discard.card for discard in self.discards), *self.board, *held]

    def _require(self, count: object, players: int = 1) -> None:
        # Anything but a whole number is left for `check_count` to refuse.
        if isinstance(count, int) and count * players > len(self.stock):
            raise NotEnoughCardsError(count * players, len(self.stock), len(self.discards))

    def _give_up(self, player: int, cards: Sequence[TableCard], *, face_up: bool) -> "Table":
        cards = tuple_of("cards", cards, Card, Joker)
        return self._without(player, cards)._discarding(cards, face_up)

    def _discarding(self, cards: Sequence[TableCard], face_up: bool) -> "Table":
        added = tuple(Discard(card, face_up) for card in cards)
        return replace(self, discards=self.discards + added, latest=len(added))

    def _without(self, player: int, cards: Sequence[TableCard]) -> "Table":
        held, given = Counter(self.hand(player)), Counter(cards)
        if not given <= held:
            raise NotHeldError
        return replace(self, hands={**self.hands, player: tuple((held - given).elements())})

    def _adding(self, player: int, cards: Sequence[TableCard]) -> "Table":
        return replace(self, hands={**self.hands, player: self._hand_with(player, cards)})

    def _hand_with(self, player: int, cards: Sequence[TableCard]) -> tuple[TableCard, ...]:
        if len(hand := (*self.hand(player), *cards)) > MAX_HAND:
            raise HandLimitError(player, MAX_HAND)
        return hand


def highest_first(cards: Sequence[TableCard]) -> list[int]:
    """Return the places of `cards`, from the one that goes first.

    Jokers lead, then aces down to twos, and ties go spades, hearts, diamonds, clubs.
    """

    def height(place: int) -> tuple[int, int]:
        card = cards[place]
        if isinstance(card, Joker):
            return len(Rank), 0
        return list(Rank).index(card.rank), list(Suit).index(card.suit)

    return sorted(range(len(cards)), key=height, reverse=True)


def parse_table_cards(text: str) -> list[TableCard]:
    """Like `parse_cards`, but `joker` and 🃏 are cards too. Raises `NotACardError`."""
    return [Card(*face) if face else JOKER for face in read_cards_and_jokers(text)]


def _sorted(cards: Sequence[TableCard]) -> tuple[TableCard, ...]:
    cards = tuple_of("a hand", cards, Card, Joker)
    ranked = sorted(card for card in cards if isinstance(card, Card))
    return (*ranked, *[JOKER] * (len(cards) - len(ranked)))
