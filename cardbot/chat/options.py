"""The kinds of argument. Each is read from typed words, or from its slash options."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import discord

import cardcore
from cardbot.chat.replies import card_problem, codes, echo
from cardbot.chat.words import NUMERAL, Person, Words
from cardbot.errors import ArgumentError
from cardcore import Card, TableCard

# Above any table's size, so that the rules can say what the limit is.
_ANY_COUNT = 999
_YES, _NO = {"yes", "on", "true"}, {"no", "without", "off", "false"}

# In a remark, `as` and `ah` are words.
_CARD_CODE = re.compile(r"(?!A[SH])(?:10|[2-9TJQKA])[CDHS♣♦♥♠]")

T = TypeVar("T")
Suggest = Callable[[str], Sequence[tuple[str, str]]]
"""Gives autocomplete's labels and values for what has been typed so far."""


class Field(NamedTuple):
    """One option of a slash command."""

    name: str
    type: Any
    description: str
    required: bool = False
    suggest: Suggest | None = None


@dataclass(frozen=True)
class Option(ABC, Generic[T]):
    """Annotates a command's parameter, whose default is the value if nothing is given."""

    description: str
    takes_all: ClassVar[bool] = False
    """Whether it is given all the text, whatever that is, and so is its command's only option."""

    @abstractmethod
    def fields(self, name: str) -> list[Field]: ...

    @abstractmethod
    def take(self, words: Words, so_far: T | None) -> T | None:
        """Take what belongs to this option from the front of `words`, and return its new value.

        `so_far` is `None` until it has one. Return `None` to take nothing.
        """

    def from_slash(self, given: list[Any]) -> T:
        """Make the value from its fields, of which at least one is not `None`."""
        return given[0]

    def to_slash(self, value: T) -> list[object]:
        """Return what to put in each field, to write an example."""
        return [value]


@dataclass(frozen=True)
class Count(Option[int]):
    """A whole number. Any other number is 0, which the rules refuse like all that are too large."""

    required: bool = False
    any_word: bool = False
    """Whether a word such as "lots" is a bad number too, unless a real one follows."""

    def fields(self, name: str) -> list[Field]:
        return [Field(name, int, self.description, self.required)]

    def take(self, words: Words, so_far: int | None) -> int | None:
        first, pair = words.peek(), f"{words.peek()} {words.peek(1)}"
        if so_far is not None or (cardcore.is_filler(first) and pair != "a card"):
            return None
        in_two_words = first.endswith("ty") and not cardcore.is_filler(words.peek(1))
        if pair == "a card" or (in_two_words and words.peek(1) and cardcore.resembles_count(pair)):
            return _count(words.take(2))
        if cardcore.resembles_count(first):
            return _count(words.take())
        if self.any_word and not any(
            w.text[0] == "@" or NUMERAL.fullmatch(w.text) for w in words.left
        ):
            words.left.clear()
            return 0
        return None


def _count(text: str) -> int:
    try:
        return cardcore.parse_count(text, _ANY_COUNT)
    except cardcore.CountError:
        return 0


@dataclass(frozen=True)
class Flag(Option[bool]):
    """On if one of its `words` is there, as in `jokers`, `no jokers` or `jokers:False`."""

    words: tuple[str, ...]

    def fields(self, name: str) -> list[Field]:
        return [Field(name, bool, self.description)]

    def take(self, words: Words, so_far: bool | None) -> bool | None:
        if words.peek() in _NO and words.peek(1) in self.words:
            words.take(2)
            return False
        if words.peek() not in self.words:
            return None
        words.take()
        return words.take() in _YES if words.peek() in _YES | _NO else True


class NewDeck(NamedTuple):
    decks: int = 1
    jokers: bool = False


_JOKERS = Flag("Add two jokers to each", ("jokers", "joker", "🃏"))


@dataclass(frozen=True)
class Decks(Option[NewDeck]):
    """How many decks, and whether with jokers, in either order."""

    def fields(self, name: str) -> list[Field]:
        return [Field("decks", int, self.description), *_JOKERS.fields("jokers")]

    def take(self, words: Words, so_far: NewDeck | None) -> NewDeck | None:
        decks, jokers, joker_count, previous = None, False, 2, ""
        while so_far is None and (word := words.peek()):
            if (wanted := _JOKERS.take(words, None)) is not None:
                jokers = wanted
            elif word == "nojokers" or (decks and word in _YES | _NO):
                jokers = words.take() in _YES
            elif word in ("with", "and", "deck", "decks"):
                words.take()
            elif not cardcore.resembles_count(word):
                break
            # In `with 2 jokers` the number counts jokers. In a bare `2 jokers` it counts decks.
            elif words.peek(1) in _JOKERS.words and (decks or previous in ("with", "and")):
                joker_count = _count(words.take())
            elif decks is None:
                decks = _count(words.take())
            else:
                break
            previous = word
        decks = 1 if decks is None else decks
        return NewDeck(decks if joker_count in (2, 2 * decks) else 0, jokers) if previous else None

    def from_slash(self, given: list[Any]) -> NewDeck:
        return NewDeck(1 if given[0] is None else given[0], bool(given[1]))

    def to_slash(self, value: NewDeck) -> list[object]:
        return [value.decks, value.jokers or None]


