"""What the opener of a night may choose, read from words such as `hearts 4 rounds 20m in 2h`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cardcore.errors import AmountError, NightError
from cardcore.parsing.amounts import read_amount
from cardcore.parsing.durations import DAY, HOUR, MINUTE, read_duration
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases, folded

GAMES = ("holdem", "hearts", "eights")
ROUNDS, USUAL_ROUNDS = range(1, 11), 3
LENGTHS, USUAL_LENGTH = range(5 * MINUTE, HOUR + 1), 15 * MINUTE
LONGEST_WAIT = 7 * DAY
USUAL_CLOCK = 45

_TIMESTAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>")
# A comma is a word, so that it parts two stretches of time. A colon is kept only in `20:00`.
_WORD = re.compile(rf"{_TIMESTAMP.pattern}|(?:[^\s,:=]|(?<=\d)[,:](?=\d))+|,")
_LONGEST_DURATION = 5


class NightSettings(NamedTuple):
    """Times are in seconds. What was not chosen is `None`."""

    game: str | None = None
    rounds: int | None = None
    length: int | None = None
    wait: int | None = None
    moment: int | None = None
    """From a Discord timestamp."""
    house_rules: str = ""
    """The words that are left, which are for the game to read."""

    def start_time(self, now: float) -> float | None:
        """Raises `NightError` unless it is in the coming week."""
        moment = self.moment if self.wait is None else now + self.wait
        if moment is not None and not now < moment <= now + LONGEST_WAIT:
            raise NightError("start")
        return moment


class _Found(NamedTuple):
    size: int
    """In words."""
    name: str = "house_rules"
    value: int | str | None = None


def read_settings(text: str, phrases: Phrases = ENGLISH_PHRASES) -> NightSettings:
    """Raises `NightError`."""
    day, hour = (phrases.pattern("later", each) for each in ("day", "hour"))
    at = phrases.pattern("night", "skipped")
    time_of_day = rf"\d:\d\d|\d ?{hour}\b|\b{at} \d+ ?h(?:\d\d)?\b"  # the last is `à 20h30`
    if re.search(rf"\b{day}\b|{time_of_day}", _TIMESTAMP.sub("", folded(text))):
        raise NightError("time zone")
    words, left = [each[0] for each in _WORD.finditer(text.lower())], list[str]()
    settings = NightSettings()
    while words:
        size, name, value = _first(words, phrases)
        if name == "house_rules":
            left += words[:size]
        elif value is not None:
            if getattr(settings, name) not in (None, value):
                raise NightError("twice")
            settings = settings._replace(**{name: value})
        del words[:size]
    _check(settings)
    return settings._replace(house_rules=" ".join(left).strip(", "))


def _check(settings: NightSettings) -> None:
    if settings.game not in (None, *GAMES):
        raise NightError("game")
    if settings.rounds is not None and settings.rounds not in ROUNDS:
        raise NightError("rounds")
    if settings.length is not None and settings.length not in LENGTHS:
        raise NightError("length")
    if settings.wait is not None and settings.moment is not None:
        raise NightError("twice")


def _first(words: Sequence[str], phrases: Phrases) -> _Found:
    if stamp := _TIMESTAMP.fullmatch(words[0]):
        return _Found(1, "moment", int(stamp[1]))
    if game := phrases.at_start("game", words):
        return _Found(game[1], "game", game[0])
    later, size = phrases.at_start("later", words) or (None, 0)
    if later == "in" and (wait := _duration(words[size:], phrases)):
        return _Found(size + wait.size, "wait", wait.value)
    if clock := _clock(words, phrases):
        return clock
    if named := phrases.at_start("rule_length", words):
        if (length := _duration(words[named[1] :], phrases)) is None:
            raise NightError("length")
        return length._replace(size=named[1] + length.size)
    return _duration(words, phrases) or _rounds(words, phrases) or _Found(1)


def _rounds(words: Sequence[str], phrases: Phrases) -> _Found | None:
    """As in `4 rounds` or `rounds 4`. With no number, as in `20m rounds`, the word is skipped."""
    first, second = [*words[:2], ""][:2]
    for number, name in ((first, second), (second, first)):
        if phrases.meaning("night", name) == "rounds":
            with suppress(AmountError):
                return _Found(2, "rounds", read_amount(number, phrases))
    return _Found(1, "skipped") if phrases.meaning("night", first) else None


def _clock(words: Sequence[str], phrases: Phrases) -> _Found | None:
    """Find a time that is for a move, and so a house rule: `clock 30s`, or `30s a move`."""
    before = _duration(words, phrases)
    size = before.size if before else 0
    if (name := phrases.at_start("rule_clock", words[size:])) is None:
        return None
    size += name[1]
    link = size < len(words) and phrases.meaning("rule_word", words[size]) == "is"
    after = _duration(words[size + link :], phrases)
    if before is None:
        return _Found(size + link + after.size) if after else None
    return None if after and before.value in LENGTHS else _Found(size)  # as in `20m clock 30s`


def _duration(words: Sequence[str], phrases: Phrases) -> _Found | None:
    for size in range(min(len(words), _LONGEST_DURATION), 0, -1):
        with suppress(AmountError):
            return _Found(size, "length", read_duration(" ".join(words[:size]), phrases))
    return None
