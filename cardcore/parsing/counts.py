"""Reading how many cards somebody wants: `5`, `5 cards`, `five please`."""

import re
from decimal import Decimal

from cardcore.checks import check_count
from cardcore.errors import CountError
from cardcore.faces import Rank, Suit
from cardcore.parsing.filler import AROUND_A_COUNT
from cardcore.parsing.text import without_courtesies

_WHOLE_DECK = len(Rank) * len(Suit)
_SMALL = re.findall(
    r"\w+",
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBER_WORDS = {word: number for number, word in enumerate(_SMALL)} | {
    tens + (_SMALL[unit] if unit else ""): 10 * place + unit
    for place, tens in enumerate(_TENS, start=2)
    for unit in range(10)
}
_FILLER = re.compile(rf"(?<![a-z])(?:{'|'.join(AROUND_A_COUNT)})(?![a-z])")
_WRAPPING = re.compile(r"""[*_~`|"'“”„‘’«»()\[\]#]|(?<=\w)>""")
_NUMERAL = re.compile(r"[+-]?(?:\d[\d.,]*|\.\d+)")


def parse_count(text: str, limit: int = _WHOLE_DECK) -> int:
    """Return the whole number from 1 to `limit` that `text` gives in digits or words.

    Raises `CountError` for any other number, and for text that is not a number.
    """
    number = _bare_number(text)
    if not re.fullmatch(r"\+?\d+", number):
        raise CountError(limit)
    # Through Decimal, because int() refuses a very long row of digits with its own error.
    return check_count(int(Decimal(number)), limit)


def resembles_count(text: str) -> bool:
    """Return whether `text` is a number, in range or not (`56`, `2.5`), rather than other talk."""
    return _NUMERAL.fullmatch(_bare_number(text)) is not None


def _bare_number(text: str) -> str:
    # A `<` is wrapping only if a `>` follows: `<5>` is five, but `<5` is not.
    inside, closer, after = without_courtesies(text).lower().replace("−", "-").rpartition(">")
    words = _WRAPPING.sub(" ", inside.replace("<", " ") + closer + after)
    words = _FILLER.sub(" ", re.sub(r"\ba card\b", "1", words)).rstrip(" .,!?。\n\t").strip()
    return str(_NUMBER_WORDS.get(re.sub(r"(?<=y)[\s-]+", "", words), words))
