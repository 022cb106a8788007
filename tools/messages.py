"""Every message that a player can read, extracted for translators."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from cardbot.wording import Message
from cardbot.wording.cards import every_name

ROOT = Path(__file__).parents[1]
# Which arguments are the message, its context ("c") and its plural.
_KEYWORDS = {"tr": (1,), "tr_in": ((1, "c"), 2), "counted": (2, 3)}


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
    return catalog
