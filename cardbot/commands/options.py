"""The plain kinds of argument. Each is read from typed words, or from its slash options."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, cast

import discord

import cardcore
from cardbot.chat.replies import echo
from cardbot.chat.requests import Request
from cardbot.commands.words import Person, Words, is_number
from cardbot.errors import ArgumentError, BadCountError
from cardbot.wording import Text, tr, verbatim
from cardcore.parsing.phrases import Phrases, folded

# So that a number which is too large reaches the rules, which can say what their limit is.
_ANY_COUNT = 10**18
_MOST_WORDS_IN_A_COUNT = 3

T = TypeVar("T")
Suggest = Callable[[str, Phrases], Sequence[tuple[Text, str]]]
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
    takes_first: ClassVar[bool] = False
    """Whether it is asked before the others, even if the text has no word, only emoji."""
    takes_lines: ClassVar[bool] = False
    """Whether that text is a player's own writing, of any number of words and lines."""

    @abstractmethod
    def fields(self, name: str) -> list[Field]: ...

    @abstractmethod
    def take(self, words: Words, so_far: T | None) -> T | None:
        """Take what belongs to this option from the front of `words`, and return its new value.

        `so_far` is `None` until it has one. Return `None` to take nothing.
        """

    def keywords(self, phrases: Phrases) -> list[str]:
        """Return the words that are its own, so that another command can point here."""
        return []

    def from_slash(self, given: list[Any], phrases: Phrases) -> T:
        """Make the value from its fields, of which at least one is not `None`."""
        return given[0]

    def to_slash(self, value: T) -> list[object]:
        """Return what to put in each field, to write an example."""
        return [value]


@dataclass(frozen=True)
class Count(CommandOption[int]):
    """A whole number. Its limits are for the command to check."""

    required: bool = False

    def fields(self, name: str) -> list[Field]:
        return [Field(name, int, self.description, self.required)]

    def take(self, words: Words, so_far: int | None) -> int | None:
        if so_far is not None:
            return None
        for length in range(min(len(words.left), _MOST_WORDS_IN_A_COUNT), 0, -1):
            said = [words.peek(ahead) for ahead in range(length)]
            in_one_piece = length == 1 or all(map(str.isalpha, said))  # as in `twenty one`
            is_bare = words.phrases.meaning("around_a_count", " ".join(said)) == "one" or not (
                words.is_filler() or words.is_filler(length - 1)
            )
            text = " ".join(said)
            if in_one_piece and is_bare and cardcore.resembles_count(text, phrases=words.phrases):
                return read_count(words.take(length), words.phrases)
        return None


def read_count(text: str, phrases: Phrases) -> int:
    """Raises `BadCountError`."""
    try:
        return cardcore.parse_count(text, _ANY_COUNT, phrases=phrases)
    except cardcore.CountError as error:
        raise BadCountError(
            tr("I can't use {number}. A count is a whole number, from 1 up.", number=echo(text))
        ) from error


@dataclass(frozen=True)
class Flag(CommandOption[bool]):
    """On if one of its `words` is there, as in `jokers`, `no jokers` or `jokers:False`."""

    words: tuple[str, ...]
    """Each stands for its entry under "flag" in the table of phrases, if it has one."""

    def fields(self, name: str) -> list[Field]:
        return [Field(name, bool, self.description)]

    def keywords(self, phrases: Phrases) -> list[str]:
        return [said for word in self.words for said in phrases.of("flag", word) or [word]]

    def take(self, words: Words, so_far: bool | None) -> bool | None:
        names = self.keywords(words.phrases)
        if flag_value(words) is False and folded(words.peek(1)) in names:
            words.take(2)
            return False
        if folded(words.peek()) not in names:
            return None
        words.take()
        if not switch_follows(words):
            return True
        value = flag_value(words)
        words.take()
        return value


def flag_value(words: Words, ahead: int = 0) -> bool | None:
    """Return whether the word is a yes or a no, or `None` if it is neither."""
    meaning = words.phrases.meaning("flag value", words.peek(ahead))
    return None if meaning is None else meaning == "on"


def switch_follows(words: Words) -> bool:
    """Return whether a yes or no comes next as a value, unlike the one in `full no mercy`."""
    if flag_value(words) is None:
        return False
    after = words.peek(1)
    ends_there = after[:1] in ("", "@") or words.is_filler(1) or is_number(after, words.phrases)
    return ends_there or words.is_after_colon()


@dataclass(frozen=True)
class People(CommandOption[tuple[Person, ...]]):
    """Those mentioned, each once, in the order written."""

    names: tuple[str, ...]
    """Of its slash options, one for each person."""
    me: bool = False
    """Whether "me" names the player, rather than being filler."""
    the_bot: bool = False
    """Whether it takes a word for the bot, which means no more than naming nobody does."""

    def fields(self, name: str) -> list[Field]:
        return [Field(each, discord.User, self.description) for each in self.names]

    def take(self, words: Words, so_far: tuple[Person, ...] | None) -> tuple[Person, ...] | None:
        word, people = words.left[0], so_far or ()
        meaning = words.phrases.meaning("player", word.text)
        person = words.asker if self.me and meaning == "asker" else word.person
        if person is None and not (self.the_bot and meaning == "bot"):
            return None
        words.take()
        return people if person is None or person in people else (*people, person)

    def from_slash(self, given: list[Any], phrases: Phrases) -> tuple[Person, ...]:
        return tuple(dict.fromkeys(person for person in given if person))

    def to_slash(self, value: tuple[Person, ...]) -> list[object]:
        return [f"@{person.name}" for person in value]


@dataclass(frozen=True)
class OneOf(CommandOption[str]):
    """One of `values`, typed as it is or as any of its phrases in `group`."""

    group: str
    values: tuple[str, ...]
    listed: bool = False
    """Whether Discord offers the values as its only choices, rather than as suggestions."""

    def fields(self, name: str) -> list[Field]:
        if self.listed:
            return [Field(name, cast("Any", Literal)[self.values], self.description)]
        return [Field(name, str, self.description, suggest=self._suggest)]

    def keywords(self, phrases: Phrases) -> list[str]:
        return phrases.of(self.group)

    def take(self, words: Words, so_far: str | None) -> str | None:
        value, length = words.phrase(self.group) or (words.peek(), 1)
        if value not in self.values or so_far not in (None, value):
            return None
        words.take(length)
        return value

    def from_slash(self, given: list[Any], phrases: Phrases) -> str:
        value = phrases.meaning(self.group, given[0]) or folded(given[0])
        if value not in self.values:
            raise ArgumentError(tr("I don't understand {word}.", word=echo(given[0])))
        return value

    def _suggest(self, text: str, phrases: Phrases) -> list[tuple[Text, str]]:
        meant = phrases.meaning(self.group, text)
        return [
            (verbatim(each), each) for each in self.values if folded(text) in each or each == meant
        ]


@dataclass(frozen=True)
class AllText(CommandOption[str]):
    """All that was typed, just as it was."""

    takes_all = True

    def fields(self, name: str) -> list[Field]:
        return [Field(name, str, self.description)]

    def take(self, words: Words, so_far: str | None) -> str:
        words.left.clear()
        return words.as_typed

    def from_slash(self, given: list[Any], phrases: Phrases) -> str:
        return given[0].strip()
