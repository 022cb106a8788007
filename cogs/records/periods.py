"""Reading which time a leaderboard is for, before or after its game."""

from dataclasses import dataclass
from typing import Literal

from cardbot.commands.options import CommandOption, Field, Name
from cardbot.commands.words import Words

Period = Literal["this month", "last month", "all time"]

_PHRASES: dict[str, Period] = {
    **dict.fromkeys(("month", "monthly", "this month", "current month"), "this month"),
    **dict.fromkeys(("last month", "previous month", "last-month", "lastmonth"), "last month"),
    **dict.fromkeys(("all time", "all-time", "alltime", "overall"), "all time"),
}


@dataclass(frozen=True)
class When(CommandOption[Period]):
    def fields(self, name: str) -> list[Field]:
        return [Field(name, Period, self.description)]

    def take(self, words: Words, so_far: Period | None) -> Period | None:
        if so_far or not (phrase := _phrase_at_front(words)):
            return None
        words.take(len(phrase.split()))
        return _PHRASES[phrase]


@dataclass(frozen=True)
class NameBeforePeriod(Name):
    def ends_before(self, words: Words) -> bool:
        return super().ends_before(words) or _phrase_at_front(words) is not None


def _phrase_at_front(words: Words) -> str | None:
    first, second = (words.peek(n).removesuffix("'s").removesuffix("’s") for n in (0, 1))
    return next((each for each in (f"{first} {second}", first) if each in _PHRASES), None)
