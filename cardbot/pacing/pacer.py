"""Keeping under Discord's global rate limit, which discord.py learns of only by being refused.

Each request holds a slot until a second after its response. So however the network bunches them,
no second at Discord's end sees more requests than there are slots.
"""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from enum import IntEnum
from types import SimpleNamespace

import aiohttp

from cardbot.pacing.slots import Slots

REQUESTS_PER_SECOND = 49
# Work that is held up, perhaps by other work that needs a slot, must not sit on one.
_RESERVED_SECONDS = 2
_MAX_REACTIONS_WAITING = 500


class Priority(IntEnum):
    REPLY = 0
    REACTION = 1
    TIDYING = 2


class Reservation:
    """A slot that is kept for the next request of the task that made this."""

    def __init__(self, slots: Slots, priority: Priority) -> None:
        self._slots, self.priority, self._unused = slots, priority, True
        self._lapse = asyncio.get_running_loop().call_later(_RESERVED_SECONDS, self._give_back)
        self._token = _reservation.set(self)

    def use(self) -> bool:
        """Take the slot, and return whether it was still there."""
        unused, self._unused = self._unused, False
        return unused

    def end(self) -> None:
        self._lapse.cancel()
        self._give_back()
        _reservation.reset(self._token)

    def _give_back(self) -> None:
        if self.use():
            self._slots.release()


_reservation: ContextVar[Reservation | None] = ContextVar("reservation", default=None)


class Pacer:
    def __init__(self, share: float) -> None:
        """`share` is this process's part of the bot's shards, and so of its limit."""
        rate = REQUESTS_PER_SECOND * share
        count = max(1, int(rate))
        self._slots, self._held_seconds = Slots(count), max(1, count / rate)
        self._reactions_waiting = 0

    @property
    def has_room_for_reactions(self) -> bool:
        return self._reactions_waiting < _MAX_REACTIONS_WAITING

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        """Pace every request of the session that `trace` is given to, retries included."""
        trace.on_request_start.append(self._before)
        trace.on_request_end.append(self._after)
        trace.on_request_exception.append(self._after)

    async def reserve(self, priority: Priority) -> Reservation:
        """Wait for a slot now, so that this task's next request need not."""
        await self._slots.acquire(priority)
        return Reservation(self._slots, priority)

    @asynccontextmanager
    async def reserved(self, priority: Priority) -> AsyncGenerator[None]:
        reservation = await self.reserve(priority)
        try:
            yield
        finally:
            reservation.end()

    async def _before(
        self, _: object, request: SimpleNamespace, start: aiohttp.TraceRequestStartParams
    ) -> None:
        path, reservation = start.url.raw_path, _reservation.get()
        if not path.startswith("/api/") or "/interactions/" in path or "/webhooks/" in path:
            return  # the gateway and interactions are outside the limit
        if not (reservation and reservation.use()):
            is_reaction = "/reactions/" in path
            priority = Priority.REACTION if is_reaction else Priority.REPLY
            self._reactions_waiting += is_reaction
            try:
                await self._slots.acquire(max(priority, reservation.priority if reservation else 0))
            finally:
                self._reactions_waiting -= is_reaction
        request.holds_slot = True

    async def _after(self, _: object, request: SimpleNamespace, __: object) -> None:
        if vars(request).pop("holds_slot", False):
            asyncio.get_running_loop().call_later(self._held_seconds, self._slots.release)
