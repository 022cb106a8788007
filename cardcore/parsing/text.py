"""Undoing what keyboards and chat programs do to text."""

import re
import unicodedata
from functools import cache

from cardcore.checks import check_type
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases, folded

# Marks that only choose how the character before them is drawn: text, emoji or keycap.
_STYLE_MARKS = "\ufe0e\ufe0f\u20e3"
_EMOJI = r"<a?:\w+:\d+>|(?![♠-♧❤])[\u2600-\u27bf\u2b50\U0001f170-\U0001faff]"


def plain_text(text: str) -> str:
    """Return `text` with wide and styled characters made ordinary and invisible ones removed."""
    check_type("text", text, str)
    if text.isascii():
        return text
    # Each different character is looked at once, since one can unfold into 18 and fill a message.
    different = set(text)
    unfolded = text.translate({ord(character): _unfolded(character) for character in different})
    plain = unicodedata.normalize("NFC", unfolded).replace("🔟", "10")
    for character in different:
        if character in _STYLE_MARKS or unicodedata.category(character) == "Cf":
            plain = plain.replace(character, "")
    return plain


def _unfolded(character: str) -> str:
    return unicodedata.normalize("NFKC", str(unicodedata.decimal(character, character)))


def without_courtesies(text: str, *, phrases: Phrases = ENGLISH_PHRASES) -> str:
    """Return `plain_text(text)` without "please", "thanks" and emoji that are not about cards."""
    text = plain_text(text)
    bare = _folded_in_place(text)
    gaps = [0, *(at for found in _courtesy(phrases).finditer(bare) for at in found.span()), None]
    return " ".join(text[start:end] for start, end in zip(gaps[::2], gaps[1::2], strict=True))


def _folded_in_place(text: str) -> str:
    """Letter for letter, so that what is found without its accents can be cut from `text`."""
    if text.isascii():
        return text.lower()
    return text.translate(
        {ord(c): folded(c)[:1] or c for c in set(text) if c.isalpha() or c == "’"}
    )


@cache
def _courtesy(phrases: Phrases) -> re.Pattern[str]:
    return re.compile(rf"\b{phrases.pattern('filler', 'courtesy')}\b|{_EMOJI}")
