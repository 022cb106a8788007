"""The languages that there are catalogues for, each loaded at its first use.

Babel is imported only then, so that a bot which speaks English alone does not pay for it.
"""

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path

from cardbot.wording.language import ENGLISH, Language
from cardcore.parsing.phrases import folded

log = logging.getLogger(__name__)

LOCALES = Path(__file__).with_name("locales")


class Languages:
    def __init__(self, folder: Path = LOCALES, english: Language = ENGLISH) -> None:
        self.files = {path.stem: path for path in sorted(folder.glob("*.po"))}
        self.codes = (ENGLISH.code, *self.files)
        self._english = english
        self._loaded = {ENGLISH.code: english}
        self._loading = asyncio.Lock()

    def get(self, code: str) -> Language:
        """English stands in for one that has not been loaded."""
        return self._loaded.get(code, self._english)

    async def load(self, code: str) -> Language:
        if code not in self._loaded:
            async with self._loading:
                if code not in self._loaded:
                    self._loaded[code] = await asyncio.to_thread(self.read, code)
        return self._loaded[code]

    def read(self, code: str) -> Language:
        """Read a catalogue, slowly, and without keeping it. A broken one gives English."""
        from cardbot.wording.catalogs import Translation, read_catalog

        try:
            return Translation(read_catalog(self.files[code]))
        except Exception:
            log.exception("The catalogue of %s cannot be read, so English is used.", code)
            return self._english

    def with_code(self, text: str) -> str | None:
        """Return our code for one such as `pt`, `pt-BR` or `es-419`."""
        wanted = text.strip().lower().replace("-", "_")
        exact = [code for code in self.codes if code.lower() == wanted]
        related = [code for code in self.codes if _base(code) == _base(wanted)]
        return next(iter(exact + related), None)

    def find(self, text: str) -> str | None:
        """Return the code of a language, given that or its name in any of the languages."""
        if code := self.with_code(text):
            return code
        from cardbot.wording.names import names_of

        wanted = _letters(text)
        return next(
            (c for c in self.codes if wanted in map(_letters, names_of(c, self.codes))), None
        )

    def own_names(self) -> Sequence[tuple[str, str]]:
        """Return each code, with what its speakers call the language."""
        from cardbot.wording.names import own_name

        return [(code, own_name(code)) for code in self.codes]


def _base(code: str) -> str:
    return code.partition("_")[0]


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, folded(name)))
