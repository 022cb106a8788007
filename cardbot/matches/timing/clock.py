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
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables
from cardbot.matches.timing.outages import Outages
from cardbot.storage import deadlines
from cardbot.storage.deadlines import Due
from cardbot.storage.store import Store

log = logging.getLogger(__name__)

# Between batches, a reminder that has fallen due can get ahead of a crowd of timeouts.
_BATCH = 25
_SET_ASIDE_SECONDS = 3600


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
        tables.listen(self._changed)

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

    def _changed(self, table: GameTable) -> None:
        if table.clock.due_at is not None:
            self._next_due = min(self._next_due, table.clock.due_at)

    async def _attend_some(self) -> bool:
        """Return whether there may be more to do."""
        self._next_due = math.inf  # from here on, `_changed` hears of whatever this read misses
        due, next_due = await self._store.read_in_bulk(
            lambda connection: deadlines.due(connection, self.shards, self.outages.alive_at, _BATCH)
        )
        self._next_due = min(self._next_due, next_due)
        await asyncio.gather(*map(self._attend, due))  # so that none waits for another's search
        return len(due) == _BATCH

    async def _attend(self, due: Due) -> None:
        self._tables.evict(due.id, unless_at=due.revision)
        locked = await self.outages.is_locked(self._channels(due.channel_id, due.guild_id))
        try:
            await self._tables.apply(due.id, events.TimeUp(locked))
        except StoreUnavailableError:
            raise
        except Exception as error:  # one table's fault must not come round every second
            if not isinstance(error, RefusalError):
                log.exception("The clock of a match failed, and will wait for an hour.")
            await self._store.maintain(deadlines.set_aside, due.id, now() + _SET_ASIDE_SECONDS)
