"""The plain kinds of argument. Each is read from typed words, or from its slash options."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import discord

import cardcore
from cardbot.chat.requests import Request
from cardbot.commands.words import NUMERAL, Person, Words, is_number
from cardbot.wording import Text, verbatim

# Above any table's size, so that the rules can say what the limit is.
_ANY_COUNT = 999
YES_WORDS, NO_WORDS = {"yes", "on", "true"}, {"no", "without", "off", "false"}

THE_BOT = ("bot", "computer", "you")
"""What people call the bot when they ask to play it."""

T = TypeVar("T")
Suggest = Callable[[str], Sequence[tuple[Text, str]]]
"""Gives autocomplete's labels and values for what has been typed so far."""
LookUp = Callable[[Any, Request], Awaitable[Sequence[str]]]
"""Gives autocomplete the names that depend on who asks, and where. It gets the cog first."""


class Field(NamedTuple):
    """One option of a slash command."""

    name: str
    type: Any
    description: Text
    required: bool = False
    suggest: Suggest | None = None
    look_up: LookUp | None = None


@dataclass(frozen=True)
class CommandOption(ABC, Generic[T]):
    """Annotates a command's parameter, whose default is the value if nothing is given."""

    description: Text
    takes_all: ClassVar[bool] = False
    """Whether it is given all the text, whatever that is, and so is its command's only option."""
    takes_lines: ClassVar[bool] = False
    """Whether that text is a player's own writing, of any number of words and lines."""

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
class Count(CommandOption[int]):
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
            return read_count(words.take(2))
        if cardcore.resembles_count(first):
            return read_count(words.take())
        if self.any_word and not any(
            w.text[0] == "@" or NUMERAL.fullmatch(w.text) for w in words.left
        ):
            words.left.clear()
            return 0
        return None


def read_count(text: str) -> int:
    try:
        return cardcore.parse_count(text, _ANY_COUNT)
    except cardcore.CountError:
        return 0


@dataclass(frozen=True)
class Flag(CommandOption[bool]):
    """On if one of its `words` is there, as in `jokers`, `no jokers` or `jokers:False`."""

    words: tuple[str, ...]

    def fields(self, name: str) -> list[Field]:
        return [Field(name, bool, self.description)]

    def take(self, words: Words, so_far: bool | None) -> bool | None:
        if words.peek() in NO_WORDS and words.peek(1) in self.words:
            words.take(2)
            return False
        if words.peek() not in self.words:
            return None
        words.take()
        return words.take() in YES_WORDS if switch_follows(words) else True


def switch_follows(words: Words) -> bool:
    """Return whether a yes or no comes next as a value, unlike the one in `full no mercy`."""
    if words.peek() not in YES_WORDS | NO_WORDS:
        return False
    after = words.peek(1)
    ends_there = after[:1] in ("", "@") or cardcore.is_filler(after) or is_number(after)
    return ends_there or words.is_after_colon()


@dataclass(frozen=True)
class People(CommandOption[tuple[Person, ...]]):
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
class Name(CommandOption[str]):
    """The words up to the next mention, in lower case."""

    suggestions: tuple[str, ...]

    def fields(self, name: str) -> list[Field]:
        return [Field(name, str, self.description, suggest=self._suggest)]

    def take(self, words: Words, so_far: str | None) -> str | None:
        if so_far or self.ends_before(words) or cardcore.is_filler(words.peek()):
            return None
        name = [words.take()]
        while words.left and not self.ends_before(words):
            name.append(words.take())
        return " ".join(name)

    def ends_before(self, words: Words) -> bool:
        return words.peek()[0] == "@"

    def from_slash(self, given: list[Any]) -> str:
        return given[0].strip().lower()

    def _suggest(self, text: str) -> list[tuple[Text, str]]:
        return [(verbatim(name), name) for name in self.suggestions if text.strip().lower() in name]


@dataclass(frozen=True)
class AllText(CommandOption[str]):
    """All that was typed, just as it was."""

    takes_all = True

    def fields(self, name: str) -> list[Field]:
        return [Field(name, str, self.description)]

    def take(self, words: Words, so_far: str | None) -> str:
        words.left.clear()
        return words.as_typed

    def from_slash(self, given: list[Any]) -> str:
        return given[0].strip()
