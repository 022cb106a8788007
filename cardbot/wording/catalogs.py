"""A language other than English, from its gettext catalogue."""

import io
import logging
from collections.abc import Iterator, Sequence
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, get_group_symbol

from cardbot.wording.language import ENGLISH, Language, Text
from cardcore.parsing.english import PHRASES
from cardcore.parsing.phrases import Phrases

log = logging.getLogger(__name__)

NO_PHRASES = "(none)"
"""The translation of an entry of the table of phrases to which a language adds nothing."""


class Translation(Language):
    def __init__(self, catalog: Catalog) -> None:
        """A message that could not be filled in is dropped from `catalog`, and stays English."""
        self._locale = Locale.parse(catalog.locale)
        self.code = str(self._locale)
        self.phrases = Phrases(added_phrases(catalog), group_mark=get_group_symbol(self._locale))
        for message in [each for each in catalog if each.id and not _is_usable(each)]:
            if any(forms_of(message.string)):
                log.warning("The %s translation of %r is broken.", self.code, message.id)
            catalog.delete(forms_of(message.id)[0], message.context)
        compiled = io.BytesIO()  # in memory, so that no compiled file can go stale
        write_mo(compiled, catalog)
        compiled.seek(0)
        self.translations = GNUTranslations(compiled)

    def word_within(self, text: Text, limit: int) -> str:
        if len(worded := self.word(text)) <= limit:
            return worded
        # Only the message is logged, since its blanks may hold what a player wrote.
        which = getattr(text, "english", "a reply")
        log.warning(
            "In %s, %r is over %d characters, so it stays English.", self.code, which, limit
        )
        return ENGLISH.word(text)

    def number(self, number: int) -> str:
        return format_decimal(number, locale=self._locale)

    def percent(self, share: float) -> str:
        return format_decimal(share * 100, "0.0", locale=self._locale) + "%"

    def ordinal_form(self, number: int) -> str:
        return self._locale.ordinal_form(number)

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._locale)


def read_catalog(path: Path) -> Catalog:
    """The file's name says which language it is."""
    with path.open("rb") as file:
        catalog = read_po(file, locale=path.stem, abort_invalid=True)
    catalog.locale = path.stem
    return catalog


def typed_entries() -> Iterator[tuple[str, tuple[str, str]]]:
    """The context of each entry of the table of phrases, with its group and meaning."""
    for group, meanings in PHRASES.items():
        for meaning in meanings:
            yield f"typed: {group}/{meaning}", (group, meaning)


def added_phrases(catalog: Catalog) -> dict[tuple[str, str], list[str]]:
    entries = dict(typed_entries())
    return {
        entries[message.context]: [*filter(None, map(str.strip, message.string.split(",")))]
        for message in catalog
        if message.context in entries
        and isinstance(message.string, str)
        and message.string != NO_PHRASES
    }


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    """The plural forms of a message or its translation, or the only one."""
    return [text] if isinstance(text, str) else [*(text or [""])]


def blanks_in(form: str) -> set[str]:
    """Raise `ValueError` unless each is a plain `{name}`."""
    fields = [field[1:] for field in Formatter().parse(form) if field[1] is not None]
    if any(spec or conversion for _, spec, conversion in fields):
        raise ValueError("a blank holds more than a name")
    return {name or "" for name, _, _ in fields}


def _is_usable(message: Message) -> bool:
    try:
        given = {name for form in forms_of(message.id) for name in blanks_in(form)}
        given |= {"count"} if message.pluralizable else set[str]()
        return all(form.strip() and blanks_in(form) <= given for form in forms_of(message.string))
    except ValueError:
        return False
