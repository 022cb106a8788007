"""The one reader of a command's arguments."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardbot.chat.options import Option, People, Text
from cardbot.chat.replies import echo
from cardbot.chat.words import Typed, Words
from cardbot.errors import ArgumentError
from cardcore import is_filler

Arguments = dict[str, Any]


@dataclass(frozen=True)
class Signature:
    options: Mapping[str, Option[Any]]
    """By the name of the parameter that each fills."""
    labels: frozenset[str]
    """Words that only say what comes next, or repeat the command's name."""

    def read(self, typed: Typed) -> Arguments:
        """Return the values that were given. Raises `ArgumentError`."""
        words = Words(typed, remarks=False)
        found: Arguments = {
            name: option.take(words, None)
            for name, option in self.options.items()
            if isinstance(option, Text)
        }
        while words.left:
            if not self._offer(words, found):
                if not (is_filler(words.peek()) or words.peek() in self.labels):
                    break
                words.take()
        if words.left:
            takes_people = any(isinstance(option, People) for option in self.options.values())
            word = echo(words.peek())
            raise ArgumentError(
                f"I don't know who or what {word} is."
                if takes_people
                else f"I don't understand {word}."
            )
        return found

    def read_slash(self, given: Mapping[str, Any]) -> Arguments:
        found: Arguments = {}
        for name, option in self.options.items():
            values = [given.get(field.name) for field in option.fields(name)]
            if any(value is not None for value in values):
                found[name] = option.from_slash(values)
        return found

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
