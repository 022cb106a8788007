"""The event loop's way into the database: one transaction, one hop to a worker thread."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from cardbot.config.database_urls import describe, sqlite_file
from cardbot.errors import CommitUnknownError, StoreUnavailableError
from cardbot.storage import bookkeeping
from cardbot.storage.engines import POSTGRES_CONNECTIONS, is_outage, transaction
from cardbot.storage.scrubbing import Scrubber

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# Together these leave time to reply within two seconds of the database's last answer.
_PATIENCE_SECONDS = 1.3
_COMMIT_SECONDS = 0.4
# How long a write waits for a scrub, holding up the reads behind it.
_TURN_SECONDS = 1


class Store:
    """Runs functions of a connection. Any call may raise `StoreUnavailableError`."""

    def __init__(self, engine: Engine) -> None:
        self.name = describe(engine.url)
        self._engine = engine
        self._is_sqlite = sqlite_file(engine.url) is not None
        threads = 1 if self._is_sqlite else POSTGRES_CONNECTIONS
        self._workers = ThreadPoolExecutor(threads, thread_name_prefix="store")
        self._failing = False
        self._answered_at = 0.0
        # SQLite up to 3.51.2 can corrupt its log if one connection checkpoints as another writes.
        self._writing = threading.Lock()
        self._scrubber = Scrubber(engine, self._writing)
        # On a thread of its own, a rebuild holds up no reader.
        self._scrubbing = ThreadPoolExecutor(1, thread_name_prefix="scrub")

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(lambda c: work(c, *args, **kwargs), False, _PATIENCE_SECONDS)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(lambda c: work(c, *args, **kwargs), True, _PATIENCE_SECONDS)

    async def read_in_bulk(self, work: Callable[[Connection], T]) -> T:
        """Like `read`, with no time limit, for when no player is waiting."""
        return await self._run(work, False, None)

    async def maintain(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `write`, with no time limit."""
        return await self._run(lambda c: work(c, *args, **kwargs), True, None)

    async def scrub(self) -> None:
        """Clear erased rows from SQLite's files. Call it every minute, as some of it may wait."""
        if self._is_sqlite:
            loop = asyncio.get_running_loop()
            await loop.run_in_executor(self._scrubbing, self._scrubber.scrub_if_due)

    def close(self) -> None:
        self._scrubber.give_way()
        self._scrubbing.shutdown()
        self._workers.shutdown()
        self._engine.dispose()

    async def _run(self, work: Callable[[Connection], T], write: bool, patience: float | None) -> T:
        if patience is not None:
            self._scrubber.give_way()
        # Whoever takes this first decides: the worker to commit, or the caller to give up.
        # So a change reported as failed cannot land later.
        verdict = threading.Lock()
        may_end_outage = write and self._failing

        def run() -> T:
            if not verdict.locked():
                turn = self._turn_to_write() if write and self._is_sqlite else nullcontext()
                with turn, transaction(self._engine, write=write) as connection:
                    result = work(connection)
                    if may_end_outage:  # a full disk takes a write that changes nothing
                        bookkeeping.touch(connection)
                    if verdict.acquire(blocking=False):
                        return result
                    connection.rollback()
            raise StoreUnavailableError

        job = asyncio.get_running_loop().run_in_executor(self._workers, run)
        await asyncio.wait([job], timeout=patience)
        # In a crowd the queue is long, which is no outage so long as it moves.
        while patience and not job.done() and time.monotonic() < self._answered_at + patience:
            await asyncio.wait([job], timeout=self._answered_at + patience - time.monotonic())
        committing = not verdict.acquire(blocking=False)
        if committing and not job.done():
            await asyncio.wait([job], timeout=_COMMIT_SECONDS)
        if job.cancel():
            raise self._outage("it did not answer in time", unsure=write and committing)
        try:
            result = job.result()
        except DBAPIError as error:
            if not is_outage(error):
                raise
            unsure = write and committing and error.connection_invalidated
            raise self._outage(str(error.orig), unsure=unsure) from error
        self._answered_at = time.monotonic()
        if may_end_outage and self._failing:
            self._failing = False
            log.info("The database %s is back.", self.name)
        return result

    @contextmanager
    def _turn_to_write(self) -> Generator[None]:
        if not self._writing.acquire(timeout=_TURN_SECONDS):
            raise self._outage("it is being rebuilt after an erasure", unsure=False)
        try:
            yield
        finally:
            self._writing.release()

    def _outage(self, cause: str, *, unsure: bool) -> StoreUnavailableError:
        problem = f"The database {self.name} is unavailable: {cause.partition(chr(10))[0]}."
        if not self._failing:
            self._failing = True
            log.warning("%s Carrying on without it until it is back.", problem)
        return CommitUnknownError(problem) if unsure else StoreUnavailableError(problem)
