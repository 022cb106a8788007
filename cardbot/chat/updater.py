"""Keeping messages up to date: one writer to each, and another try after a failure."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple

import discord
from discord.ext import tasks

from cardbot.backoff import wait_after
from cardbot.chat.channels import REQUEST_ERRORS, Channel
from cardbot.chat.recent_messages import BURIED_UNDER, RecentMessages
from cardbot.chat.replies import Reply
from cardbot.clock import now
from cardbot.errors import RefusalError, StoreUnavailableError
from cardbot.locks import Locks
from cardbot.pacing.pacer import Pacer, Priority

log = logging.getLogger(__name__)

Update = Callable[[], Awaitable[None]]
"""Shows whatever is newest when it runs, and so does no harm if that is on show already."""

# The waits between them come to about an hour.
_TRIES = 36
# Each draws a picture, which takes turns with the event loop, so they must not all start together.
_UNASKED_AT_ONCE = 6
# Discord rations edits to a message over an hour old, and discord.py waits for the ration.
_EDITABLE_SECONDS = 55 * 60
_TOO_MANY_OLD_EDITS = 30046


class _Pending(NamedTuple):
    update: Update
    due: float
    failures: int = 0


class Updater:
    """Each message has a key, such as `("table", 12)`, and at most one update pending."""

    def __init__(self, pacer: Pacer, is_ready: Callable[[], bool]) -> None:
        self.recent, self.writers = RecentMessages(), Locks()
        self._pacer, self._is_ready = pacer, is_ready
        self._pending: dict[Hashable, _Pending] = {}
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._unasked = asyncio.Semaphore(_UNASKED_AT_ONCE)

    async def now(self, key: Hashable, update: Update, failures: int = 0) -> None:
        """What fails is tried again later, unless Discord has refused it."""
        try:
            await update()
        except RefusalError:
            pass  # what it showed has closed
        except (discord.Forbidden, discord.NotFound) as error:  # asking again would risk a ban
            self.cancel(key)
            log.warning("Discord refused a change to a message: %s", error)
        except (*REQUEST_ERRORS, StoreUnavailableError) as error:
            if not failures:
                log.warning("Could not update a message, and will try again: %s", error)
            if failures < _TRIES:
                due = time.monotonic() + wait_after(failures + 1)
                self._pending[key] = _Pending(update, due, failures + 1)

    def soon(self, key: Hashable, update: Update, after_seconds: float = 0) -> None:
        self._pending[key] = _Pending(update, time.monotonic() + after_seconds)

    def cancel(self, key: Hashable) -> None:
        self._pending.pop(key, None)

    @tasks.loop(seconds=1)
    async def _start_due(self) -> None:
        if not self._is_ready():  # until then, no channel is known to take edits
            return
        moment = time.monotonic()
        for key, pending in list(self._pending.items()):
            if pending.due <= moment and key not in self._running:
                del self._pending[key]
                self._running[key] = asyncio.create_task(self._run(key, pending))

    def start(self) -> None:
        self._start_due.start()

    def stop(self) -> None:
        self._start_due.cancel()
        for task in self._running.values():
            task.cancel()

    @asynccontextmanager
    async def giving_way(self) -> AsyncGenerator[None]:
        """Goes round an update that nobody is waiting for, so that players' replies go first."""
        async with self._unasked, self._pacer.reserved(Priority.TIDYING):
            yield

    async def put(
        self, channel: Channel, message_id: int, reply: Reply, buried_under: int = BURIED_UNDER
    ) -> int | None:
        """Edit a message, or post it anew if it is old, buried or gone. Return where it now is.

        Store a new ID, and only then `delete` the old one. Give `reply` a nonce.
        """
        may_post = channel.permissions.send_messages
        is_buried = self.recent.is_buried(channel.id, message_id, buried_under)
        moves = may_post and (is_buried or is_old(message_id))
        if not moves and await edited(channel, message_id, reply):
            return message_id
        return await channel.post(reply) if may_post else None

    async def delete(self, channel: Channel, message_id: int) -> None:
        await self.now(("delete", message_id), partial(_delete, channel, message_id))

    def delete_soon(self, channel: Channel, message_id: int) -> None:
        """For a message whose press has still to be answered."""
        self.soon(("delete", message_id), partial(_delete, channel, message_id), after_seconds=1)

    async def _run(self, key: Hashable, pending: _Pending) -> None:
        try:
            await self.now(key, pending.update, pending.failures)
        except Exception:
            log.exception("Could not update a message.")
        finally:
            del self._running[key]


def is_old(message_id: int) -> bool:
    return now() - discord.utils.snowflake_time(message_id).timestamp() > _EDITABLE_SECONDS


async def edited(channel: Channel, message_id: int, reply: Reply) -> bool:
    """Return false if the message has gone, or Discord takes no more edits to it."""
    try:
        await channel.edit(message_id, reply)
    except discord.HTTPException as error:
        if not (isinstance(error, discord.NotFound) or error.code == _TOO_MANY_OLD_EDITS):
            raise
        return False
    return True


async def _delete(channel: Channel, message_id: int) -> None:
    with suppress(discord.NotFound):
        await channel.message(message_id).delete()
