"""What to call people in pictures. It is only ever in memory, and only of those who play."""

import unicodedata
from collections import OrderedDict
from dataclasses import dataclass
from functools import cached_property

import discord

from cardbot import pictures

_MOST = 10_000


@dataclass
class _Known:
    display_name: str
    username: str

    @cached_property
    def in_picture(self) -> str:
        return drawable(self.display_name) or self.username


_NAMELESS = _Known("", "")


class KnownNames:
    """By server, since a nickname belongs to one. Whoever was seen longest ago makes room."""

    def __init__(self) -> None:
        self._known: OrderedDict[tuple[int | None, int], _Known] = OrderedDict()

    def saw(self, guild_id: int | None, user: discord.User | discord.Member) -> None:
        self._keep((guild_id, user.id), _Known(user.display_name, user.name))

    def has_gone(self, guild_id: int, user_id: int) -> None:
        """Note that Discord has no such member, so that it is not asked again."""
        if (guild_id, user_id) not in self._known:
            self._keep((guild_id, user_id), _NAMELESS)

    def of(self, guild_id: int | None, user_id: int) -> str | None:
        """`None` if it is unknown, and empty for somebody who has gone. Any thread may ask."""
        known = self._known.get((guild_id, user_id))
        return known.in_picture if known else None

    def forget(self, user_id: int) -> None:
        for key in [key for key in self._known if key[1] == user_id]:
            del self._known[key]
        pictures.forget_names()

    def _keep(self, key: tuple[int | None, int], known: _Known) -> None:
        if self._known.get(key) != known:
            self._known[key] = known
        self._known.move_to_end(key)
        if len(self._known) > _MOST:
            self._known.popitem(last=False)


def drawable(name: str) -> str:
    """Return a name without its decoration, or nothing if the font cannot draw what is left."""
    plain = " ".join("".join(map(_undecorated, unicodedata.normalize("NFC", name))).split())
    return plain if any(map(str.isalnum, plain)) and pictures.can_draw(plain) else ""


def _undecorated(character: str) -> str:
    kind = unicodedata.category(character)[0]
    if kind in "LN":
        return unicodedata.normalize("NFKC", character)  # as fancy letters are ordinary ones
    if kind in "PS":
        return character if pictures.can_draw(character) else " "
    return " " if kind == "Z" else ""
