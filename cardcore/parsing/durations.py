"""The one reader of stretches of time: `90 min`, `1h30m`, `1½ hours`, `half an hour`."""

import re
from itertools import pairwise

from cardcore.errors import AmountError
from cardcore.parsing.amounts import read_number
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases, folded

MINUTE, HOUR, DAY = 60, 3600, 86400

_SECONDS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
_NEXT_SMALLER = {DAY: HOUR, HOUR: MINUTE, MINUTE: 1}


def read_duration(text: str, phrases: Phrases = ENGLISH_PHRASES) -> int:
    """Return the seconds that all of `text` gives, or raise `AmountError`."""
    words = phrases.meaning("duration", text) or re.sub(r"^\d+h[0-5]\d$", r"\g<0>m", folded(text))
    if re.fullmatch(r"\d+(?::\d\d)+", words):  # hours and minutes, or minutes and seconds
        raise AmountError("unclear", text)
    unit, link = phrases.pattern("time_unit"), phrases.pattern("amount_word", "and")
    *pieces, rest = re.split(rf"(?:(?<=\d)|[ -])({unit})(?![^\W\d]) ?(?:{link} )?", words)
    units = [_SECONDS[phrases.meaning("time_unit", each) or ""] for each in pieces[1::2]]
    # `1h 30m` is one stretch of time, but `30s 45m` is two.
    in_order = all(_NEXT_SMALLER.get(a) == b for a, b in pairwise(units))
    if rest or not units or not in_order:
        raise AmountError("no number", text)
    numbers = (read_number(each, phrases) for each in pieces[::2])
    return round(sum(number * size for number, size in zip(numbers, units, strict=True)))
