"""The work that a night's phase calls for, at its tables and threads.

Each step goes by what is stored, and is stored once it is done. So after a crash or a failure it
can all be run again, and does only what is left.
"""

import asyncio
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import partial

import discord

from cardbot.chat.channels import REQUEST_ERRORS, Channel, Channels
from cardbot.chat.updater import Updater
from cardbot.matches.service import Matches
from cardbot.matches.table import GameTable
from cardbot.matches.taking.arranged import Arrangement
from cardbot.nights import events, results, screens
from cardbot.nights.ledger import NightLedger
from cardbot.nights.threads import Threads, is_usable
from cardbot.storage.nights import WITH_WORK, Night, Phase

# With their links and eight mentions each, this many fit in one message.
_TABLES_A_CALL = 6
_NOBODY = 0


class Director:
    def __init__(
        self,
        ledger: NightLedger,
        matches: Matches,
        threads: Threads,
        updater: Updater,
        channels: Channels,
    ) -> None:
        self._ledger, self._tables, self._threads = ledger, matches.arranged, threads
        self._updater, self._channels = updater, channels
        self._watched: dict[int, list[int]] = {}  # the IDs of tables in play, by night
        ledger.listen(self._night_changed)
        matches.listen(self._table_changed)

    async def go_on(self, night_id: int) -> None:
        """What fails is tried again later."""
        await self._updater.now(_key(night_id), partial(self._work, night_id))

    def _go_on_soon(self, night_id: int) -> None:
        self._updater.soon(_key(night_id), partial(self._work, night_id))

    def _night_changed(self, night: Night) -> None:
        self._watched.pop(night.id, None)
        if night.phase is Phase.PLAYING:
            self._watched[night.id] = [*night.table_ids.values()]
        if night.phase in WITH_WORK:
            self._go_on_soon(night.id)

    def _table_changed(self, table: GameTable) -> None:
        if table.number and table.finished_at:
            for night_id, table_ids in self._watched.items():
                if table.id in table_ids:
                    self._go_on_soon(night_id)

    async def _work(self, night_id: int) -> None:
        async with self._updater.writers[_key(night_id)]:
            if (night := await self._ledger.get(night_id)).phase is Phase.DEALING:
                await self._deal(night)
            if (night := await self._ledger.get(night_id)).phase is Phase.PLAYING:
                await self._oversee(night)
            if (night := await self._ledger.get(night_id)).phase is Phase.ENDING:
                await self._end(night)
            elif night.phase is Phase.ARCHIVING:
                await self._threads.archive(night)
                await self._ledger.apply(night_id, events.Tidied())

    async def _deal(self, night: Night) -> None:
        placed = events.Placed(await self._threads.for_round(night))
        night = await self._ledger.apply(night.id, placed) or night
        if night.phase is Phase.DEALING:
            seated = [number for number in night.table_ids if any(night.seats_at(number))]
            await asyncio.gather(*(self._tables.open(self._arranged(night, n)) for n in seated))
            await self._ledger.apply(night.id, events.Dealt())

    def _arranged(self, night: Night, number: int) -> Arrangement:
        assert night.ends_at
        return Arrangement(
            id=night.table_ids[number],
            number=number,
            game=night.game,
            guild_id=night.guild_id,
            channel_id=self._threads.place_of(night, number),
            seats=night.seats_at(number),
            house_rules={**night.house_rules, "length": night.length},
            ends_at=night.ends_at,
        )

    async def _oversee(self, night: Night) -> None:
        tables = await self._tables.each(night.table_ids.values())
        await asyncio.gather(*(self._keep_playable(night, table) for table in tables))
        # A table that has gone, or could not be shown, leaves its players as if they were away.
        tables = await self._tables.each(night.table_ids.values())
        for first in range(night.called, len(night.table_ids), _TABLES_A_CALL):
            last = first + _TABLES_A_CALL
            some = [table for table in tables if first < (table.number or 0) <= last]
            await self._call(night, some, f"{night.table_ids[first + 1]:x}c")
            await self._ledger.apply(night.id, events.Called(last))
        if all(table.finished_at for table in tables):
            await self._ledger.apply(
                night.id, events.Scored(night.round, results.scores_at(tables))
            )

    async def _keep_playable(self, night: Night, table: GameTable) -> None:
        """Show a table. If its thread is deleted, locked or archived, it moves to the channel."""
        is_stranded = not (table.finished_at or is_usable(self._channel(night, table.channel_id)))
        if is_stranded and is_usable(self._channel(night, night.channel_id)):
            await self._tables.show(table.id, night.channel_id)
            if night.called >= (table.number or 0):
                await self._call(night, await self._tables.each([table.id]), f"{table.id:x}m")
        elif table.message_id is None:
            await self._tables.show(table.id, table.channel_id)

    async def _call(self, night: Night, tables: Sequence[GameTable], nonce: str) -> None:
        channel = self._channel(night, night.channel_id)
        if tables and channel.permissions.send_messages:
            with suppress(discord.Forbidden, discord.NotFound):  # each table has its reminders
                await channel.post(screens.call(night, tables).once(nonce))

    async def _end(self, night: Night) -> None:
        ended_by = night.ended_by or _NOBODY
        await asyncio.gather(
            *(self._tables.end(each, ended_by) for each in night.table_ids.values())
        )
        for number, thread in enumerate(self._threads.usable(night)):
            with suppress(*REQUEST_ERRORS):
                await thread.post(screens.farewell(night).once(f"{night.id:x}e{number}"))
        await self._ledger.apply(night.id, events.Tidied())

    def _channel(self, night: Night, channel_id: int) -> Channel:
        return self._channels(channel_id, night.guild_id)


def _key(night_id: int) -> Hashable:
    return "night's tables", night_id
