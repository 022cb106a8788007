"""Words that add nothing to a command."""

from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases


def is_filler(word: str, *, phrases: Phrases = ENGLISH_PHRASES) -> bool:
    """Return whether `word` adds nothing to a command, like `please` or `cards`."""
    return bool(phrases.meaning("skipped", word) or phrases.meaning("filler", word) == "courtesy")
