"""Reading things by name: in any letter case, or by a beginning that only one of them has."""

import re
from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator
from itertools import takewhile
from typing import Generic, TypeVar

from cardcore.errors import AmbiguousCardError, NotACardError
from cardcore.parsing.filler import BEFORE_A_CARD_NAME, COURTESIES
from cardcore.parsing.text import plain_text

_T = TypeVar("_T", bound=Hashable)

# Quotes and markup are left out, as a name may be copied from the chat with them.
_WORD = re.compile(r"\w+|[^\w\s\"'`*“”‘’«»]")
_ENDS_A_NAME = (",", ";", "、", "،", "and", *COURTESIES)
_SKIPPED = (*_ENDS_A_NAME, *BEFORE_A_CARD_NAME, "the", "my", "to", ".", "!")
_TIMES = re.compile(r"([1-9]\d?)[x×]")


class Names(Generic[_T]):
    def __init__(self, spellings: Iterable[tuple[str, _T]]) -> None:
        self._by_phrase: dict[str, list[_T]] = {}
        for spelling, thing in spellings:
            self._by_phrase.setdefault(" ".join(_words(spelling)), []).append(thing)
        self._phrases = sorted(self._by_phrase)

    def read(self, text: str) -> Iterator[_T]:
        """Yield what `text` names. Raises `NotACardError`, or its `AmbiguousCardError`."""
        words, at, times = _words(text), 0, 1
        while at < len(words):
            thing, end = self._longest_name(words, at)
            if thing is not None:
                yield from [thing] * times
                times = 1
            elif count := _TIMES.fullmatch(words[at]):
                times = int(count[1])
            elif words[at] not in _SKIPPED:
                raise NotACardError(" ".join(takewhile(_goes_on, words[at:])))
            elif words[at] == "to" and at and any(word not in _SKIPPED for word in words[end:]):
                raise NotACardError(text.strip())  # a run of cards is not just its two ends
            at = end

    def _longest_name(self, words: list[str], start: int) -> tuple[_T | None, int]:
        """Return what the words from `start` on name, if anything, and where to go on from."""
        reach = start
        while reach < len(words) and any(self._beginning(" ".join(words[start : reach + 1]))):
            reach += 1
        for end in range(reach, start, -1):
            phrase = " ".join(words[start:end])
            things = self._by_phrase.get(phrase, [])
            # Only the last word of a name can be cut short, or `Great Sword` might be two cards.
            is_last = end == len(words) or not _goes_on(words[end])
            if not things and is_last and words[end - 1] not in _SKIPPED:
                things = [it for each in self._beginning(phrase) for it in self._by_phrase[each]]
            if len(choices := list(dict.fromkeys(things))) > 1:
                raise AmbiguousCardError(phrase, tuple(map(str, choices)))
            if choices:
                return choices[0], end
        return None, start + 1

    def _beginning(self, phrase: str) -> Iterator[str]:
        """Yield the names that begin so."""
        for place in range(bisect_left(self._phrases, phrase), len(self._phrases)):
            if not self._phrases[place].startswith(phrase):
                return
            yield self._phrases[place]


def _words(text: str) -> list[str]:
    return _WORD.findall(plain_text(text).casefold().replace("\n", ","))


def _goes_on(word: str) -> bool:
    return word not in _ENDS_A_NAME
