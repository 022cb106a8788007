"""Turning stored deadlines into `TimeUp` events."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable

from cardbot.chat.channels import Channels
from cardbot.clock import now
from cardbot.config.sharding import Shards
from cardbot.errors import RefusalError, StoreUnavailableError
from cardbot.matches import events
from cardbot.matches.tables import Tables
from cardbot.matches.timing.outages import Outages
from cardbot.storage import deadlines, schema
from cardbot.storage.deadlines import Due, Rows
from cardbot.storage.store import Store

log = logging.getLogger(__name__)

# Between batches, a reminder that has fallen due can get ahead of a crowd of timeouts.
_BATCH = 25
_SET_ASIDE_SECONDS = 3600

TimeUp = Callable[[Due], Awaitable[None]]


class Clock:
    def __init__(
        self,
        store: Store,
        shards: Shards,
        tables: Tables,
        channels: Channels,
        gateway_answers: Callable[[], Awaitable[bool]],
    ) -> None:
        self._store, self.shards, self._tables = store, shards, tables
        self._channels, self.outages = channels, Outages(store, shards, tables, gateway_answers)
        self._next_due = 0.0  # never later than the truth, so it saves asking the database
        self._kept: dict[Rows, TimeUp] = {schema.matches: self._table_is_due}
        tables.listen(lambda table: self.expect(table.clock.due_at))

    def keep(self, rows: Rows, time_up: TimeUp) -> None:
        """Keep the deadlines of something else too. No outage moves those."""
        self._kept[rows] = time_up

    def expect(self, due_at: float | None) -> None:
        """Call this with each deadline that is stored."""
        if due_at is not None:
            self._next_due = min(self._next_due, due_at)

    def look_now(self) -> None:
        self._next_due = 0

    async def tick(self) -> None:
        try:
            while await self.outages.heartbeat(self._next_due):
                if not await self._attend_some():
                    return
        except StoreUnavailableError:
            self.outages.began()
            self.look_now()

    async def behind(self, server_id: int | None) -> dict[int, int | None]:
        """Return this process's tables whose messages are out of date, and those messages."""
        return await self._store.read_in_bulk(lambda c: deadlines.behind(c, self.shards, server_id))

    async def _attend_some(self) -> bool:
        """Return whether there may be more to do."""
        self._next_due = math.inf  # from here on, `expect` hears of whatever this read misses
        by = self.outages.alive_at
        found = await self._store.read_in_bulk(
            lambda c: {rows: deadlines.due(c, self.shards, by, _BATCH, rows) for rows in self._kept}
        )
        self.expect(min(next_due for _, next_due in found.values()))
        # Together, so that none waits for another's search.
        await asyncio.gather(
            *(self._attend(rows, each) for rows, (due, _) in found.items() for each in due)
        )
        return any(len(due) == _BATCH for due, _ in found.values())

    async def _attend(self, rows: Rows, due: Due) -> None:
        try:
            await self._kept[rows](due)
        except StoreUnavailableError:
            raise
        except Exception as error:  # one table's fault must not come round every second
            if not isinstance(error, RefusalError):
                log.exception(
                    "The clock of one of the %s failed, and will wait an hour.", rows.name
                )
            until = now() + _SET_ASIDE_SECONDS
            await self._store.maintain(deadlines.set_aside, rows, due.id, until)

    async def _table_is_due(self, due: Due) -> None:
        self._tables.evict(due.id, unless_at=due.revision)
        locked = await self.outages.is_locked(self._channels(due.channel_id, due.guild_id))
        await self._tables.apply(due.id, events.TimeUp(locked))
