"""Running the bot against Discord."""

import logging
from contextlib import closing

from cardbot.client import BotFactory
from cardbot.errors import SetupError
from cardbot.login import fetch_application
from cardbot.settings import NO_TOKEN, Settings
from cardbot.storage.opening import open_database
from cardbot.storage.store import Store

log = logging.getLogger(__name__)


async def run(settings: Settings, create_bot: BotFactory) -> None:
    token = settings.discord_token
    if token is None:
        raise SetupError(f"{NO_TOKEN}\nTo play without Discord, add `demo` to the command.")
    with closing(Store(open_database(settings.database_url))) as store:
        application = await fetch_application(token)
        log.info("Logged in as %s. Invite link: %s", application.bot_name, application.invite_link)
        if not application.message_content:
            log.warning(application.intent_advice)
        async with create_bot(settings, store, message_content=application.message_content) as bot:
            await bot.start(token)
