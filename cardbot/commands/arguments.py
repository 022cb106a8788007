"""The one reader of a command's arguments. Every word is understood, named, or a remark."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from cardbot.chat.replies import echo
from cardbot.commands.options import CommandOption, Count, People
from cardbot.commands.words import TypedArguments, Word, Words, is_number, may_be_a_name
from cardbot.errors import ArgumentError
from cardbot.wording import Phrase, joined, tr
from cardcore import is_filler

Arguments = dict[str, Any]


class Remarks(Enum):
    """What a command does about words after its arguments."""

    REFUSED = auto()
    NAMED = auto()
    """It runs, and its reply names the words that it did not use."""
    ALLOWED = auto()


class Understood(NamedTuple):
    arguments: Arguments
    unused: str = ""
    """Words that the reply must name."""


@dataclass(frozen=True)
class Signature:
    options: Mapping[str, CommandOption[Any]]
    """By the name of the parameter that each fills."""
    labels: Collection[str]
    """Words that only say what comes next, or what the command does."""
    remarks: Remarks
    never_skipped: Collection[str]
    """Words that ask for something else, and so are neither filler nor a remark."""
    has_subcommands: bool

    def has(self, kind: type[CommandOption[Any]]) -> bool:
        return any(isinstance(option, kind) for option in self.options.values())

    @property
    def takes_all(self) -> bool:
        return any(option.takes_all for option in self.options.values())

    @property
    def takes_lines(self) -> bool:
        return any(option.takes_lines for option in self.options.values())

    def read(self, typed: TypedArguments) -> Understood:
        """Return the values that were given. Raises `ArgumentError`."""
        strict = self.remarks is Remarks.REFUSED
        words = Words(typed, remarks=not strict, uncut=self.takes_lines)
        found: Arguments = {
            name: option.take(words, None)
            for name, option in self.options.items()
            if option.takes_all
        }
        while words.left:
            if not self._offer(words, found):
                if not self._adds_nothing(words.left[0]):
                    break
                words.take()
        if words.left and (problem := self._problem(list(words.left), found)):
            raise ArgumentError(
                joined(" ", [problem, tr("Nothing has changed.") if strict else None])
            )
        unused = " ".join(word.text for word in words.left)
        return Understood(found, unused if self.remarks is Remarks.NAMED else "")

    def read_slash(self, given: Mapping[str, Any]) -> Understood:
        found: Arguments = {}
        for name, option in self.options.items():
            values = [given.get(field.name) for field in option.fields(name)]
            if any(value is not None for value in values):
                found[name] = option.from_slash(values)
        return Understood(found)

    def as_slash(self, found: Arguments) -> list[str]:
        """Write values as a slash command's `name:value` pairs."""
        return [
            f"{field.name}:{value}"
            for name, option in self.options.items()
            if found.get(name) not in (None, "")
            for field, value in zip(option.fields(name), option.to_slash(found[name]), strict=False)
            if value is not None
        ]

    def _offer(self, words: Words, found: Arguments) -> bool:
        for name, option in self.options.items():
            if (value := option.take(words, found.get(name))) is not None:
                found[name] = value
                return True
        return False

    def _adds_nothing(self, word: Word) -> bool:
        to_the_bot = word.person is not None and word.person.is_this_bot
        skipped = is_filler(word.text) or word.text in self.labels
        return to_the_bot or (skipped and word.text not in self.never_skipped)

    def _problem(self, left: list[Word], found: Arguments) -> Phrase | None:
        """Say why the words that no option took cannot be passed over as a remark."""
        person = next((w for w in left if w.text[0] == "@" and not self._adds_nothing(w)), None)
        if person and not self.has(People):
            return tr(
                "That command takes no player, so I can't use {player}.", player=echo(person.text)
            )
        # A word that follows no valid argument is more likely a mistake than a remark.
        complete = found or not (self.options or self.has_subcommands)
        if any(isinstance(o, People) and name not in found for name, o in self.options.items()):
            complete = not may_be_a_name([word.text for word in left])  # typed without its @
        if self.remarks is Remarks.REFUSED or not complete:
            return self._unknown(left)
        if unknown := person or next((w for w in left if w.text in self.never_skipped), None):
            return self._unknown(left[left.index(unknown) :])
        if self.has(Count) and (second := next((w for w in left if is_number(w.text)), None)):
            return tr("I take one number, and {number} is a second.", number=echo(second.text))
        return None

    def _unknown(self, words: list[Word]) -> Phrase:
        # After a label, as in `from omens`, name the word that follows it.
        after_label = words[0].text in self.labels
        word = next((w for w in words[1:] if after_label and not self._adds_nothing(w)), words[0])
        if self.has(People):
            return tr("I don't know who or what {word} is.", word=echo(word.text))
        return tr("I don't understand {word}.", word=echo(word.text))
