"""The computer's moves, and replays. Whatever takes long is done in a worker process."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from cardbot.matches import events, worker
from cardbot.matches.table import GameTable
from cardbot.storage.matches import StoredMatch
from cardcore import daily
from cardcore.games.catalog import edition
from cardcore.games.hints import Hint
from cardcore.shuffling import chance_for_move

log = logging.getLogger(__name__)

T = TypeVar("T")
NewPool = Callable[[], Executor]

_MOST_WORKERS = 4
_TRIES = 3
# So few moves replay within a few milliseconds.
_SHORT_MATCH = 60


def process_pool() -> Executor:
    """Its workers start as they are needed, and the same way everywhere as on Windows."""
    count = min(os.cpu_count() or 1, _MOST_WORKERS)
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), worker.start)


class Computer:
    def __init__(self, new_pool: NewPool) -> None:
        self._new_pool = new_pool
        self._pools: dict[str, Executor] = {}

    async def next_move(self, table: GameTable) -> events.ClockMove | events.ComputerMove | None:
        """Return the move that the clock or the computer is to make now, if either is."""
        if (match := table.match) is None:
            return None
        rules = edition(table.game, table.version)
        if table.out_of_time:
            safe_moves = partial(match.safe_moves_of, table.out_of_time[0])
            is_long = "clock" in rules.searches
            return events.ClockMove(await self._run(table.game, safe_moves, is_long=is_long))
        if (seat := table.computers_turn) is None:
            return None
        if len(legal := match.legal_moves_of(seat)) == 1:
            return events.ComputerMove(legal[0])
        level = "hard" if table.seats[seat].was_a_person else table.level
        rng = chance_for_move(table.seed, len(table.moves))
        advise, is_long = (
            partial(rules.advise, match.seen_by(seat), rng, level),
            level in rules.searches,
        )
        return events.ComputerMove(await self._run(table.game, advise, is_long=is_long))

    async def par(self, seed: bytes, version: int) -> tuple[tuple[str, ...], int]:
        """Return the moves and the score that set a daily deal's par."""
        return await self._run(daily.GAME, partial(daily.play_par, seed, version), is_long=True)

    async def replayed(self, stored: StoredMatch) -> GameTable:
        table = GameTable.without_match(stored)
        if not table.started:
            return table
        work = partial(worker.replay, table.dealt(), table.moves)
        is_long = len(table.moves) > _SHORT_MATCH
        return table.with_replay(*await self._run("replays", work, is_long=is_long))

    async def hint(self, table: GameTable, seat: int) -> Hint:
        """Return the hard computer's move for a seat, which is the same however often asked."""
        assert table.match
        rules, rng = (
            edition(table.game, table.version),
            chance_for_move(table.seed, len(table.moves)),
        )
        work = partial(rules.hint, table.match.seen_by(seat), rng)
        return await self._run(table.game, work, is_long="hard" in rules.searches)

    def stop(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)

    async def _run(self, queue: str, work: Callable[[], T], *, is_long: bool) -> T:
        """Long work waits only behind that of the same `queue`, which has a pool of its own."""
        if not is_long:
            return work()
        for _ in range(_TRIES - 1):
            with suppress(BrokenExecutor):
                return await self._in_pool(queue, work)
        return await self._in_pool(queue, work)

    async def _in_pool(self, queue: str, work: Callable[[], T]) -> T:
        pool = self._pools.get(queue) or self._pools.setdefault(queue, self._new_pool())
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work)
        except BrokenExecutor:
            if self._pools.get(queue) is pool:
                log.warning("One of the computer's workers died, so I am starting another.")
                del self._pools[queue]
            raise
