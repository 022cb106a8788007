"""Languages that catch words which no translator would ever see."""

import re
from string import ascii_letters

from babel.messages import Catalog

from cardbot.wording import Language
from cardbot.wording.catalogs import Translation

# What is the same in every language: code, mentions, times, links, seals and emoji.
NOT_WORDS = re.compile(r"```.*?```|`[^`]*`|<[^<>\s]+>|https?://\S+|\b[0-9a-f]{32,64}\b", re.DOTALL)


class WatchedEnglish(Language):
    """Notes each plain string with words in it, which would stay English in any language."""

    def __init__(self):
        self.untranslatable = []

    def word(self, text):
        if isinstance(text, str) and re.search("[a-z]{2}", NOT_WORDS.sub("", text)):
            self.untranslatable.append(text)
        return super().word(text)


_CYRILLIC = "абцдефгхийклмнопярстувшжыз"
_NO_LATIN = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_KEPT = re.compile(r"(`[^`]*`|\{[^{}]*\})")


def made_up(template):
    """A language with no Latin letter outside blanks and code, and Russian's three plural forms."""
    catalog = Catalog(locale="ru", fuzzy=False)
    for message in filter(lambda each: each.id, template):
        if message.pluralizable:
            one, many = map(_disguised, message.id)
            translated = one, f"{many} ф", many
        else:
            translated = _disguised(message.id)
        catalog.add(message.id, translated, context=message.context)
    return Translation(catalog)


def _disguised(english):
    parts = _KEPT.split(english)
    parts[::2] = [part.translate(_NO_LATIN) for part in parts[::2]]
    return "".join(parts)
