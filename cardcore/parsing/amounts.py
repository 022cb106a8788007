"""The one reader of numbers: `500`, `1,500`, `10 000`, `2.5k`, `1½`, `twenty-one`."""

import re
from fractions import Fraction

from cardcore.errors import AmountError
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases, folded

_LONGEST = 40
_GROUPED = re.compile(r"[1-9]\d{0,2}([ ',.])\d{3}(?:\1\d{3})*")
# Before three digits, a mark that does not part thousands here still does so elsewhere.
_DECIMAL = re.compile(r"\d+|\d*[.,]\d\d?|0?[.,]\d+")
# `plain_text` leaves no gap in `1½`, so a numerator is the one digit before a fraction slash.
_FRACTION = re.compile(r"(?:(\d+) ?(?=\d⁄)|(\d+) )?(\d)[/⁄]([1-9])")


def read_number(text: str, phrases: Phrases = ENGLISH_PHRASES) -> Fraction:
    """Return the number, whole or not, that all of `text` gives, or raise `AmountError`."""
    words = folded(text).strip("$€£ ").removeprefix("+")
    if len(words) > _LONGEST:
        raise AmountError("too long", text)
    digits = re.sub(rf"(?<=\d) ?{phrases.pattern('amount_word', 'thousand')}$", "", words)
    scale = 1 if digits == words else 1000
    if grouped := _GROUPED.fullmatch(digits):
        if grouped[1] not in (" ", "'", phrases.group_mark):
            raise AmountError("unclear", text)
        return Fraction(digits.replace(grouped[1], "")) * scale
    if _DECIMAL.fullmatch(digits):
        return Fraction(digits.replace(",", ".")) * scale
    if mixed := _FRACTION.fullmatch(digits):
        return (int(mixed[1] or mixed[2] or 0) + Fraction(int(mixed[3]), int(mixed[4]))) * scale
    if (spelled := _in_words(words, phrases)) is None:
        raise AmountError("no number", text)
    return Fraction(spelled)


def read_amount(text: str, phrases: Phrases = ENGLISH_PHRASES) -> int:
    """Like `read_number`, for what cannot be divided, such as cards and chips."""
    number = read_number(text, phrases)
    if number.denominator != 1:
        raise AmountError("not whole", text)
    return int(number)


def _in_words(words: str, phrases: Phrases) -> int | None:
    if whole := phrases.meaning("number", words):
        return int(whole)
    name, link = phrases.pattern("number"), phrases.pattern("amount_word", "and")
    if pair := re.fullmatch(rf"({name})[ -]*({link})?[ -]*({name})", words):
        parts = [int(phrases.meaning("number", each) or 0) for each in pair.group(1, 3)]
        # With a link, the units may lead: `einundzwanzig`.
        tens, units = sorted(parts, reverse=True) if pair[2] else parts
        if tens >= 20 and tens % 10 == 0 and 0 < units < 10:
            return tens + units
    return None
