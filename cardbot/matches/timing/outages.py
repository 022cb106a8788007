"""Time in which nobody could have moved, which is held against nobody.

A deadline is acted on only once the gateway has answered since it fell due. If it has not, or the
process was stopped or asleep, every deadline moves on by the time since the last answer.
"""

import math
from collections.abc import Awaitable, Callable

from cardbot.chat.channels import Channel
from cardbot.clock import now
from cardbot.config.sharding import Shards
from cardbot.matches.tables import Tables
from cardbot.storage import bookkeeping, deadlines
from cardbot.storage.store import Store

# An outage is reckoned from the last heartbeat, so it can be too long by the time between two.
_BEAT_SECONDS = 10
_SLOW_BEAT_SECONDS = 300
_SOON_SECONDS = 600
# The gateway takes 120 commands a minute.
_PROBE_SECONDS = 2
_ASLEEP_SECONDS = 15


class Outages:
    def __init__(
        self,
        store: Store,
        shards: Shards,
        tables: Tables,
        gateway_answers: Callable[[], Awaitable[bool]],
    ) -> None:
        self._store, self._shards, self._tables = store, shards, tables
        self._gateway_answers = gateway_answers
        self._key = f"alive {','.join(map(str, shards.ids))} of {shards.count}"
        self.alive_at = 0.0
        """The last moment at which a press is known to have been able to arrive."""
        self._saved_at = self._looked_at = 0.0
        self._is_down = True
        self._locked_since: dict[int, float] = {}

    async def start(self) -> None:
        saved = await self._store.read_in_bulk(lambda c: bookkeeping.get(c, self._key))
        self.alive_at = float(saved or 0)

    def began(self) -> None:
        self._is_down = True

    async def heartbeat(self, next_due: float) -> bool:
        """Call this every second. Returns whether it is time to look for deadlines."""
        moment = now()
        if moment - self._looked_at > _ASLEEP_SECONDS:
            self._is_down = True
        self._looked_at = moment
        if not self._is_down and moment - self.alive_at < _wait(next_due - moment):
            return next_due <= self.alive_at
        if not await self._gateway_answers():
            self._is_down = True
            return False
        if self._is_down:
            await self._postpone(self.alive_at)
        self.alive_at, self._is_down = moment, False
        if moment - self._saved_at >= _BEAT_SECONDS:
            await self._store.maintain(bookkeeping.put, self._key, str(moment))
            self._saved_at = moment
        return True

    async def is_locked(self, channel: Channel) -> bool:
        if locked := await channel.is_locked_thread():  # perhaps since before the bot started
            self._locked_since.setdefault(channel.id, 0)
        return locked

    async def thread_changed(self, thread_id: int, *, locked: bool) -> None:
        """Nobody can press a button in a locked thread."""
        if locked:
            self._locked_since.setdefault(thread_id, now())
        elif (since := self._locked_since.pop(thread_id, None)) is not None:
            await self._postpone(since, thread_id)

    async def _postpone(self, since: float, channel_id: int | None = None) -> None:
        await self._store.maintain(deadlines.postpone, self._shards, since, now(), channel_id)
        self._tables.evict_where(lambda table: channel_id in (None, table.channel_id))


def _wait(until_due: float) -> float:
    """How long to leave between two questions to the gateway."""
    if until_due <= 0:
        return _PROBE_SECONDS
    if until_due == math.inf:
        return math.inf
    return _BEAT_SECONDS if until_due < _SOON_SECONDS else _SLOW_BEAT_SECONDS
