"""A kind of deck: its cards, their order, and how they are typed. A table's rules know no more."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cardcore.cards import DECK, Card
from cardcore.checks import check_type, tuple_of
from cardcore.errors import CardError
from cardcore.faces import Rank, Suit
from cardcore.packs import tarot
from cardcore.packs.cards import JOKER, Joker, TableCard, TextCard
from cardcore.packs.tarot import TarotCard
from cardcore.parsing.names import Names
from cardcore.parsing.notation import read_cards_and_jokers
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases, folded
from cardcore.parsing.ranks import read_ranks_and_cards
from cardcore.parsing.text import without_courtesies

Shown = Callable[[TableCard], str]
"""Gives a tarot card's name as the player reads it, by which it can be typed too."""
_Counted = Iterable[tuple[TableCard, int | None]]


@dataclass(frozen=True)
class Pack:
    """What one deck is made of. `cards` may repeat, and their order is that of a sorted hand."""

    name: str
    cards: tuple[TableCard, ...] = field(repr=False)

    def __post_init__(self) -> None:
        check_type("name", self.name, str)
        cards = tuple_of("cards", self.cards, Card, Joker, TarotCard, TextCard)
        object.__setattr__(self, "cards", cards)
        if not cards:
            raise CardError("a pack needs a card")

    @staticmethod
    def from_texts(name: str, texts: Iterable[str]) -> "Pack":
        """Return a pack of somebody's own cards."""
        return Pack(name, tuple(map(TextCard, texts)))

    def sorted(self, cards: Iterable[TableCard]) -> tuple[TableCard, ...]:
        """Return `cards` as a hand holds them."""
        return tuple(sorted(cards, key=self._places.__getitem__))

    def highest_first(self, cards: Sequence[TableCard]) -> list[int]:
        """Return the places of `cards`, from the one that goes first: the latest in the pack."""
        return sorted(range(len(cards)), key=lambda at: self._places[cards[at]], reverse=True)

    def parse(
        self, text: str, *, phrases: Phrases = ENGLISH_PHRASES, shown: Shown = str
    ) -> list[TableCard]:
        """Return the cards that `text` names. Raises `NotACardError`."""
        named = self._read(text, phrases, shown)
        return [card for card, count in named for _ in range(count or 1)]

    def parse_copies(
        self, text: str, *, phrases: Phrases = ENGLISH_PHRASES, shown: Shown = str
    ) -> dict[TableCard, int | None]:
        """Like `parse`, with how many of each card: `None` if no count was given.

        A rank, where the pack has them, stands for all of its cards.
        """
        copies: dict[TableCard, int | None] = {}
        for card, count in self._read_with_ranks(text, phrases, shown):
            so_far = copies.get(card, 0)
            copies[card] = None if count is None or so_far is None else so_far + count
        return copies

    def check(self, name: str, cards: Iterable[TableCard]) -> tuple[TableCard, ...]:
        """Return `cards` as a tuple. Raises `TypeError` unless they are of this pack's kind."""
        return tuple_of(name, cards, *self._types)

    @cached_property
    def _types(self) -> tuple[type, ...]:
        return tuple(dict.fromkeys(map(type, self._places)))

    @cached_property
    def _places(self) -> dict[TableCard, int]:
        return {card: place for place, card in enumerate(dict.fromkeys(self.cards))}

    def _read(self, text: str, phrases: Phrases, shown: Shown) -> _Counted:
        # Cards that differ only in what `Names` makes plain can still be told apart.
        if (card := TextCard(text.strip())) in self._places:
            return [(card, None)]
        names = [(card.name, card) for card in self._places]
        # Few people type the emoji or bracket that a name begins with.
        bare = [(re.sub(r"^\W+", "", without_courtesies(name)), card) for name, card in names]
        return Names(names, bare, phrases=phrases).read(text)

    def _read_with_ranks(self, text: str, phrases: Phrases, shown: Shown) -> _Counted:
        return self._read(text, phrases, shown)


class _Tarot(Pack):
    """Its cards have several names each, and most have a rank."""

    def _read(self, text: str, phrases: Phrases, shown: Shown) -> _Counted:
        return Names(self._spellings(phrases, shown), phrases=phrases, fold=folded).read(text)

    def _read_with_ranks(self, text: str, phrases: Phrases, shown: Shown) -> _Counted:
        ranks = {
            spelling: card.number
            for card in tarot.MINOR_CARDS
            for spelling in tarot.rank_spellings(card, phrases)
        }
        spellings = [*self._spellings(phrases, shown), *ranks.items()]
        names = Names[TableCard | int](spellings, phrases=phrases, fold=folded)
        for named, count in names.read(_with_runs_written_out(text, ranks, phrases)):
            of_that_rank = [card for card in tarot.MINOR_CARDS if card.number == named]
            yield from ((it, count) for it in (of_that_rank if isinstance(named, int) else [named]))

    def _spellings(self, phrases: Phrases, shown: Shown) -> list[tuple[str, TableCard]]:
        cards = [card for card in self.cards if isinstance(card, TarotCard)]
        return [(name, it) for it in cards for name in (shown(it), *tarot.spellings(it, phrases))]


def _with_runs_written_out(text: str, ranks: Mapping[str, int], phrases: Phrases) -> str:
    """Turn `2 to 4` into `2, 3, 4`, but leave `2 to 4 of cups`, which is not of whole ranks."""

    def written_out(run: re.Match[str]) -> str:
        low, high = sorted((ranks[run[1]], ranks[run[2]]))
        spelled = {number: word for word, number in ranks.items()}
        return "".join(f", {spelled[number]}," for number in range(low, high + 1))

    rank, through, of = (
        "|".join(map(re.escape, words))
        for words in (ranks, phrases.of("between names", "through"), phrases.of("tarot link"))
    )
    pattern = rf"\b({rank}) *(?:{through}) *({rank})\b(?! +(?:{of})\b)"
    return re.sub(pattern, written_out, folded(text.replace("\n", ",")))


class _Standard(Pack):
    """Its cards have a notation of their own, and jokers can join them."""

    def highest_first(self, cards: Sequence[TableCard]) -> list[int]:
        """Jokers lead, then aces down to twos, and ties go spades, hearts, diamonds, clubs."""

        def height(place: int) -> tuple[int, int]:
            card = cards[place]
            if not isinstance(card, Card):
                return len(Rank), 0
            return list(Rank).index(card.rank), list(Suit).index(card.suit)

        return sorted(range(len(cards)), key=height, reverse=True)

    def _read(self, text: str, phrases: Phrases, shown: Shown) -> _Counted:
        faces = read_cards_and_jokers(text, phrases)
        return [(Card(*face) if face else JOKER, None) for face in faces]

    def _read_with_ranks(self, text: str, phrases: Phrases, shown: Shown) -> _Counted:
        faces = read_ranks_and_cards(text, phrases)
        return [(Card(*face) if face else JOKER, None) for face in faces]

    @cached_property
    def _places(self) -> dict[TableCard, int]:
        return {card: place for place, card in enumerate((*self.cards, JOKER))}


STANDARD: Pack = _Standard("standard", DECK)
TAROT: Pack = _Tarot("tarot", (*tarot.MINOR_CARDS, *tarot.MAJOR_CARDS))
MAJORS: Pack = _Tarot("majors", tarot.MAJOR_CARDS)
