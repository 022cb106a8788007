"""What follows `!night`, and the plan that it comes to."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, cast

from cardbot.chat.replies import echo
from cardbot.clock import now
from cardbot.commands.arguments import Remarks, Signature
from cardbot.commands.options import CommandOption, Field
from cardbot.commands.words import Person, TypedArguments, Words
from cardbot.errors import ArgumentError, RefusalError
from cardbot.matches.house_rules import durations
from cardbot.matches.house_rules.book import RuleBook
from cardbot.matches.house_rules.kinds import CLOCK, LENGTH
from cardbot.matches.house_rules.option import HouseRules
from cardbot.nights.taking import Plan
from cardbot.wording import Message, tr
from cardcore import is_filler, without_courtesies
from cardcore.errors import AmountError, NightError
from cardcore.night import settings as usual
from cardcore.night.settings import GAMES, NightSettings, read_settings
from cardcore.parsing.durations import read_duration
from cardcore.parsing.phrases import Phrases

_LONGEST = 300
_PROBLEMS: dict[str, Message] = {
    "game": tr("A card night is of `holdem`, `hearts` or `eights`."),
    "rounds": tr("A night has 1 to 10 rounds, as in `4 rounds`."),
    "length": tr("A round lasts from 5 minutes to an hour, as in `20m`. A start time is `in 2h`."),
    "start": tr("A night can start at any time from now until 7 days ahead."),
    "time zone": tr(
        "I don't know your time zone. Say how long from now, as in `in 2h`, "
        "or give a Discord timestamp, such as {example}."
    ),
    "twice": tr("That sets one thing twice, in two ways. Choose one."),
}


@dataclass(frozen=True)
class SettingsOption(CommandOption[NightSettings]):
    takes_all = True

    def fields(self, name: str) -> list[Field]:
        return [
            Field("game", cast("Any", Literal)[GAMES], tr("Which game")),
            Field("rounds", int, tr("From 1 to 10. Usually 3")),
            Field("length", str, tr("Of a round, from 5m to 1h. Usually 15m")),
            Field("start", str, tr("Such as in 2h, or a Discord timestamp")),
            Field("rules", str, tr("The game's house rules, such as clock 30s")),
        ]

    def take(self, words: Words, so_far: NightSettings | None) -> NightSettings:
        words.left.clear()
        return _read(without_courtesies(words.as_typed, phrases=words.phrases), words.phrases)

    def from_slash(self, given: list[Any], phrases: Phrases) -> NightSettings:
        game, rounds, length, start, rules = given
        with suppress(AmountError):
            start = start and f"in {read_duration(start[:_LONGEST], phrases)}s"
        rounds = None if rounds is None else f"{max(rounds, 0)} rounds"
        parts = game, rounds, length and f"length {length}", start, rules
        return _read(", ".join(filter(None, parts)), phrases)

    def to_slash(self, value: NightSettings) -> list[object]:
        length = value.length and durations.in_short(value.length)
        start = value.wait and f"in {durations.in_short(value.wait)}"
        return [value.game, value.rounds, length, start, value.house_rules or None]


def start_time(settings: NightSettings) -> float | None:
    try:
        return settings.start_time(now())
    except NightError as error:
        raise RefusalError(_PROBLEMS[error.reason]) from error


def check_no_rules(settings: NightSettings, phrases: Phrases) -> None:
    words = settings.house_rules.replace(",", " ").split()
    if spare := [word for word in words if not is_filler(word, phrases=phrases)]:
        raise RefusalError(
            tr(
                "I don't understand {words}. Name the game, `holdem`, `hearts` or `eights`, "
                "and then any of its house rules.",
                words=echo(" ".join(spare)),
            )
        )


def plan(settings: NightSettings, book: RuleBook, phrases: Phrases) -> Plan:
    reader = Signature({"rules": HouseRules(book)}, ["rules"], Remarks.REFUSED, (), False)
    typed = TypedArguments(settings.house_rules, Person(0, ""), {}, {}, phrases=phrases)
    rules = {CLOCK.name: usual.USUAL_CLOCK, **reader.read(typed).arguments.get("rules", {})}
    length = settings.length or usual.USUAL_LENGTH
    if rules.pop(LENGTH.name, length) != length:  # in some form that only hold'em reads
        raise RefusalError(_PROBLEMS["length"])
    book.options({**rules, LENGTH.name: length})
    rounds = settings.rounds or usual.USUAL_ROUNDS
    return Plan(book.game, rounds, length, rules, start_time(settings))


def _read(text: str, phrases: Phrases) -> NightSettings:
    if len(text) > _LONGEST:
        raise ArgumentError(tr("That's too long for me to read."))
    try:
        return read_settings(text, phrases)
    except NightError as error:
        next_hour = (int(now()) // 3600 + 1) * 3600
        raise ArgumentError(_PROBLEMS[error.reason].fill(example=f"`<t:{next_hour}>`")) from error
