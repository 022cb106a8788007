"""Turning stored deadlines into `TimeUp` events."""

import logging
import math
from collections.abc import Callable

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
        outages: Outages,
        channels: Channels,
        show_changes: Callable[[], None],
    ) -> None:
        self._store, self._shards, self._tables = store, shards, tables
        self._outages, self._channels, self._show_changes = outages, channels, show_changes
        self._next_due = 0.0  # never later than the truth, so it saves asking the database
        tables.listen(self._changed)

    def look_now(self) -> None:
        self._next_due = 0

    async def tick(self) -> None:
        try:
            while await self._outages.confirm_life(self._next_due):
                if not await self._attend_some():
                    return
        except StoreUnavailableError:
            self._outages.began()
            self.look_now()

    def _changed(self, table: GameTable) -> None:
        if table.due_at is not None:
            self._next_due = min(self._next_due, table.due_at)

    async def _attend_some(self) -> bool:
        """Return whether there may be more to do."""
        self._next_due = math.inf  # from here on, `_changed` hears of whatever this read misses
        due, next_due = await self._store.read_in_bulk(
            lambda connection: deadlines.due(
                connection, self._shards, self._outages.alive_at, _BATCH
            )
        )
        self._next_due = min(self._next_due, next_due)
        for table in due:
            await self._attend(table)
            self._show_changes()
        return len(due) == _BATCH

    async def _attend(self, due: Due) -> None:
        self._tables.evict(due.id, unless_at=due.revision)
        thread = self._channels(due.channel_id, due.guild_id).thread
        locked = self._outages.is_locked(due.channel_id, thread)
        try:
            await self._tables.apply(due.id, events.TimeUp(locked))
        except StoreUnavailableError:
            raise
        except Exception as error:  # one table's fault must not come round every second
            if not isinstance(error, RefusalError):
                log.exception("The clock of a match failed, and will wait for an hour.")
            await self._store.maintain(deadlines.set_aside, due.id, now() + _SET_ASIDE_SECONDS)
