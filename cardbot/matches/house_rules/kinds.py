"""The kinds of house rule: how each is typed, and how it is put into words."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from cardbot.commands.options import Suggest
from cardbot.errors import ArgumentError
from cardbot.matches.house_rules import durations
from cardbot.wording import Message, Text, concat, number, tr, tr_in
from cardcore import LEVELS
from cardcore.errors import AmountError
from cardcore.parsing.amounts import read_amount
from cardcore.parsing.durations import read_duration
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases

_USUALLY = tr("Usually {value}")
_LEVEL_NAMES = {
    "easy": tr_in("how well computers play", "easy"),
    "medium": tr_in("how well computers play", "medium"),
    "hard": tr_in("how well computers play", "hard"),
}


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
    usually: Message = _USUALLY
    """What its box in the form says while it is empty."""
    slash_type: ClassVar[type] = str

    def names(self, phrases: Phrases) -> list[str]:
        return phrases.of(f"rule_{self.name}", "name")

    @property
    def slash_name(self) -> str:
        return self.names(ENGLISH_PHRASES)[0].replace(" ", "_")

    @property
    def suggest(self) -> Suggest | None:
        """What its slash option offers."""
        return None

    @property
    def example(self) -> str:
        """Arguments for the game's command."""
        return f"table {self.typed}" if self.needs_company else self.typed

    def heard(self, phrase: str, phrases: Phrases) -> int | None:
        """Return the value that the whole of `phrase` gives this rule: `chips 5` or `5 chips`."""
        link = phrases.pattern("rule_word", "is")
        for name in (re.escape(name) for name in self.names(phrases) if name in phrase):
            found = re.fullmatch(rf"{name}(?: {link})? ?(.+)|(.+?)[ -]?{name}", phrase)
            if found and (value := self.read(found[1] or found[2], phrases)) is not None:
                return value
        return None

    @abstractmethod
    def read(self, text: str, phrases: Phrases) -> int | None:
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

    def heard(self, phrase: str, phrases: Phrases) -> int | None:
        name = phrases.pattern(f"rule_{self.name}", "name")
        on, off, no = (phrases.pattern("rule_word", each) for each in ("on", "off", "not"))
        if re.fullmatch(rf"{name}(?: {on})?", phrase):
            return True
        # A `no` after the name may start something else, as in `stacking no mercy`.
        return False if re.fullmatch(rf"{no} {name}|{name} {off}", phrase) else None

    def read(self, text: str, phrases: Phrases) -> int | None:
        return {"on": True, "off": False, "not": False}.get(
            phrases.meaning("rule_word", text) or ""
        )

    def written(self, value: int) -> str:
        return str(bool(value))

    def described(self, value: int) -> Text:
        return self.in_the_help


@dataclass(frozen=True, kw_only=True)
class Number(Rule):
    has_unit: bool = False
    """Whether a word may follow the number, as in `every 5 hands`."""
    says: Callable[[int], Text]
    slash_type = int

    def read(self, text: str, phrases: Phrases) -> int | None:
        if self.has_unit:
            unit = phrases.pattern(f"unit_{self.name}")
            text = "1" if re.fullmatch(unit, text) else re.sub(rf" {unit}$", "", text)
        return _value(read_amount, text, phrases)

    def described(self, value: int) -> Text:
        return self.says(value)


@dataclass(frozen=True)
class Blinds(Rule):
    """Its value is the small blind."""

    def heard(self, phrase: str, phrases: Phrases) -> int | None:
        if found := re.fullmatch(rf"{phrases.pattern('rule_blind', 'big')} (.+)", phrase):
            big = _value(read_amount, found[1], phrases)
            return None if big is None else self.read(f"{big // 2}/{big}", phrases)
        return (
            self.read(phrase, phrases)
            if re.fullmatch(r"\d+/\d+", phrase)
            else super().heard(phrase, phrases)
        )

    def read(self, text: str, phrases: Phrases) -> int | None:
        link = phrases.pattern("amount_word", "and")
        first, *rest = re.split(rf" ?[/⁄-] ?| {link} | ", text, maxsplit=1)
        small = _value(read_amount, first, phrases)
        if small is None or not rest:
            return small
        big = _value(read_amount, rest[0], phrases)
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

    def heard(self, phrase: str, phrases: Phrases) -> int | None:
        alone = self.read(phrase, phrases) if self.stands_alone else None
        return super().heard(phrase, phrases) if alone is None else alone

    def read(self, text: str, phrases: Phrases) -> int | None:
        return _value(read_duration, text, phrases)

    def written(self, value: int) -> str:
        return durations.in_short(value)

    def worded(self, value: int) -> Text:
        return durations.in_words(value)

    def described(self, value: int) -> Text:
        return self.says.fill(time=self.worded(value))


@dataclass(frozen=True)
class Level(Rule):
    """Its value is an index into `LEVELS`."""

    @property
    def suggest(self) -> Suggest:
        def every_level(*_: object) -> list[tuple[Text, str]]:
            return [(name, level) for level, name in _LEVEL_NAMES.items()]

        return every_level

    def heard(self, phrase: str, phrases: Phrases) -> int | None:
        computers = phrases.pattern("opening", "computers")
        alone = self.read(re.sub(rf" {computers}$", "", phrase), phrases)
        return super().heard(phrase, phrases) if alone is None else alone

    def read(self, text: str, phrases: Phrases) -> int | None:
        level = phrases.meaning("level", text)
        return LEVELS.index(level) if level else None

    def written(self, value: int) -> str:
        return LEVELS[value]

    def worded(self, value: int) -> Text:
        return _LEVEL_NAMES[LEVELS[value]]

    def described(self, value: int) -> Text:
        return tr("Computers: {level}", level=self.worded(value))

    def chosen(self, level: str) -> dict[str, int]:
        return {self.name: LEVELS.index(level)}


LEVEL = Level(
    "level",
    tr("How well the computers play"),
    typed="easy",
    in_the_help=tr("or `medium`, or `hard`: how well the computers play"),
)
CLOCK = Duration(
    "clock",
    tr("Time for a move"),
    typed="clock 1d",
    in_the_help=tr("time for a move"),
    needs_company=True,
    says=tr("{time} a move"),
)
LENGTH = Duration(
    "length",
    tr("Length of the game"),
    typed="45m",
    in_the_help=tr("length of the game"),
    needs_company=True,
    says=tr("lasts {time}"),
    stands_alone=True,
)


def _value(reader: Callable[[str, Phrases], int], text: str, phrases: Phrases) -> int | None:
    """Raises `AmountError` only for a number that could be read in two ways."""
    try:
        return reader(text, phrases)
    except AmountError as error:
        if error.reason == "unclear":
            raise
        return None