@dataclass(frozen=True)
class People(Option[tuple[Person, ...]]):
    """Those mentioned, each once, in the order written."""

    names: tuple[str, ...]
    """Of its slash options, one for each person."""
    me: bool = False
    """Whether "me" names the player, rather than being filler."""
    the_bot: tuple[str, ...] = ()
    """Words for the bot, which mean no more than naming nobody does."""

    def fields(self, name: str) -> list[Field]:
        return [Field(each, discord.User, self.description) for each in self.names]

    def take(self, words: Words, so_far: tuple[Person, ...] | None) -> tuple[Person, ...] | None:
        word, people = words.left[0], so_far or ()
        person = words.asker if self.me and word.text in ("me", "myself") else word.person
        if person is None and word.text not in self.the_bot:
            return None
        words.take()
        return people if person is None or person in people else (*people, person)

    def from_slash(self, given: list[Any]) -> tuple[Person, ...]:
        return tuple(dict.fromkeys(person for person in given if person))

    def to_slash(self, value: tuple[Person, ...]) -> list[object]:
        return [f"@{person.name}" for person in value]


@dataclass(frozen=True)
class TwoCards(Option[list[Card]]):
    """Typed, there may be fewer."""

    suggest: Suggest

    def fields(self, name: str) -> list[Field]:
        return [
            Field("first", str, self.description, True, self.suggest),
            Field("second", str, "Another card, like 10 of hearts", True, self.suggest),
        ]

    def take(self, words: Words, so_far: list[Card] | None) -> list[Card] | None:
        if so_far is not None or words.left[0].is_mention:
            return None
        return read_pair([], words.take_stretch())

    def from_slash(self, given: list[Any]) -> list[Card]:
        cards: list[Card] = []
        try:
            for text in given:
                cards.append(Card.parse(text))
        except cardcore.CardError as error:
            raise _pair_problem(error, len(cards)) from error
        return cards

    def to_slash(self, value: list[Card]) -> list[object]:
        return list(value)


def read_pair(cards: list[Card], text: str) -> list[Card]:
    """Add the cards in `text` to those given so far. Raises `ArgumentError`."""
    try:
        more, remark = cardcore.split_cards(text, limit=2 - len(cards))
        if cardcore.resembles_cards(remark) or any(map(_CARD_CODE.fullmatch, remark.split())):
            raise cardcore.TooManyCardsError(2)
    except cardcore.CardError as error:
        raise _pair_problem(error, len(cards)) from error
    return cards + more


def _pair_problem(error: cardcore.CardError, cards_before: int) -> ArgumentError:
    if isinstance(error, cardcore.NotACardError):
        number = cards_before + error.position
        return ArgumentError(f"Card {number}, {echo(error.text)}, {card_problem(error)}.")
    return ArgumentError("Compare takes two cards, and nothing after them.")


class HeldCards(NamedTuple):
    cards: Sequence[TableCard] = ()
    everything: bool = False


@dataclass(frozen=True)
class Cards(Option[HeldCards]):
    """Any number of cards from a hand, jokers included, or `all` of it."""

    def fields(self, name: str) -> list[Field]:
        return [Field(name, str, self.description)]

    def take(self, words: Words, so_far: HeldCards | None) -> HeldCards | None:
        if words.left[0].is_mention or (so_far and any(so_far)):
            return None
        return self.from_slash([words.take_stretch()])

    def from_slash(self, given: list[Any]) -> HeldCards:
        said = [
            word for word in re.findall(r"\w+", given[0].lower()) if not cardcore.is_filler(word)
        ]
        # A lone `a` is filler, but `all A` is not all.
        if said in (["all"], ["all", "my"], ["everything"]) and not re.search(
            r"(?i)\ba\b|[♠-♧❤]", given[0]
        ):
            return HeldCards(everything=True)
        try:
            return HeldCards(cardcore.parse_table_cards(given[0]))
        except cardcore.NotACardError as error:
            raise ArgumentError(f"{echo(error.text)} {card_problem(error)}.") from error

    def to_slash(self, value: HeldCards) -> list[object]:
        return ["all" if value.everything else codes(value.cards) or None]


@dataclass(frozen=True)
class Name(Option[str]):
    """One word, in lower case."""

    suggestions: tuple[str, ...]

    def fields(self, name: str) -> list[Field]:
        return [Field(name, str, self.description, suggest=self._suggest)]

    def take(self, words: Words, so_far: str | None) -> str | None:
        word = words.peek()
        return None if so_far or word[0] == "@" or cardcore.is_filler(word) else words.take()

    def from_slash(self, given: list[Any]) -> str:
        return given[0].strip().lower()

    def _suggest(self, text: str) -> list[tuple[str, str]]:
        return [(name, name) for name in self.suggestions if text.strip().lower() in name]


@dataclass(frozen=True)
class Text(Option[str]):
    """All that was typed, just as it was."""

    takes_all = True

    def fields(self, name: str) -> list[Field]:
        return [Field(name, str, self.description)]

    def take(self, words: Words, so_far: str | None) -> str:
        words.left.clear()
        return words.as_typed

    def from_slash(self, given: list[Any]) -> str:
        return given[0].strip()
