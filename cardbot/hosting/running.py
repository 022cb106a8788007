"""Running the bot against Discord, and keeping it running."""

import asyncio
import gc
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing, suppress
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import discord

from cardbot.backoff import LONGEST_WAIT_SECONDS, wait_after
from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.client import BotFactory, Cardbot
from cardbot.config.database_urls import sqlite_file
from cardbot.config.settings import Settings, no_token
from cardbot.errors import SetupError, StoreUnavailableError
from cardbot.hosting.login import REFUSED_TOKEN, fetch_application
from cardbot.hosting.sessions import wait_for_session
from cardbot.storage import bookkeeping, heartbeats
from cardbot.storage.opening import open_database
from cardbot.storage.shard_locks import ShardLocks, lock_shards
from cardbot.storage.snapshots import remove_old_copies
from cardbot.storage.store import Store

log = logging.getLogger(__name__)

T = TypeVar("T")

# Discord lets a bot start one gateway session in this long.
_IDENTIFY_SECONDS = 5
_RENEW_SECONDS = 5
_TIDY_SECONDS = 3600
_DISCORD_TROUBLE = (
    *REQUEST_ERRORS,
    discord.ConnectionClosed,
    discord.GatewayNotFound,
    discord.PrivilegedIntentsRequired,
)
_TOO_FEW_SHARDS = "Discord refused the shard settings. Raise SHARD_COUNT, or leave it unset."
_FATAL_CLOSE_CODES = {
    4004: REFUSED_TOKEN,
    4010: _TOO_FEW_SHARDS,
    4011: _TOO_FEW_SHARDS,
    4012: "Discord refused this version of its gateway API (close code 4012). Upgrade Cardbot.",
    4013: "Discord refused the bot's intents as invalid (close code 4013). Upgrade Cardbot.",
}


async def run(settings: Settings, create_bot: BotFactory) -> None:
    token, url = settings.discord_token, settings.database_url
    if token is None:
        raise SetupError(
            f"{no_token(Path.cwd())}\nTo play without Discord, add `demo` to the command."
        )
    async with AsyncExitStack() as stack:
        # Locked first, so that a second copy never migrates the database under the first.
        locks = await _persist(lambda: asyncio.to_thread(lock_shards, url, settings.shards))
        stack.callback(locks.release)
        bot: Cardbot | None = None
        if settings.health_port:
            from cardbot.hosting import health  # here, because the web server costs memory

            await stack.enter_async_context(
                health.served(settings.health_host, settings.health_port, lambda: bot)
            )
        engine = await _persist(lambda: asyncio.to_thread(open_database, url))
        store = stack.enter_context(closing(Store(engine)))

        async def connect() -> None:
            nonlocal bot
            content = await _log_in(token)
            async with create_bot(settings, store, message_content=content) as bot:
                if settings.shard_ids:  # other processes are connecting too
                    bot.before_identify_hook = partial(_wait_to_identify, store)
                bot.add_listener(_freeze_start_up, "on_ready")
                await bot.login(token)
                bot.before_new_session = partial(wait_for_session, bot)
                advised = await wait_for_session(bot)
                bot.shard_count = settings.shard_count or advised  # or the library would ask again
                await bot.connect()

        work = [_persist(connect), _keep(locks), _heartbeat(store, settings, lambda: bot)]
        if file := sqlite_file(engine.url):
            work.append(_tidy_copies(file))
        await _until_one_ends(*work)


async def _wait_to_identify(store: Store, shard_id: int | None, *, initial: bool = False) -> None:
    wait = _IDENTIFY_SECONDS
    with suppress(StoreUnavailableError):
        wait = await store.write(bookkeeping.book_slot, "identify", _IDENTIFY_SECONDS)
    await asyncio.sleep(wait)


async def _freeze_start_up() -> None:
    _freeze_once()  # a full garbage collection of what start-up made would stall the loop


_freeze_once = cache(gc.freeze)  # what is frozen is never collected, so a second time would leak


async def _log_in(token: str) -> bool:
    """Return whether the bot may ask for the Message Content intent."""
    application = await fetch_application(token)
    log.info("Logged in as %s. Invite link: %s", application.bot_name, application.invite_link)
    if not application.message_content:
        log.warning(application.intent_advice)
    return application.message_content


async def _persist(attempt: Callable[[], Awaitable[T]]) -> T:
    """Try until it works, waiting longer each time. Only a `SetupError` or a bug ends it."""
    failures = 0
    while True:
        began = time.monotonic()
        try:
            return await attempt()
        except StoreUnavailableError as error:
            problem = str(error)
        except discord.LoginFailure:
            raise SetupError(REFUSED_TOKEN) from None
        except _DISCORD_TROUBLE as error:
            if isinstance(error, discord.ConnectionClosed) and error.code in _FATAL_CLOSE_CODES:
                raise SetupError(_FATAL_CLOSE_CODES[error.code]) from None
            problem = f"Cannot reach Discord: {str(error) or type(error).__name__}."
        if time.monotonic() - began > LONGEST_WAIT_SECONDS:
            failures = 0  # it had been running well
        failures += 1
        wait = wait_after(failures)
        log.warning("%s Retrying in %d s.", problem, wait)
        await asyncio.sleep(wait)


async def _keep(locks: ShardLocks) -> None:
    while True:
        await asyncio.sleep(_RENEW_SECONDS)
        await asyncio.to_thread(locks.renew)


async def _heartbeat(
    store: Store, settings: Settings, current_bot: Callable[[], Cardbot | None]
) -> None:
    while True:
        wait = 1
        if (bot := current_bot()) and bot.is_online():
            with suppress(StoreUnavailableError):
                await store.maintain(heartbeats.beat, settings.shards)
            wait = heartbeats.EVERY_SECONDS
        await asyncio.sleep(wait)


async def _tidy_copies(file: Path) -> None:
    while True:
        await asyncio.to_thread(remove_old_copies, file)
        await asyncio.sleep(_TIDY_SECONDS)


async def _until_one_ends(*work: Awaitable[None]) -> None:
    tasks = [asyncio.ensure_future(part) for part in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        # Repeated, because a cancellation that comes during a reconnection can be swallowed.
        while running := [task for task in tasks if task.cancel()]:
            await asyncio.wait(running, timeout=3)
