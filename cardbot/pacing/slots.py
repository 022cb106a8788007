"""A semaphore whose waiters go in order of priority."""

import asyncio
import heapq
import itertools

_arrivals = itertools.count()


class Slots:
    def __init__(self, count: int) -> None:
        self._free = self._count = count
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []

    @property
    def is_idle(self) -> bool:
        return self._free == self._count

    async def acquire(self, priority: int) -> None:
        """The lowest `priority` goes first, and equals go in the order that they came."""
        if self._free:
            self._free -= 1
            return
        granted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(_arrivals), granted))
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():  # it came at the same moment
                self.release()
            raise

    def release(self) -> None:
        while self._waiting:
            if not (granted := heapq.heappop(self._waiting)[2]).done():
                granted.set_result(None)
                return
        self._free += 1
