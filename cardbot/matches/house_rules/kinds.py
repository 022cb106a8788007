"""The kinds of house rule: how each is typed, and how it is put into words."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal
from typing import ClassVar

import cardcore
from cardbot.errors import ArgumentError
from cardbot.matches.house_rules import durations
from cardbot.wording import Message, Text, concat, number, tr
from cardcore.parsing.phrases import ENGLISH_PHRASES

_NUMBER = re.compile(r"(?P<digits>\d{1,3}(?:,\d{3}){1,4}|\d{1,15}(?:\.\d{1,3})?) ?(?P<k>k)?")
_USUALLY = tr("Usually {value}")


@dataclass(frozen=True)
class Rule(ABC):
    name: str
    """As `cardcore` names the option. It is stored."""
    label: Text
    """For the form and the slash option. Up to 45 characters."""
    _: KW_ONLY
    typed: str
    """The rule with a value, as somebody might type it."""
    in_the_help: Text
    """What the help says after its `example`."""
    needs_company: bool = False
    """Whether it is meant for a table with friends."""
    words: tuple[str, ...] = ()
    """What it is called when typed, if not its name. The first names its slash option."""
    usually: Message = _USUALLY
    """What its box in the form says while it is empty."""
    slash_type: ClassVar[type] = str

    @property
    def names(self) -> tuple[str, ...]:
        return self.words or (self.name.replace("_", " "),)

    @property
    def slash_name(self) -> str:
        return self.names[0].replace(" ", "_")

    @property
    def example(self) -> str:
        """Arguments for the game's command."""
        return f"table {self.typed}" if self.needs_company else self.typed

    def heard(self, phrase: str) -> int | None:
        """Return the value that the whole of `phrase` gives this rule: `chips 5` or `5 chips`."""
        for name in self.names:
            found = re.fullmatch(rf"{name}(?: of| at| is)? ?(.+)|(.+?)[ -]?{name}", phrase)
            if found and (value := self.read(found[1] or found[2])) is not None:
                return value
        return None

    @abstractmethod
    def read(self, text: str) -> int | None:
        """Read a value alone, in lower case. It need not be in range."""

    def written(self, value: int) -> str:
        """Write a value so that `read` gives it back."""
        return str(value)

    def worded(self, value: int) -> Text:
        return number(value)

    @abstractmethod
    def described(self, value: int) -> Text:
        """What the table says if the rule is not as usual."""


@dataclass(frozen=True)
class Switch(Rule):
    slash_type = bool

    def heard(self, phrase: str) -> int | None:
        first, _, rest = phrase.partition(" ")
        if phrase in self.names:
            return True
        if first in ("no", "without", "don't", "don’t", "dont") and rest in self.names:
            return False
        name, _, last = phrase.rpartition(" ")
        # A `no` after the name may start something else, as in `stacking no mercy`.
        return self.read(last) if name in self.names and last not in ("no", "without") else None

    def read(self, text: str) -> int | None:
        if text in ENGLISH_PHRASES.of("flag value", "on") or text == "allowed":
            return True
        return False if text in ENGLISH_PHRASES.of("flag value", "off") else None

    def written(self, value: int) -> str:
        return str(bool(value))

    def described(self, value: int) -> Text:
        return self.in_the_help


@dataclass(frozen=True, kw_only=True)
class Number(Rule):
    unit: str = ""
    """What may follow the number, in the singular, as in `every 5 hands`."""
    says: Callable[[int], Text]
    slash_type = int

    def read(self, text: str) -> int | None:
        if self.unit:
            text = "1" if text == self.unit else re.sub(rf" {self.unit}s?$", "", text)
        return _whole_number(text)

    def described(self, value: int) -> Text:
        return self.says(value)


@dataclass(frozen=True)
class Blinds(Rule):
    """Its value is the small blind."""

    def heard(self, phrase: str) -> int | None:
        if phrase.startswith("big blind "):
            big = _whole_number(phrase.removeprefix("big blind "))
            return None if big is None else self.read(f"{big // 2}/{big}")
        return self.read(phrase) if re.fullmatch(r"\d+/\d+", phrase) else super().heard(phrase)

    def read(self, text: str) -> int | None:
        first, *rest = re.split(r" ?[/⁄-] ?| and | ", text, maxsplit=1)
        small = _whole_number(first)
        if small is None or not rest:
            return small
        big = _whole_number(rest[0])
        if big == 2 * small:
            return small
        if big is None or " " in text:  # then the second number may be another rule's
            return None
        raise ArgumentError(tr("The big blind is twice the small one, as in `5/10` or `25/50`."))

    def written(self, value: int) -> str:
        return f"{value}/{2 * value}"

    def worded(self, value: int) -> Text:
        return concat(number(value), "/", number(2 * value))

    def described(self, value: int) -> Text:
        return tr("blinds from {blinds}", blinds=self.worded(value))


@dataclass(frozen=True, kw_only=True)
class Duration(Rule):
    says: Message
    """With a blank for the `time`."""
    stands_alone: bool = False
    """Whether a time with no name before it means this rule."""

    def heard(self, phrase: str) -> int | None:
        alone = self.read(phrase) if self.stands_alone else None
        return super().heard(phrase) if alone is None else alone

    def read(self, text: str) -> int | None:
        count, _, unit = text.partition(" ")
        if unit and count.replace("-", "").isalpha():
            text = f"{_whole_number(count) or count} {unit}"
        return durations.read_duration(text)

    def written(self, value: int) -> str:
        return durations.in_short(value)

    def worded(self, value: int) -> Text:
        return durations.in_words(value)

    def described(self, value: int) -> Text:
        return self.says.fill(time=self.worded(value))


_PER_MOVE = ("a move", "a turn", "per move", "per turn", "each move", "each turn")
CLOCK = Duration(
    "clock",
    tr("Time for a move"),
    typed="clock 1d",
    in_the_help=tr("time for a move"),
    needs_company=True,
    says=tr("{time} a move"),
    words=("clock", "timer", "timeout", "turn time", "turns", *_PER_MOVE),
)
LENGTH = Duration(
    "length",
    tr("Length of the game"),
    typed="45m",
    in_the_help=tr("length of the game"),
    needs_company=True,
    says=tr("lasts {time}"),
    words=("length", "duration", "lasting"),
    stands_alone=True,
)


def _whole_number(text: str) -> int | None:
    if found := _NUMBER.fullmatch(text):
        value = Decimal(found["digits"].replace(",", "")) * (1000 if found["k"] else 1)
        # Without the k, `1.000` is one to some people and a thousand to others.
        return int(value) if value % 1 == 0 and (found["k"] or "." not in text) else None
    try:
        return cardcore.parse_count(text, 99) if text.replace("-", "").isalpha() else None
    except cardcore.CountError:
        return None
