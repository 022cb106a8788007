"""Reading things by name. A whole name comes first, and no typed character is passed over."""

import re
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, TypeVar

from cardcore.errors import AmbiguousCardError, NotACardError
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases
from cardcore.parsing.text import plain_text

_T = TypeVar("_T", bound=Hashable)

_SERVER_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
_WORD = re.compile(r"\w+|\S")
_STRAIGHTENED = str.maketrans("`‘’“”„«»\n", "'''" + '"' * 5 + ",")
# A name may be copied from the chat with its quotes and markup round it.
_WRAPPING = ("'", '"', "*", ".", "!")
_SEPARATORS = (",", ";", "、", "،")
_TIMES = re.compile(r"([1-9]\d{0,2}) ?[x×]|[x×] ?([1-9]\d{0,2})")


def with_emoji_named(text: str) -> str:
    """Write each of a server's own emoji as people type it: `:sword:`."""
    return _SERVER_EMOJI.sub(r"\1", text)


class Names(Generic[_T]):
    """`nicknames`, like beginnings, count only where they are all that is between separators."""

    def __init__(
        self,
        names: Iterable[tuple[str, _T]],
        nicknames: Iterable[tuple[str, _T]] = (),
        *,
        phrases: Phrases = ENGLISH_PHRASES,
        fold: Callable[[str], str] = str.casefold,
    ) -> None:
        self._phrases, self._fold = phrases, fold
        names = list(names)
        self._exact = _index(names, str)
        self._whole = _index(names, fold)
        self._loose = _index([*names, *nicknames], fold)
        self._in_order = sorted(self._loose)

    def read(self, text: str) -> Iterator[tuple[_T, int | None]]:
        """Yield what `text` names, with any count. Raises `NotACardError`, or a kind of it."""
        words, at, times, stands_apart = _words(text), 0, None, True
        while at < len(words):
            thing, end = self._name_at(words, at, loosely=stands_apart)
            count, after_count = _count_at(words, at)
            if count and not times and end < after_count:
                times, at, stands_apart = count, after_count, True
            elif thing is not None:
                count, after_count = _count_at(words, self._unwrapped(words, end))
                if count and not times and self._counts_back(words, after_count):
                    times, end = count, after_count
                yield thing, times
                times, at, stands_apart = None, end, False
            elif length := self._separator_at(words, at):
                at, stands_apart = at + length, True
            elif words[at] in _WRAPPING or self._phrases.meaning("before a name", words[at]):
                at += 1
            else:
                end = next(i for i in range(at + 1, len(words) + 1) if self._parts_at(words, i))
                raise NotACardError(" ".join(words[at:end]).casefold())
        if times:
            raise NotACardError(text.strip())

    def _name_at(self, words: list[str], start: int, *, loosely: bool) -> tuple[_T | None, int]:
        """Return what the words from `start` on name, if anything, and where that name ends."""
        typed: dict[int, str] = {}
        for end in range(start + 1, len(words) + 1):
            phrase = " ".join(words[start:end])
            if not any(self._beginning(self._fold(phrase))):
                break
            typed[end] = phrase
        ends = [*reversed(typed)]
        alone = [end for end in ends if self._ends_a_name(words, end)]
        for match, places in [
            (self._match_whole, alone),
            (self._match_loosely, alone if loosely else []),
            (self._match_whole, ends),
        ]:
            for end in places:
                if len(choices := list(dict.fromkeys(match(typed[end])))) > 1:
                    raise AmbiguousCardError(typed[end].casefold(), tuple(map(str, choices)))
                if choices:
                    return choices[0], end
        return None, start

    def _match_whole(self, phrase: str) -> list[_T]:
        return self._exact.get(phrase) or self._whole.get(self._fold(phrase), [])

    def _match_loosely(self, phrase: str) -> list[_T]:
        if things := self._loose.get(phrase := self._fold(phrase)):
            return things
        last = phrase.rpartition(" ")[2]
        is_filler = self._phrases.meaning("before a name", last) or self._separator_at([last], 0)
        if is_filler or last in _WRAPPING:
            return []
        return [
            thing
            for name in self._beginning(phrase)
            if not (phrase[-1] + name[len(phrase)]).isdecimal()  # 1 is not short for 10
            for thing in self._loose[name]
        ]

    def _beginning(self, phrase: str) -> Iterator[str]:
        """Yield the names that begin so."""
        for place in range(bisect_left(self._in_order, phrase), len(self._in_order)):
            if not self._in_order[place].startswith(phrase):
                return
            yield self._in_order[place]

    def _counts_back(self, words: list[str], end: int) -> bool:
        """In `Sword 2x Potion` the count is of what follows, and in `Sword x2 Potion` it is not."""
        return words[end - 1][-1].isdecimal() or self._parts_at(words, end)

    def _ends_a_name(self, words: list[str], at: int) -> bool:
        return self._parts_at(words, at) or bool(_count_at(words, self._unwrapped(words, at))[0])

    def _parts_at(self, words: list[str], at: int) -> bool:
        at = self._unwrapped(words, at)
        return at == len(words) or self._separator_at(words, at) > 0

    def _separator_at(self, words: list[str], at: int) -> int:
        """Return how many words it takes, or 0 if there is none."""
        link = self._phrases.meaning("between names", words[at])
        # `to` can lead to a player, but between two cards it would make a run of them.
        leads_away = link and words[at].isalpha() and at in (0, len(words) - 1)
        if words[at] in _SEPARATORS or link == "and" or leads_away:
            return 1
        found = self._phrases.at_start("filler", words[at : at + 4])
        return found[1] if found and found[0] == "courtesy" else 0

    @staticmethod
    def _unwrapped(words: list[str], at: int) -> int:
        while at < len(words) and words[at] in _WRAPPING:
            at += 1
        return at


def _index(names: Iterable[tuple[str, _T]], fold: Callable[[str], str]) -> dict[str, list[_T]]:
    things: dict[str, list[_T]] = {}
    for name, thing in names:
        things.setdefault(fold(" ".join(_words(name))), []).append(thing)
    return things


def _words(text: str) -> list[str]:
    return _WORD.findall(plain_text(with_emoji_named(text)).translate(_STRAIGHTENED))


def _count_at(words: list[str], at: int) -> tuple[int | None, int]:
    """Return a count such as `2x` or `x2`, if one is there, and where it ends."""
    for end in (at + 1, at + 2):
        if found := _TIMES.fullmatch(" ".join(words[at:end]).lower()):
            return int(found[1] or found[2]), end
    return None, at
