"""Telling Discord about the slash commands, only when they have changed."""

import hashlib
import json
import logging

from discord import app_commands
from discord.ext import commands

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.errors import StoreUnavailableError
from cardbot.storage import bookkeeping
from cardbot.storage.store import Store

log = logging.getLogger(__name__)


async def sync_if_changed(bot: commands.AutoShardedBot, store: Store) -> bool:
    """Return whether Discord now has the current commands."""
    _offer_supported_installs(bot)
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


def _offer_supported_installs(bot: commands.AutoShardedBot) -> None:
    """Discord refuses every command if one lists an install that the application has turned off."""
    guild = bool(bot.application and bot.application.guild_integration_config)
    user = bool(bot.application and bot.application.user_integration_config)
    if guild or user:  # with neither, Discord has not said
        bot.tree.allowed_installs = app_commands.AppInstallationType(guild=guild, user=user)
        # Only a user install reaches other people's DMs.
        bot.tree.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=user
        )
