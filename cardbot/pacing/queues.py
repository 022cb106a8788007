"""Getting the chance to speak in a channel before making a move there.

discord.py does not return from a request that empties a channel's rate limit until the limit has
refilled. So whoever is next in the channel's queue can speak at once, and replies keep their order.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardbot.errors import BusyError
from cardbot.pacing.pacer import Pacer, Priority, Reservation
from cardbot.pacing.slots import Slots


class Queue(NamedTuple):
    channel_id: int
    edits: bool = False
    """Edits have a rate limit of their own."""


class QueueLease:
    """The front of a queue, and perhaps a slot under the global limit."""

    def __init__(self, release: Callable[[], None]) -> None:
        self._release: Callable[[], None] | None = release
        self.reservation: Reservation | None = None

    def let_next_go(self) -> None:
        if release := self._release:
            self._release = None
            release()

    def give_up(self) -> None:
        if self.reservation:
            self.reservation.end()
        self.let_next_go()


class Queues:
    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self._queues: dict[Queue, Slots] = {}
        self._waits: set[asyncio.Timeout] = set()
        self._stopped = False

    async def reach_front(self, queue: Queue, *, urgent: bool, paced: bool) -> QueueLease:
        """Wait for the front of `queue`, and if `paced` for a slot under the global limit too.

        The same task must give the lease up. Raises `BusyError` if the bot stops first.
        """
        if self._stopped:
            raise BusyError
        wait = asyncio.timeout(None)
        try:
            async with wait:
                self._waits.add(wait)
                lease = await self._wait(queue, urgent, paced)
        except TimeoutError:
            raise BusyError from None
        finally:
            self._waits.discard(wait)
        if self._stopped:  # in the same moment
            lease.give_up()
            raise BusyError
        return lease

    def stop(self) -> None:
        """Turn away all who wait, and all who come later."""
        self._stopped = True
        while self._waits:
            self._waits.pop().reschedule(0)

    async def _wait(self, queue: Queue, urgent: bool, paced: bool) -> QueueLease:
        await self._queues.setdefault(queue, Slots(1)).acquire(not urgent)
        lease = QueueLease(partial(self._release, queue))
        if paced:
            try:
                lease.reservation = await self._pacer.reserve(Priority.REPLY)
            except asyncio.CancelledError:
                lease.give_up()
                raise
        return lease

    def _release(self, queue: Queue) -> None:
        slots = self._queues[queue]
        slots.release()
        if slots.is_idle:
            del self._queues[queue]
