"""The names for a table's picture. One that is missing is asked for later, and never awaited."""

from collections.abc import Callable
from typing import NamedTuple

from cardbot.chat.requests import ChatServices
from cardbot.chat.updater import Updater
from cardbot.matches.table import GameTable

# Under one key, the updater runs one job a second. A shard may send 120 events a minute.
_ASKING = "names"


class _Gap(NamedTuple):
    guild_id: int
    user_ids: list[int]
    is_public: bool
    """Whether the table's own message was drawn without them, and not just a private view."""


class SeatNames:
    def __init__(
        self, chat: ChatServices, updater: Updater, redraw: Callable[[int, bool], None]
    ) -> None:
        """`redraw` is given a table's ID, and whether its own message is among what lacks them."""
        self._chat, self._updater, self._redraw = chat, updater, redraw
        self._gaps: dict[int, _Gap] = {}  # by table, oldest first

    def of(self, table: GameTable, is_public: bool) -> dict[int, str]:
        pictured = table.last_round if table.last_round and not table.started else table
        names = {each: self._chat.names.of(table.guild_id, each) for each in pictured.people}
        missing = [user_id for user_id, name in names.items() if name is None]
        if missing and table.guild_id and self._chat.pictures:
            is_public |= table.id in self._gaps and self._gaps[table.id].is_public
            self._gaps[table.id] = _Gap(table.guild_id, missing, is_public)
            self._updater.soon(_ASKING, self._ask)
        return {user_id: name for user_id, name in names.items() if name}

    async def _ask(self) -> None:
        if not self._gaps:
            return
        match_id, known = next(iter(self._gaps)), self._chat.names
        guild_id, user_ids, is_public = self._gaps.pop(match_id)
        if self._gaps:
            self._updater.soon(_ASKING, self._ask)
        if (members := await self._chat.members(guild_id, user_ids)) is None:
            return  # its next drawing asks again
        for member in members:
            known.saw(guild_id, member)
        for user_id in {*user_ids} - {member.id for member in members}:
            known.has_gone(guild_id, user_id)
        if members:
            self._redraw(match_id, is_public)
