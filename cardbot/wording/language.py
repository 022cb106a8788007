"""A language, and the phrases that it words."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from gettext import NullTranslations
from typing import NoReturn

from cardcore.parsing.phrases import ENGLISH_PHRASES


class Phrase(ABC):
    """Words that are in no language yet."""

    __slots__ = ()

    @abstractmethod
    def worded(self, language: "Language") -> str: ...

    def __str__(self) -> NoReturn:
        raise TypeError(f"{self!r} needs a language: make it a blank, or use Language.word")


Text = Phrase | str
"""A plain string is the same in every language, as a mention or a card's code is."""


class Language:
    """English, in which messages are written. `catalogs.py` has the others."""

    code = "en"
    translations = NullTranslations()
    phrases = ENGLISH_PHRASES
    """What its speakers type."""

    def word(self, text: Text) -> str:
        return text if isinstance(text, str) else text.worded(self)

    def word_within(self, text: Text, limit: int) -> str:
        """For where Discord takes only `limit` characters, which the English keeps within."""
        return self.word(text)

    def number(self, number: int) -> str:
        return f"{number:,}"

    def percent(self, share: float) -> str:
        return f"{share:.1%}"

    def ordinal_form(self, number: int) -> str:
        """Return the name that Unicode's CLDR gives the ending of 1st, 2nd, 3rd or 4th."""
        last = 0 if number % 100 in (11, 12, 13) else number % 10
        return {1: "one", 2: "two", 3: "few"}.get(last, "other")

    def listed(self, items: Sequence[str]) -> str:
        return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


ENGLISH = Language()
