"""Stretches of time as people write them, in seconds."""

import re
from decimal import Decimal
from itertools import pairwise

from cardbot.wording import Text, counted, joined

MINUTE, HOUR, DAY = 60, 3600, 86400

_UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("w", "week", "weeks"), 7 * DAY),
}
_NEXT_SMALLER = {DAY: HOUR, HOUR: MINUTE, MINUTE: 1}
_LETTERS = {DAY: "d", HOUR: "h", MINUTE: "m", 1: "s"}
_IDIOMS = {
    r"^(?:a )?half[ -](?:an? )?(?=hour|day|minute)": "0.5 ",
    r"^(\d+) and a half ": r"\1.5 ",
    r"^(?:(?:an|1) )?hour and a half$": "90m",
    r"^an? (?=second|min|hour|day|week)": "1 ",
    r"^(\d+h)([0-5]\d)$": r"\1\2m",
    r"(?<=\d),(?=\d\d?(?!\d))": ".",
}
_PART = r"(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})[ -]?([a-z]+)"
_WHOLE = re.compile(rf"{_PART}(?:(?: | and )?{_PART}){{0,3}}")


def read_duration(text: str) -> int | None:
    """Read lower-case `text` such as `90 min`, `1h30m` or `half an hour`."""
    for idiom, plain in _IDIOMS.items():
        text = re.sub(idiom, plain, text)
    if not _WHOLE.fullmatch(text):
        return None
    parts = [(Decimal(number), _UNITS.get(unit, 0)) for number, unit in re.findall(_PART, text)]
    units = [unit for _, unit in parts]
    # `1h 30m` is one stretch of time, but `30s 45m` is two.
    if not all(units) or any(_NEXT_SMALLER.get(a) != b for a, b in pairwise(units)):
        return None
    return round(sum(number * unit for number, unit in parts))


def in_words(seconds: int) -> Text:
    return joined(" ", (_so_many(count, unit) for count, unit in _parts(seconds) if count))


def in_short(seconds: int) -> str:
    """Write what `read_duration` reads back, such as `1h30m`."""
    return "".join(f"{count}{_LETTERS[unit]}" for count, unit in _parts(seconds)) or "0s"


def _so_many(count: int, unit: int) -> Text:
    return {
        DAY: counted(count, "{count} day", "{count} days"),
        HOUR: counted(count, "{count} hour", "{count} hours"),
        MINUTE: counted(count, "{count} minute", "{count} minutes"),
        1: counted(count, "{count} second", "{count} seconds"),
    }[unit]


def _parts(seconds: int) -> list[tuple[int, int]]:
    """How many of each unit, from the largest that is needed to the smallest."""
    parts: list[tuple[int, int]] = []
    for unit in _LETTERS:
        if seconds and (parts or seconds >= unit):
            count, seconds = divmod(seconds, unit)
            parts.append((count, unit))
    return parts
