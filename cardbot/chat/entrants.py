"""A list of people and names, as in `@friend Orc "Big Bad"`."""

import re
from dataclasses import dataclass
from typing import Any

from cardbot.chat.options import Field, Option
from cardbot.chat.words import Words
from cardcore import plain_text

Entrant = int | str
"""A user's ID, or a name as it was typed."""

_QUOTED = r"""["“”„«](?P<double>[^"“”„«»\n]{1,200})["“”»]|(?<!\w)['‘](?P<single>[^'‘’\n]{1,200})['’](?!\w)"""  # noqa: E501
_SET_APART = re.compile(rf"<@!?(?P<user>\d{{1,20}})>|{_QUOTED}")
_BETWEEN = re.compile(r"[,;\n]|(?<!\S)(?:and|or|vs\.?|versus|[&+])(?!\S)", re.IGNORECASE)
# Not `Goblin #2`, nor the courtesy `ty`, which is also a name.
_AFTER = re.compile(r"(?<!\S)(?:#(?!\S).*|(?:please|pls|plz|thanks)\W{0,3}$)", re.I | re.DOTALL)
_BEFORE = re.compile(r"^(?:for|between|among) |^names:", re.IGNORECASE)
_OTHER_MENTION = re.compile(r"<(?:@&|#)\d{1,20}>|<a?(:\w{1,32}:)\d{1,20}>")


@dataclass(frozen=True)
class Entrants(Option[list[Entrant]]):
    """Where there are commas or lines, those part the names. Otherwise spaces do too."""

    takes_all = True

    def fields(self, name: str) -> list[Field]:
        return [Field(name, str, self.description, required=True)]

    def take(self, words: Words, so_far: list[Entrant] | None) -> list[Entrant]:
        words.left.clear()
        return _read(words.with_people)

    def from_slash(self, given: list[Any]) -> list[Entrant]:
        return _read(plain_text(given[0][:2000]))

    def to_slash(self, value: list[Entrant]) -> list[object]:
        shown = (f'"{each}"' if " " in str(each) else each for each in value)
        return [" ".join("@friend" if isinstance(each, int) else each for each in shown)]


def _read(text: str) -> list[Entrant]:
    text = _OTHER_MENTION.sub(lambda mention: mention[1] or "@unknown", text).strip()
    text = _AFTER.sub("", _BEFORE.sub("", text)).lstrip(" ,;\n").rstrip(" ,;\n.!?")
    spaces_part = re.search("[,;\n]", _SET_APART.sub("", text)) is None
    entrants: list[Entrant] = []

    def add_bare(stretch: str) -> None:
        for part in _BETWEEN.split(stretch):
            names = part.split() if spaces_part else [part.strip()]
            entrants.extend(name for name in names if name.strip('"“”.!?'))

    start = 0
    for found in _SET_APART.finditer(text):
        add_bare(text[start : found.start()])
        entrants.append(int(found["user"]) if found["user"] else found["double"] or found["single"])
        start = found.end()
    add_bare(text[start:])
    return entrants
