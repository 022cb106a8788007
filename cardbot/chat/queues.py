"""Getting the chance to speak in a channel before making a move there.

discord.py does not return from a request that empties a channel's rate limit until the limit has
refilled. So whoever is next in the channel's queue can speak at once, and replies keep their order.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

from cardbot.chat.pacing import Pacer, Priority
from cardbot.chat.slots import Slots
from cardbot.errors import BusyError


class Queue(NamedTuple):
    channel_id: int
    edits: bool = False
    """Edits have a rate limit of their own."""


class Queues:
    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self._queues: dict[Queue, Slots] = {}
        self._waits: set[asyncio.Timeout] = set()
        self._stopped = False

    @asynccontextmanager
    async def front_of(
        self, queue: Queue, *, urgent: bool = False, paced: bool = True
    ) -> AsyncGenerator[Callable[[], None]]:
        """Wait for the front of `queue`, and if `paced` for a slot under the global limit too.

        Gives a function that lets the next in line go. Raises `BusyError` if the bot stops first.
        """
        if self._stopped:
            raise BusyError
        slots, at_front = self._queues.setdefault(queue, Slots(1)), False

        def leave() -> None:
            nonlocal at_front
            if at_front:
                at_front = False
                slots.release()
                if slots.is_idle:
                    del self._queues[queue]

        async with AsyncExitStack() as stack:
            stack.callback(leave)
            try:
                async with asyncio.timeout(None) as wait:
                    self._waits.add(wait)
                    stack.callback(self._waits.discard, wait)
                    await slots.acquire(not urgent)
                    at_front = True
                    if paced:
                        await stack.enter_async_context(self._pacer.reserved(Priority.REPLY))
                    self._waits.discard(wait)
            except TimeoutError:
                raise BusyError from None
            if self._stopped:  # in the same moment
                raise BusyError
            yield leave

    def stop(self) -> None:
        """Turn away all who wait, and all who come later."""
        self._stopped = True
        while self._waits:
            self._waits.pop().reschedule(0)
