"""Telling Discord about the slash commands, only when they have changed."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Mapping

import discord
from discord import app_commands
from discord.ext import commands

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.errors import StoreUnavailableError
from cardbot.storage import bookkeeping
from cardbot.storage.store import Store
from cardbot.wording import Language
from cardbot.wording.languages import Languages

log = logging.getLogger(__name__)


_LONGEST_DESCRIPTION = 100


class _Descriptions(app_commands.Translator):
    """Names stay as they are."""

    def __init__(self, known: Languages, languages: Mapping[str, Language]) -> None:
        self._by_locale = {
            locale: languages.get(known.with_code(locale.value) or "") for locale in discord.Locale
        }

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        language, text = self._by_locale.get(locale), string.extras.get("text")
        worded = language.word_within(text, _LONGEST_DESCRIPTION) if language and text else None
        return None if worded == string.message else worded


async def sync_if_changed(
    bot: commands.AutoShardedBot, store: Store, known: Languages, *, translated: bool
) -> bool:
    """Return whether Discord now has the current commands."""
    _offer_supported_installs(bot)
    payloads = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    payloads.sort(key=lambda payload: payload["name"])
    files = known.files if translated else {}
    # The files stand for their translations, which are slow to read, and large to keep.
    hashed = hashlib.sha256(json.dumps([payloads, [*files]], sort_keys=True).encode())
    for path in files.values():
        hashed.update(path.read_bytes())
    digest = hashed.hexdigest()
    name = f"commands:{bot.application_id}"
    try:
        if await store.read(bookkeeping.get, name) != digest:
            languages = {code: await asyncio.to_thread(known.read, code) for code in files}
            await bot.tree.set_translator(_Descriptions(known, languages) if files else None)
            await bot.tree.sync()
            log.info("Synced %d slash commands.", len(payloads))
            await store.write(bookkeeping.put, name, digest)
    except (StoreUnavailableError, *REQUEST_ERRORS) as error:
        log.warning("Could not sync the slash commands; will try again later: %s", error)
        return False
    finally:
        await bot.tree.set_translator(None)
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
