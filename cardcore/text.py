"""Undoing what keyboards and chat programs do to text."""

import unicodedata

# Marks that only choose how the character before them is drawn: text, emoji or keycap.
_STYLE_MARKS = "\ufe0e\ufe0f\u20e3"


def plain_text(text: str) -> str:
    """Return `text` with wide and styled characters made ordinary and invisible ones removed."""
    if text.isascii():
        return text
    return "".join(
        str(unicodedata.decimal(character, character))
        for character in unicodedata.normalize("NFKC", text).replace("🔟", "10")
        if character not in _STYLE_MARKS and unicodedata.category(character) != "Cf"
    )
