"""A deck that remembers: its stock, its discards, its board and the players' cards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, takewhile
from random import Random, SystemRandom
from types import MappingProxyType
from typing import NamedTuple, Self

from cardcore.cards import Card
from cardcore.checks import check_count, check_type, tuple_of
from cardcore.errors import (
    CardError,
    HandLimitError,
    NotEnoughCardsError,
    NotFaceUpError,
    NotHeldError,
    RemovalError,
)
from cardcore.packs.cards import JOKER, Joker, TableCard, TextCard
from cardcore.packs.pack import STANDARD, Pack
from cardcore.packs.tarot import TarotCard
from cardcore.shuffling import shuffled

MAX_DECKS = 8
MAX_DRAW = 52
"""The most cards that can be turned up at once."""
MAX_HAND = 25
"""The most cards that one player can hold."""
MAX_BOARD = 26
"""The most cards that the board can show."""


# A NamedTuple may not define `__new__`, so the checks go in a subclass.
class _Discard(NamedTuple):
    card: TableCard
    face_up: bool


class Discard(_Discard):
    """A card on the discard pile, and whether everybody has seen it."""

    __slots__ = ()

    def __new__(cls, card: TableCard, face_up: bool) -> Self:
        check_type("card", card, Card, Joker, TarotCard, TextCard)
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
    """Each in the pack's order: `DEAL_ORDER`, with jokers last. One with no cards is left out."""
    board: tuple[TableCard, ...] = field(default=(), repr=False)
    """Face up, in the order turned."""
    latest: int = field(default=0, repr=False, compare=False)
    """How many of the top discards were put there together, by the last move that added any."""

    pack: Pack = field(default=STANDARD, repr=False)
    laid: Mapping[int, tuple[tuple[TableCard, ...], ...]] = field(
        default_factory=dict[int, tuple[tuple[TableCard, ...], ...]], repr=False, hash=False
    )
    """The books and melds that lie face up in front of each player, oldest first."""
    removed: tuple[TableCard, ...] = field(default=(), repr=False)
    """Out of play for as long as this deck is in use."""
    played_by: tuple[int, ...] = field(default=(), repr=False, compare=False)
    """Whose hand each of the top discards came from, oldest first, for up to `MAX_HAND` of them."""

    def __post_init__(self) -> None:
        check_type("hands", self.hands, Mapping)
        check_type("laid", self.laid, Mapping)
        check_type("pack", self.pack, Pack)
        hands = {p: hand for p, cards in self.hands.items() if (hand := self._sorted(cards))}
        laid = {p: tuple(map(self._sorted, sets)) for p, sets in self.laid.items() if sets}
        for name in ("stock", "board", "removed"):
            object.__setattr__(self, name, self.pack.check(name, getattr(self, name)))
        object.__setattr__(self, "discards", tuple_of("discards", self.discards, Discard))
        object.__setattr__(self, "hands", MappingProxyType(hands))
        object.__setattr__(self, "laid", MappingProxyType(laid))

    def __reduce__(self) -> tuple[object, ...]:
        # The read-only views can be neither pickled nor copied.
        piles = self.stock, self.discards, dict(self.hands), self.board, self.latest
        return type(self), (*piles, self.pack, dict(self.laid), self.removed, self.played_by)

    @staticmethod
    def new(
        decks: int = 1, jokers: bool = False, rng: Random | None = None, *, pack: Pack = STANDARD
    ) -> "Table":
        """Return `decks` decks shuffled together, with two jokers each if asked for.

        Raises `CountError` unless `decks` is 1 to `MAX_DECKS`, and `CardError` for jokers in any
        pack but the standard one.
        """
        if jokers and pack != STANDARD:
            raise CardError("only the standard pack takes jokers")
        one_deck = (*pack.cards, JOKER, JOKER) if jokers else pack.cards
        return Table(shuffled(one_deck * check_count(decks, MAX_DECKS), rng), pack=pack)

    @property
    def decks(self) -> int:
        """How many whole decks are in use."""
        cards = [*self._cards(), *self.removed]
        return (len(cards) - cards.count(JOKER)) // len(self.pack.cards)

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
        return self._dealing(check_count(count, MAX_HAND) * len(seats), seats)

    def deal_all(self, players: Iterable[int]) -> "Table":
        """Deal the whole stock round the table, so the first of `players` may get one more.

        Raises `NotEnoughCardsError` unless each gets a card, or `HandLimitError`.
        """
        seats = list(dict.fromkeys(players))
        self._require(1, len(seats))
        return self._dealing(len(self.stock), seats) if seats else self

    def play(self, player: int, cards: Sequence[TableCard]) -> "Table":
        """Move `cards` from a hand to the discards, face up. Raises `NotHeldError`."""
        return self._give_up(player, cards, face_up=True)

    def discard(self, player: int, cards: Sequence[TableCard]) -> "Table":
        """Move `cards` from a hand to the discards, face down. Raises `NotHeldError`."""
        return self._give_up(player, cards, face_up=False)

    def give(self, player: int, receiver: int, cards: Sequence[TableCard]) -> "Table":
        """Move `cards` from one hand to another. Raises `NotHeldError` or `HandLimitError`."""
        cards = self.pack.check("cards", cards)
        return self._without(player, cards)._adding(receiver, cards)

    def lay(self, player: int, cards: Sequence[TableCard]) -> "Table":
        """Move `cards` from a hand to lie face up in front of it. Raises `NotHeldError`."""
        if not (cards := self.pack.check("cards", cards)):
            return self
        sets = (*self.laid.get(player, ()), cards)
        return replace(self._without(player, cards), laid={**self.laid, player: sets})

    def join_sets(self, player: int, place: int) -> "Table":
        """Add the set that `player` laid last to the earlier one at `place`, counting from 0.

        Raises `NotHeldError` if there is no such set.
        """
        sets = list(self.laid.get(player, ()))
        if place not in range(len(sets) - 1):
            raise NotHeldError
        sets[place] += sets.pop()
        return replace(self, laid={**self.laid, player: tuple(sets)})

    def remove(
        self,
        cards: Sequence[TableCard],
        copies: Mapping[TableCard, int | None] | None = None,
        rng: Random | None = None,
    ) -> "Table":
        """Take `cards` out: every copy, unless `copies` says how many. Raises `RemovalError`.

        Those on the board or face up among the discards go first. While any card is out of sight
        or laid down no others can, or a pile that shrank, or did not, would show where a card was.
        """
        in_play, copies = Counter(self._cards()), copies or {}
        named = self.pack.check("cards", cards)
        going = Counter({card: copies.get(card) or in_play[card] for card in named})
        gone = list(going.elements())
        if going - in_play:
            raise RemovalError("too few")
        if len(gone) in (0, in_play.total()):
            raise RemovalError("everything" if gone else "absent")
        on_show = [*self.board, *(card for card, face_up in self.discards if face_up)]
        if len(self.stock) + len(on_show) < in_play.total() and going - Counter(on_show):
            raise RemovalError("in play")

        def goes(card: TableCard) -> bool:
            going[card] -= 1
            return going[card] >= 0

        discards = [
            each for each in reversed(self.discards) if not (each.face_up and goes(each.card))
        ]
        board = tuple(card for card in self.board if not goes(card))
        # Always taking the first copy would make the others less likely to come soon.
        places = list(range(len(self.stock)))
        if any(copies.values()):
            (rng or SystemRandom()).shuffle(places)
        taken = {place for place in places if goes(self.stock[place])}
        return replace(
            self,
            stock=tuple(card for place, card in enumerate(self.stock) if place not in taken),
            discards=tuple(reversed(discards)),
            board=board,
            latest=0,
            removed=self.pack.sorted([*self.removed, *gone]),
        )

    def take(self, player: int, count: int = 1) -> "Table":
        """Move the top `count` discards into a hand.

        Raises `NotFaceUpError` unless there are that many, all face up; `HandLimitError`; or
        `CountError` unless `count` is 1 to `MAX_HAND`.
        """
        check_count(count, MAX_HAND)
        face_up = sum(1 for _ in takewhile(lambda each: each.face_up, reversed(self.discards)))
        if count > face_up:
            raise NotFaceUpError(face_up)
        left = replace(
            self,
            discards=self.discards[:-count],
            latest=max(0, self.latest - count),
            played_by=self.played_by[:-count],
        )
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
        """Bring back every card that has not been removed, and shuffle."""
        return Table(shuffled(self._cards(), rng), pack=self.pack, removed=self.removed)

    def gather_from(self, players: Iterable[int], rng: Random | None = None) -> "Table":
        """Shuffle all that `players` hold or have laid down into the stock."""
        hands, laid, stock = dict(self.hands), dict(self.laid), list(self.stock)
        for player in players:
            stock += chain(hands.pop(player, ()), *laid.pop(player, ()))
        return replace(self, stock=shuffled(stock, rng), hands=hands, laid=laid)

    def shuffle(self, rng: Random | None = None) -> "Table":
        """Shuffle the discards back into the stock. All other cards stay where they are."""
        cards = self.stock + tuple(discard.card for discard in self.discards)
        return replace(self, stock=shuffled(cards, rng), discards=(), latest=0, played_by=())

    def _cards(self) -> list[TableCard]:
        held = (card for hand in self.hands.values() for card in hand)
        laid = (card for sets in self.laid.values() for cards in sets for card in cards)
        return [*self.stock, *(each.card for each in self.discards), *self.board, *held, *laid]

    def _sorted(self, cards: Sequence[TableCard]) -> tuple[TableCard, ...]:
        return self.pack.sorted(self.pack.check("a hand", cards))

    def _require(self, count: object, players: int = 1) -> None:
        # Anything but a whole number is left for `check_count` to refuse.
        if isinstance(count, int) and count * players > len(self.stock):
            raise NotEnoughCardsError(count * players, len(self.stock), len(self.discards))

    def _give_up(self, player: int, cards: Sequence[TableCard], *, face_up: bool) -> "Table":
        cards = self.pack.check("cards", cards)
        played_by = (*self.played_by, *[player] * len(cards))[-MAX_HAND:]
        return self._without(player, cards)._discarding(cards, face_up, played_by)

    def _dealing(self, total: int, seats: Sequence[int]) -> "Table":
        hands = {
            player: self._hand_with(player, self.stock[seat : total : len(seats)])
            for seat, player in enumerate(seats)
        }
        return replace(self, stock=self.stock[total:], hands={**self.hands, **hands})

    def _discarding(
        self, cards: Sequence[TableCard], face_up: bool, played_by: tuple[int, ...] = ()
    ) -> "Table":
        added = tuple(Discard(card, face_up) for card in cards)
        return replace(self, discards=self.discards + added, latest=len(added), played_by=played_by)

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
