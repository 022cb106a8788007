"""A language other than English, from its gettext catalogue."""

import io
from collections.abc import Sequence
from gettext import GNUTranslations

from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.numbers import format_decimal

from cardbot.wording.language import Language


class Translation(Language):
    def __init__(self, catalog: Catalog) -> None:
        self._locale = Locale.parse(catalog.locale)
        self.code = str(self._locale)
        compiled = io.BytesIO()  # in memory, so that no compiled file can go stale
        write_mo(compiled, catalog)
        compiled.seek(0)
        self.translations = GNUTranslations(compiled)

    def number(self, number: int) -> str:
        return format_decimal(number, locale=self._locale)

    def ordinal_form(self, number: int) -> str:
        return self._locale.ordinal_form(number)

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._locale)
