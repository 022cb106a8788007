"""Where discord.py's sharded client needs help with a bad connection.

This is the one file that reaches into the library's internals. Tests over sockets cover each use,
and `pyproject.toml` holds the library to one minor version.
"""

# pyright: reportPrivateUsage=false

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any

import aiohttp
import discord
import yarl
from discord.ext import commands
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.shard import EventItem, EventType, Shard

from cardbot.backoff import wait_after

log = logging.getLogger(__name__)

# After these, the address given for resuming may itself be what is down.
_RESUME_ATTEMPTS = 6
_RESUME_SECONDS = 60
# A connection that is lost sooner than this counts as a failed try.
_STEADY_SECONDS = 30
# Invalid sequence, and session timed out. The library would resume, at once and without end.
_SESSION_ENDED = (4007, 4009)
_LOSSES = (
    OSError,
    aiohttp.ClientError,
    discord.ConnectionClosed,
    discord.GatewayNotFound,
    discord.HTTPException,
    ReconnectWebSocket,
)


class ReconnectingBot(commands.AutoShardedBot):
    before_new_session: Callable[[], Awaitable[object]] | None = None
    """Awaited for each session but the first. No socket is open yet, so it may take hours."""

    # The library's own, under the names that Python gives them.
    _AutoShardedClient__shards: dict[int, Shard]
    _AutoShardedClient__queue: asyncio.PriorityQueue[EventItem]

    async def fetch_gateway_terms(self) -> tuple[int, discord.SessionStartLimits]:
        """Return how many shards Discord advises, and how many sessions it still allows."""
        try:
            advised, _, limits = await self.http.get_bot_gateway()
        except discord.GatewayNotFound as error:
            if isinstance(error.__cause__, discord.HTTPException) and error.__cause__.status == 401:
                raise discord.LoginFailure from error
            raise
        return advised, discord.SessionStartLimits(**limits)

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        """The library would retry every five seconds without end, even after a refusal."""
        endings, failures = self._AutoShardedClient__queue, 0
        while endings.empty():  # or else a shard has been refused, and so would this one be
            try:
                socket = await self._start_session(shard_id, gateway, initial=initial)
            except _LOSSES as error:
                _raise_if_refused(error)
                failures += 1
                await _back_off("Cannot reach Discord's gateway.", failures)
            else:
                shard = _Shard(socket, self, endings.put_nowait)
                self._AutoShardedClient__shards[shard_id] = shard
                shard.launch()
                return

    @cached_property
    def _starting_session(self) -> asyncio.Lock:
        return asyncio.Lock()

    async def _start_session(
        self, shard_id: int, gateway: yarl.URL | None = None, *, initial: bool = False
    ) -> DiscordWebSocket:
        # One at a time, so that the wait in `before_identify_hook` keeps shards apart.
        async with self._starting_session:
            if self.before_new_session and not initial:
                await self.before_new_session()
            async with asyncio.timeout(self.shard_connect_timeout):
                return await DiscordWebSocket.from_client(
                    self, initial=initial, gateway=gateway, shard_id=shard_id
                )

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        if event_name == "shard_connect":
            self._drop_servers_left_meanwhile(args[0])
        super().dispatch(event_name, *args, **kwargs)

    def _drop_servers_left_meanwhile(self, shard_id: int) -> None:
        """A new session has just marked all its servers unavailable. Any others are left over."""
        for guild in self.guilds:
            if guild.shard_id == shard_id and not guild.unavailable:
                self._connection._remove_guild(guild)
                self.dispatch("guild_remove", guild)


class _Shard(Shard):
    """Reconnects in its own task, so that one shard's wait does not hold up another's resume.

    It also keeps trying to resume. After one failed try the library starts a new session, losing
    all that was said meanwhile.
    """

    def __init__(
        self, ws: DiscordWebSocket, bot: ReconnectingBot, end: Callable[[EventItem], None]
    ) -> None:
        super().__init__(ws, bot, end)
        self._bot = bot
        self._tries = self._failures = 0

    async def worker(self) -> None:
        try:
            while True:
                await self._listen()
                await self._come_back()
        except Exception as error:
            self._queue_put(EventItem(EventType.terminate, self, error))  # `connect` raises it

    async def _listen(self) -> None:
        began = time.monotonic()
        try:
            while True:
                await self.ws.poll_event()
        except _LOSSES as error:
            self._dispatch("disconnect")
            self._dispatch("shard_disconnect", self.id)
            _raise_if_refused(error)
        if time.monotonic() - began > _STEADY_SECONDS:
            self._tries = self._failures = 0

    async def _come_back(self) -> None:
        code = self.ws.socket.close_code
        ended = code in _SESSION_ENDED
        problem = f"Shard {self.id} lost its {'session' if ended else 'connection'} (code {code})."
        while True:
            if self._tries or ended:
                self._failures += 1
                await _back_off(problem, self._failures)
            resume = self.ws.session_id and not ended and self._tries <= _RESUME_ATTEMPTS
            self._tries += 1
            try:
                self.ws = await (self._resume() if resume else self._bot._start_session(self.id))
                return
            except _LOSSES as error:
                _raise_if_refused(error)
                problem = f"Shard {self.id} cannot reach Discord's gateway."

    async def _resume(self) -> DiscordWebSocket:
        async with asyncio.timeout(_RESUME_SECONDS):
            return await DiscordWebSocket.from_client(
                self._bot,
                resume=True,
                gateway=self.ws.gateway,
                shard_id=self.id,
                session=self.ws.session_id,
                sequence=self.ws.sequence,
            )


def _raise_if_refused(error: Exception) -> None:
    """Apart from a normal close, the library raises this only where a retry would fail again."""
    if isinstance(error, discord.ConnectionClosed) and error.code != 1000:
        raise discord.PrivilegedIntentsRequired(error.shard_id) if error.code == 4014 else error


async def _back_off(problem: str, failures: int) -> None:
    seconds = wait_after(failures)
    log.warning("%s Retrying in %d s.", problem, seconds)
    await asyncio.sleep(seconds)
