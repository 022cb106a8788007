"""Reading what follows `!deck draw` and `!deck new`."""

import re

import cardcore

# Above any table's size, so that the table itself can say how many cards are left.
ANY_COUNT = 999

_FILLER = {"a", "and", "card", "deck", "decks", "me", "please", "pls", "with"}
_JOKERS = {"joker", "jokers", "yes", "on", "true"}
_NO_JOKERS = {"no", "nojokers", "without", "off", "false"}


def read_count(text: str) -> int:
    """Return how many are wanted: one, unless `text` says otherwise. Raises `CountError`."""
    return cardcore.parse_count(" ".join(_words(text)) or "1", ANY_COUNT)


def read_new_deck(text: str) -> tuple[int, bool]:
    """Return how many decks are wanted, and whether with jokers. Raises `CountError`."""
    words = _words(text)
    jokers = not _JOKERS.isdisjoint(words) and _NO_JOKERS.isdisjoint(words)
    return read_count(" ".join(word for word in words if word not in _JOKERS | _NO_JOKERS)), jokers


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[-−]?[\w.]*\w", text.lower()) if word not in _FILLER]
