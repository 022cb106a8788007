"""Every word that is skipped when reading what somebody typed, in lower case.

The lists differ because a word can matter in one place and not in another: `a` is also an ace.
"""

COURTESIES = ("please", "pls", "plz", "thanks", "thank you", "thx", "ty")
"""Skipped everywhere."""

AROUND_A_COUNT = ("card", "cards", "me", "more", "x", "count:", "count")

BETWEEN_CARDS = ("v", "vs", "versus", "and", "or", "with", "to", "against", "the")

BEFORE_A_CARD_NAME = ("a", "an")
"""Skipped only before a whole name, as in `a two of hearts`."""

_AMONG_ARGUMENTS = frozenset({
    *COURTESIES,
    "a", "an", "the", "and", "with", "to", "for", "of", "me", "myself", "each",
    "card", "cards", "deck", "decks", "game", "round",
    "now", "again", "more", "x", "vs", "versus", "against",
})  # fmt: skip


def is_filler(word: str) -> bool:
    """Return whether the lower-case `word` adds nothing to a command, like `please` or `cards`."""
    return word in _AMONG_ARGUMENTS
