"""The kinds of phrase: a message with blanks, and ways to put messages together."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from cardbot.wording.language import Language, Phrase, Text

Blank = Text | int
"""A number is grouped as the language does it, as in 1,500."""


@dataclass(frozen=True, slots=True)
class Message(Phrase):
    english: str
    blanks: Mapping[str, Blank]
    plural: str | None = None
    """With this, the blank called `count` chooses the form."""
    context: str | None = None

    def fill(self, **blanks: Blank) -> Self:
        return replace(self, blanks={**self.blanks, **blanks})

    def worded(self, language: Language) -> str:
        values = {
            name: language.number(blank) if isinstance(blank, int) else language.word(blank)
            for name, blank in self.blanks.items()
        }
        return self._template(language).format_map(values)

    def _template(self, language: Language) -> str:
        catalog, count = language.translations, self.blanks.get("count")
        if self.plural and isinstance(count, int):
            return catalog.ngettext(self.english, self.plural, count)
        if self.context:
            return catalog.pgettext(self.context, self.english)
        return catalog.gettext(self.english)


@dataclass(frozen=True, slots=True)
class _Joined(Phrase):
    separator: str
    parts: tuple[Text, ...]

    def worded(self, language: Language) -> str:
        return self.separator.join(map(language.word, self.parts))


@dataclass(frozen=True, slots=True)
class _Computed(Phrase):
    compute: Callable[[Language], str]

    def worded(self, language: Language) -> str:
        return self.compute(language)


def tr(message: str, /, **blanks: Blank) -> Message:
    return Message(message, blanks)


def tr_in(context: str, message: str, /, **blanks: Blank) -> Message:
    """For English that has two meanings, such as "Play". `context` tells a translator which."""
    return Message(message, blanks, context=context)


def counted(count: int, one: str, many: str, /, **blanks: Blank) -> Message:
    """A message whose form depends on `{count}`. Some languages have more forms than two."""
    return Message(one, {**blanks, "count": count}, plural=many)


def joined(separator: str, parts: Iterable[Text | None]) -> Phrase:
    """Whole sentences, or items, with punctuation between them. `None` is left out."""
    return _Joined(separator, tuple(part for part in parts if part is not None))


def lines(*parts: Text | None) -> Phrase:
    return joined("\n", parts)


def concat(*parts: Text | None) -> Phrase:
    """For putting markup or an emoji round a message, and never for building a sentence."""
    return joined("", parts)


def computed(compute: Callable[[Language], str]) -> Phrase:
    """For what depends on the finished words, such as how many lines fit in a message."""
    return _Computed(compute)


def verbatim(text: str) -> Phrase:
    """Words that are not ours to translate, such as a player's name."""
    return computed(lambda _: text)


def number(value: int) -> Phrase:
    return computed(lambda language: language.number(value))


def percent(share: float) -> Phrase:
    return computed(lambda language: language.percent(share))


def listed(items: Iterable[Text]) -> Phrase:
    """As in "Ann, Bob and Cy"."""
    kept = tuple(items)
    return computed(lambda language: language.listed([*map(language.word, kept)]))


def ordinal(place: int) -> Phrase:
    """A place in an order, such as "2nd"."""
    forms = {
        "one": tr_in("a place of the CLDR form 'one'", "{place}st"),
        "two": tr_in("a place of the CLDR form 'two'", "{place}nd"),
        "few": tr_in("a place of the CLDR form 'few'", "{place}rd"),
    }
    usual = tr_in("any other place", "{place}th")
    return computed(
        lambda language: language.word(
            forms.get(language.ordinal_form(place), usual).fill(place=place)
        )
    )
