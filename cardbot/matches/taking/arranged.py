"""Tables whose seats are arranged for their players, with no request and no lobby."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

import cardcore
from cardbot.errors import RefusalError
from cardbot.locks import Locks
from cardbot.matches import events
from cardbot.matches.showing.display import Display
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables
from cardbot.storage.matches import ClockState, Seat


class Arrangement(NamedTuple):
    id: int
    number: int
    game: str
    guild_id: int
    channel_id: int
    seats: Sequence[int | None]
    """`None` is the computer's."""
    house_rules: Mapping[str, int]
    ends_at: float


class ArrangedTables:
    """Nobody is refused such a seat for the others that they have."""

    def __init__(self, tables: Tables, display: Display, rng: Random | None) -> None:
        self._tables, self._display, self._rng = tables, display, rng
        self._opening = Locks()

    async def open(self, wanted: Arrangement) -> None:
        """Deal a table, unless that has been done. It is not yet shown."""
        book = self._tables.games[wanted.game].house_rules
        table = GameTable(
            id=wanted.id,
            number=wanted.number,
            game=wanted.game,
            version=cardcore.newest_version(wanted.game),
            seed=self._rng.randbytes(32) if self._rng else cardcore.new_seed(),
            server_id=wanted.guild_id,
            guild_id=wanted.guild_id,
            channel_id=wanted.channel_id,
            bot_can_post=True,
            seats=tuple(map(Seat, wanted.seats)),
            house_rules=book.to_store(wanted.house_rules),
            options=book.options(wanted.house_rules),
            started=True,
            clock=ClockState(ends_at=wanted.ends_at),
        )
        async with self._opening[table.id]:
            if not await self._tables.each([table.id]):
                await self._tables.open(table)

    async def each(self, match_ids: Iterable[int]) -> list[GameTable]:
        """Return, as last committed, those that have not been deleted."""
        return await self._tables.each(match_ids)

    async def show(self, match_id: int, channel_id: int) -> None:
        """Post a table there, if it is not there yet. One that Discord refuses is deleted."""
        await self._display.post_unasked(match_id, channel_id)

    async def end(self, match_id: int, moderator_id: int) -> None:
        """Stop a table, if it is still in play."""
        with suppress(RefusalError):
            await self._tables.apply(match_id, events.End(moderator_id))
        await self._display.show(match_id)
