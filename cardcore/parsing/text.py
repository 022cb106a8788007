"""Undoing what keyboards and chat programs do to text."""

import re
import unicodedata

from cardcore.checks import check_type
from cardcore.parsing.filler import COURTESIES

# Marks that only choose how the character before them is drawn: text, emoji or keycap.
_STYLE_MARKS = "\ufe0e\ufe0f\u20e3"
_COURTESY = re.compile(
    rf"\b(?:{'|'.join(COURTESIES)})\b|<a?:\w+:\d+>"
    r"|(?![♠-♧❤])[\u2600-\u27bf\u2b50\U0001f170-\U0001faff]",
    re.IGNORECASE,
)


def plain_text(text: str) -> str:
    """Return `text` with wide and styled characters made ordinary and invisible ones removed."""
    check_type("text", text, str)
    if text.isascii():
        return text
    normal = unicodedata.normalize("NFKC", text).replace("🔟", "10")
    return normal.translate({ord(character): _plain(character) for character in set(normal)})


def _plain(character: str) -> str:
    if character in _STYLE_MARKS or unicodedata.category(character) == "Cf":
        return ""
    return str(unicodedata.decimal(character, character))


def without_courtesies(text: str) -> str:
    """Return `plain_text(text)` without "please", "thanks" and emoji that are not about cards."""
    return _COURTESY.sub(" ", plain_text(text))
