"""Every message that a player can read, extracted for translators."""

import importlib
import pkgutil
from collections.abc import Iterator
from gettext import NullTranslations
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from discord.ext import commands

import cogs
from cardbot.commands.declaring import Command
from cardbot.wording import Language, Message, Text
from cardbot.wording.cards import every_name
from cardbot.wording.catalogs import NO_PHRASES, typed_entries
from cardcore.parsing.english import PHRASES

ROOT = Path(__file__).parents[1]
# Which arguments are the message, its context ("c") and its plural.
_KEYWORDS = {"tr": (1,), "tr_in": ((1, "c"), 2), "counted": (2, 3)}
LONGEST_DESCRIPTION = 100
_DESCRIPTION = f"In a slash command's description, which has {LONGEST_DESCRIPTION} characters."
_TYPED = (
    "What players type. List what to understand as well as the English, in lower case and with "
    f"commas between, or write {NO_PHRASES}. Accents need no second spelling."
)


def source_files() -> list[Path]:
    packages = (ROOT / name for name in ("cardbot", "cardcore", "cogs"))
    return sorted(path for package in packages for path in package.rglob("*.py"))


def template() -> Catalog:
    catalog = Catalog(project="Cardbot", fuzzy=False)
    for path in source_files():
        for line, message, _, context in extract_from_file("python", path, _KEYWORDS):
            place = path.relative_to(ROOT).as_posix(), line
            catalog.add(message, locations=[place], context=context)
    for name in every_name():
        assert isinstance(name, Message)
        catalog.add(name.english, context=name.context)
    noted = _Noting()
    for description in slash_descriptions():
        noted.word(description)
    for english, context in noted.translations.asked:
        catalog.add(english, context=context, auto_comments=[_DESCRIPTION])
    for context, (group, meaning) in typed_entries():
        catalog.add(", ".join(PHRASES[group][meaning]), context=context, auto_comments=[_TYPED])
    return catalog


def slash_descriptions() -> Iterator[Text]:
    for package in pkgutil.iter_modules(cogs.__path__, "cogs."):
        for each in vars(importlib.import_module(package.name)).values():
            if isinstance(each, commands.CogMeta):
                for command in vars(each)["__cog_commands__"]:
                    assert isinstance(command, Command)
                    yield command.summary
                    for name, option in command.arguments.options.items():
                        yield from (field.description for field in option.fields(name))


class _Asked(NullTranslations):
    def __init__(self) -> None:
        super().__init__()
        self.asked: set[tuple[str, str | None]] = set()

    def gettext(self, message: str) -> str:
        self.asked.add((message, None))
        return message

    def pgettext(self, context: str, message: str) -> str:
        self.asked.add((message, context))
        return message


class _Noting(Language):
    """English, which notes each message that it words."""

    def __init__(self) -> None:
        self.translations: _Asked = _Asked()  # pyright: ignore[reportIncompatibleVariableOverride]
