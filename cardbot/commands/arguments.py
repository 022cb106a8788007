"""The one reader of a command's arguments. Every word is used, named as unused, or refused."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from cardbot.chat.replies import echo
from cardbot.commands.options import CommandOption, Count, People
from cardbot.commands.words import TypedArguments, Word, Words, is_number
from cardbot.errors import ArgumentError
from cardbot.wording import Phrase, Text, joined, tr
from cardcore import is_filler
from cardcore.parsing.phrases import Phrases

Arguments = dict[str, Any]


class Remarks(Enum):
    """What a command does about words after its arguments."""

    REFUSED = auto()
    NAMED = auto()
    """It runs, and its reply names the words that it did not use."""


class SpareWordsError(ArgumentError):
    """A refusal of the words that no option took."""

    def __init__(self, text: Text, words: Sequence[str], *, lacks_count: bool) -> None:
        super().__init__(text)
        self.words = words
        self.lacks_count = lacks_count
        """Whether they stand where the command needs a count."""


class Understood(NamedTuple):
    arguments: Arguments
    unused: str = ""
    """Words that the reply must name."""


@dataclass(frozen=True)
class Signature:
    options: Mapping[str, CommandOption[Any]]
    """By the name of the parameter that each fills."""
    labels: Collection[str]
    """Words, or pairs of them, that only say what comes next, or what the command does."""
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
            if option.takes_all or option.takes_first
        }
        while words.left and (self._offer(words, found) or self._skip(words)):
            pass
        if not (spare := list(words.left)):
            return Understood(found)
        texts = [word.text for word in spare]
        problem = self._problem(spare, found, words.phrases) or self._later_argument(words, found)
        if problem:
            text = joined(" ", [problem, tr("Nothing has changed.") if strict else None])
            lacks_count = not found and self.has(Count) and not any(t[0] == "@" for t in texts)
            raise SpareWordsError(text, texts, lacks_count=lacks_count)
        return Understood(found, " ".join(texts))

    def read_slash(self, given: Mapping[str, Any], phrases: Phrases) -> Understood:
        found: Arguments = {}
        for name, option in self.options.items():
            values = [given.get(field.name) for field in option.fields(name)]
            if any(value is not None for value in values):
                found[name] = option.from_slash(values, phrases)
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

    def _skip(self, words: Words) -> bool:
        """Take filler off the front, and return whether there was any."""
        if wish := words.phrase("good wish"):
            return bool(words.take(wish[1]))
        if f"{words.peek()} {words.peek(1)}" in self.labels:
            return bool(words.take(2))
        return self._adds_nothing(words.left[0], words.phrases) and bool(words.take())

    def _adds_nothing(self, word: Word, phrases: Phrases) -> bool:
        to_the_bot = word.person is not None and word.person.is_this_bot
        skipped = is_filler(word.text, phrases=phrases) or word.text in self.labels
        return to_the_bot or (skipped and not self._asks_for_more(word, phrases))

    def _asks_for_more(self, word: Word, phrases: Phrases) -> bool:
        in_english = phrases.meaning("more than filler", word.text)
        return word.text in self.never_skipped or in_english in self.never_skipped

    def _problem(self, spare: list[Word], found: Arguments, phrases: Phrases) -> Phrase | None:
        """Say why the command cannot run without the words that no option took."""
        person = next(
            (w for w in spare if w.text[0] == "@" and not self._adds_nothing(w, phrases)), None
        )
        number = next((w for w in spare if is_number(w.text, phrases)), None)
        if person and not self.has(People):
            return tr(
                "That command takes no player, so I can't use {player}.", player=echo(person.text)
            )
        if self.remarks is Remarks.REFUSED or self._may_be_meant(found):
            return self._unknown(spare, phrases)
        if number and any(isinstance(self.options[name], Count) for name in found):
            return tr("I take one number, and {number} is a second.", number=echo(number.text))
        word = person or next((w for w in spare if self._asks_for_more(w, phrases)), number)
        return self._unknown(spare[spare.index(word) :], phrases) if word else None

    def _may_be_meant(self, found: Arguments) -> bool:
        """Return whether spare words could be a mistyped argument, or a name without its @."""
        if self.has(People):
            return not any(isinstance(self.options[name], People) for name in found)
        return not found and bool(self.options or self.has_subcommands)

    def _later_argument(self, words: Words, found: Arguments) -> Phrase | None:
        """Refuse an argument after an unknown word, which may negate it, as in `not full`."""
        unknown = words.take()
        while words.left:
            later, changed = words.peek(), dict(found)
            if not self._offer(words, changed):
                words.take()
            elif changed != found:
                return tr(
                    "I don't understand {word}, so I can't tell what you mean by {later}.",
                    word=echo(unknown),
                    later=echo(later),
                )
        return None

    def _unknown(self, words: list[Word], phrases: Phrases) -> Phrase:
        # After a label, as in `from omens`, name the word that follows it.
        after_label = words[0].text in self.labels
        word = next(
            (w for w in words[1:] if after_label and not self._adds_nothing(w, phrases)), words[0]
        )
        if self.has(People) and not any(is_number(each.text, phrases) for each in words):
            return tr("I don't know who or what {word} is.", word=echo(word.text))
        return tr("I don't understand {word}.", word=echo(word.text))
