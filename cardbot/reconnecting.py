"""Where discord.py's sharded client needs help with a bad connection or a great deal of traffic.

This is the one file that reaches into the library's internals. Tests over sockets and the
benchmark cover each use, and `pyproject.toml` holds the library to one minor version.
"""

# pyright: reportPrivateUsage=false

import asyncio
import logging
import time
from collections.abc import Iterator
from typing import Any

import yarl
from discord.ext import commands
from discord.gateway import ReconnectWebSocket
from discord.http import HTTPClient
from discord.shard import Shard

log = logging.getLogger(__name__)

# Slow enough to stay under the 1,000 connections a day at which Discord resets the token.
LONGEST_WAIT_SECONDS = 120
# After these, the address given for resuming may itself be what is down.
_RESUME_ATTEMPTS = 6


def growing_waits() -> Iterator[int]:
    wait = 1
    while True:
        yield wait
        wait = min(2 * wait, LONGEST_WAIT_SECONDS)


class ReconnectingBot(commands.AutoShardedBot):
    _launching = False

    async def login(self, token: str) -> None:
        _sweep_rate_limits_less_often(self.http)
        await super().login(token)

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        """Back off. The library retries by calling this again, every five seconds, without end."""
        if self._launching:
            return
        self._launching = True
        for wait in growing_waits():
            await super().launch_shard(gateway, shard_id, initial=initial)
            if shard := self.get_shard(shard_id):
                _keep_resuming(shard._parent)
                break
            log.warning("Cannot reach Discord's gateway. Retrying in %d s.", wait)
            await asyncio.sleep(wait)
        self._launching = False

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


def _keep_resuming(shard: Shard) -> None:
    """After one failed try the library starts a new session, losing all that was said meanwhile."""
    start_afresh = shard.reconnect
    dropped, attempts = shard.ws, 0

    async def reconnect() -> None:
        nonlocal dropped, attempts
        attempts = attempts + 1 if shard.ws is dropped else 1
        dropped = shard.ws
        if shard.ws.session_id and attempts <= _RESUME_ATTEMPTS:
            await shard.reidentify(ReconnectWebSocket(shard.id, resume=True))
        else:
            await start_afresh()

    shard.reconnect = reconnect


def _sweep_rate_limits_less_often(http: HTTPClient) -> None:
    """The library scans every rate limit it knows whenever it meets a channel that is new to it."""
    sweep, due = http._try_clear_expired_ratelimits, 0.0

    def sweep_if_due() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + 60
            sweep()

    http._try_clear_expired_ratelimits = sweep_if_due
