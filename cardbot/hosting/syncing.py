"""Telling Discord about the slash commands, only when they have changed."""

import hashlib
import json
import logging

from discord.ext import commands

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.errors import StoreUnavailableError
from cardbot.storage import bookkeeping
from cardbot.storage.store import Store

log = logging.getLogger(__name__)


async def sync_if_changed(bot: commands.AutoShardedBot, store: Store) -> bool:
    """Return whether Discord now has the current commands."""
    payloads = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    payloads.sort(key=lambda payload: payload["name"])
    digest = hashlib.sha256(json.dumps(payloads, sort_keys=True).encode()).hexdigest()
    name = f"commands:{bot.application_id}"
    try:
        if await store.read(bookkeeping.get, name) != digest:
            await bot.tree.sync()
            log.info("Synced %d slash commands.", len(payloads))
            await store.write(bookkeeping.put, name, digest)
    except (StoreUnavailableError, *REQUEST_ERRORS) as error:
        log.warning("Could not sync the slash commands; will try again later: %s", error)
        return False
    return True
