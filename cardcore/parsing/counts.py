"""Reading how many cards somebody wants: `5`, `5 cards`, `five please`."""

import re

from cardcore.checks import check_count
from cardcore.errors import AmountError, CountError
from cardcore.faces import Rank, Suit
from cardcore.parsing.amounts import read_amount
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases, folded
from cardcore.parsing.text import without_courtesies

_WHOLE_DECK = len(Rank) * len(Suit)
_WRAPPING = re.compile(r"""[*_~`|"“”„‘«»()\[\]#]|(?<!\d)'|'(?!\d)|(?<=\w)>""")
_NUMERAL = re.compile(r"[+-]?(?:\d[\d.,']*|\.\d+)")


def parse_count(text: str, limit: int = _WHOLE_DECK, *, phrases: Phrases = ENGLISH_PHRASES) -> int:
    """Return the whole number from 1 to `limit` that `text` gives in digits or words.

    Raises `CountError` for any other number, and for text that is not a number.
    """
    number = _bare_number(text, phrases)
    if re.search(r"[.,]\d\d?$", number):  # nobody counts cards as `5.0`
        raise CountError(limit)
    try:
        return check_count(read_amount(re.sub(r"^0+(?=\d)", "", number), phrases), limit)
    except AmountError as error:
        raise CountError(limit) from error


def resembles_count(text: str, *, phrases: Phrases = ENGLISH_PHRASES) -> bool:
    """Return whether `text` is a number, in range or not (`56`, `2.5`), rather than other talk."""
    number = _bare_number(text, phrases)
    if not number[:1].isalpha():
        return _NUMERAL.fullmatch(number) is not None
    try:
        read_amount(number, phrases)
    except AmountError:
        return False
    return True


def _bare_number(text: str, phrases: Phrases) -> str:
    plain = folded(without_courtesies(text, phrases=phrases)).replace("−", "-")
    # A `<` is wrapping only if a `>` follows: `<5>` is five, but `<5` is not.
    inside, closer, after = plain.rpartition(">")
    words = _WRAPPING.sub(" ", inside.replace("<", " ") + closer + after)
    for meaning, instead in (("one", "1"), ("skipped", " ")):
        phrase = phrases.pattern("around_a_count", meaning)
        words = re.sub(rf"(?<![^\W\d]){phrase}(?![^\W\d])", instead, words)
    return words.rstrip(" .,!?。").strip()
