"""Writing stretches of time, which are in seconds."""

from cardbot.wording import Text, counted, joined
from cardcore.parsing.durations import DAY, HOUR, MINUTE

_LETTERS = {DAY: "d", HOUR: "h", MINUTE: "m", 1: "s"}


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
