"""Looking typed words up in a table of phrases, to which a language can add."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from cardcore.parsing.english import PHRASES

_ACCENT = re.compile("[\u0300-\u036f]")


def folded(text: str) -> str:
    """Return `text` without capitals, accents, curly apostrophes or extra spaces."""
    text = text.casefold()
    if not text.isascii():  # all chat comes this way, many times over
        text = _ACCENT.sub("", unicodedata.normalize("NFD", text.replace("’", "'")))
    return " ".join(text.split())


def any_of(spellings: Iterable[str]) -> str:
    """Return a regular expression that prefers the longest of `spellings`."""
    return "(?:" + "|".join(map(re.escape, sorted(spellings, key=len, reverse=True))) + ")"


class Phrases:
    """English, and whatever is `added` by group and meaning. Where the two clash, that wins."""

    def __init__(
        self,
        added: Mapping[tuple[str, str], Iterable[str]] | None = None,
        *,
        group_mark: str = ",",
    ) -> None:
        self.group_mark = group_mark
        """What parts the thousands, as in 1,500."""
        self._meanings = {
            group: {folded(each): meaning for meaning, said in entries.items() for each in said}
            for group, entries in PHRASES.items()
        }
        for (group, meaning), phrases in (added or {}).items():
            self._meanings[group] |= dict.fromkeys(map(folded, phrases), meaning)
        self._longest = {
            group: max(len(phrase.split()) for phrase in meanings)
            for group, meanings in self._meanings.items()
        }
        self._patterns: dict[tuple[str, str | None], str] = {}

    def meaning(self, group: str, text: str) -> str | None:
        """Return what the whole of `text` means in `group`, if anything."""
        return self._meanings[group].get(folded(text))

    def at_start(self, group: str, words: Sequence[str]) -> tuple[str, int] | None:
        """Return the meaning of the longest phrase that `words` begin with, and its length."""
        for length in range(min(len(words), self._longest[group]), 0, -1):
            if (meaning := self.meaning(group, " ".join(words[:length]))) is not None:
                return meaning, length
        return None

    def of(self, group: str, meaning: str | None = None) -> list[str]:
        """Return a group's phrases, folded, or those of one meaning."""
        return [each for each, means in self._meanings[group].items() if meaning in (None, means)]

    def pattern(self, group: str, meaning: str | None = None) -> str:
        """Return a regular expression for any of those phrases, in folded text."""
        if (group, meaning) not in self._patterns:
            self._patterns[group, meaning] = any_of(self.of(group, meaning))
        return self._patterns[group, meaning]


ENGLISH_PHRASES = Phrases()
