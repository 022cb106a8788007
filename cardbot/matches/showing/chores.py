"""Work on a table that nobody is waiting for, and that is tried again if it fails."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

import discord

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.errors import RefusalError, StoreUnavailableError

log = logging.getLogger(__name__)

# The waits between them double, and come to about an hour.
_TRIES = 12


class _Waiting(NamedTuple):
    until: float = 0
    failures: int = 0


class Chores:
    def __init__(self, work: Callable[[int], Awaitable[None]]) -> None:
        """`work` is given a table's ID, and must do no harm if it has been done already."""
        self._work = work
        self._waiting: dict[int, _Waiting] = {}
        self._running: dict[int, asyncio.Task[None]] = {}

    def add(self, match_id: int, after_seconds: float = 0) -> None:
        self._waiting[match_id] = _Waiting(time.monotonic() + after_seconds)

    def discard(self, match_id: int) -> None:
        self._waiting.pop(match_id, None)

    def start_due(self) -> None:
        moment = time.monotonic()
        for match_id, (until, failures) in list(self._waiting.items()):
            if until <= moment and match_id not in self._running:
                del self._waiting[match_id]
                self._running[match_id] = asyncio.create_task(self._run(match_id, failures))

    def stop(self) -> None:
        for task in self._running.values():
            task.cancel()

    async def attempt(self, match_id: int, work: Awaitable[None], failures: int = 0) -> None:
        """Do the chore now, in some other way. If that fails, it is tried again as usual."""
        try:
            await work
        except RefusalError:
            pass  # the table has closed
        except (discord.Forbidden, discord.NotFound) as error:  # asking again would risk a ban
            self.discard(match_id)
            log.warning("Discord refused a table's message: %s", error)
        except (*REQUEST_ERRORS, StoreUnavailableError) as error:
            if not failures:
                log.warning("Could not show a table, and will try again: %s", error)
            if failures < _TRIES:
                self._waiting[match_id] = _Waiting(time.monotonic() + 2**failures, failures + 1)

    async def _run(self, match_id: int, failures: int) -> None:
        try:
            await self.attempt(match_id, self._work(match_id), failures)
        except Exception:
            log.exception("Could not show a table.")
        finally:
            del self._running[match_id]
