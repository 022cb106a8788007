"""Reading what follows `!deck draw` and `!deck new`."""

import re

import cardcore

# Above any table's size, so that the table itself can say how many cards are left.
ANY_COUNT = 999

_FILLER = {"a", "and", "card", "deck", "decks", "me", "with"}
_JOKERS = {"joker", "jokers", "yes", "on", "true"}
_NO_JOKERS = {"no", "nojokers", "without", "off", "false"}
# In `with 2 jokers` the number counts jokers. In a bare `2 jokers` it counts decks.
_JOKER_COUNT = re.compile(r"\b(?:with|and|decks?) (?!no |with |without |and )(\w+) (?=jokers?\b)")


def read_count(text: str) -> int:
    """Return how many are wanted: one, unless `text` says otherwise. Raises `CountError`."""
    words = [word for word in _words(text) if word not in _FILLER]
    return cardcore.parse_count(" ".join(words) or "1", ANY_COUNT)


def read_new_deck(text: str) -> tuple[int, bool]:
    """Return how many decks are wanted, and whether with jokers. Raises `CountError`."""
    phrase = " ".join(_words(text.replace("🃏", " jokers ")))
    words = _JOKER_COUNT.sub("", phrase).split()
    decks = read_count(" ".join(word for word in words if word not in _JOKERS | _NO_JOKERS))
    if any(read_count(count) not in (2, 2 * decks) for count in _JOKER_COUNT.findall(phrase)):
        raise cardcore.CountError(cardcore.MAX_DECKS)
    return decks, not _JOKERS.isdisjoint(words) and _NO_JOKERS.isdisjoint(words)


def _words(text: str) -> list[str]:
    return re.findall(r"[-−]?[\w.]*\w", cardcore.without_courtesies(text).lower())
