"""The real bot on SimCord, an in-memory Discord."""

from cardbot.client import BotFactory
from cardbot.config.settings import Settings
from cardbot.demo.browser import install_preview, play_in_browser
from cardbot.demo.room import open_room
from cardbot.demo.terminal import Terminal


async def play(settings: Settings, create_bot: BotFactory, *, browser: bool) -> None:
    if browser:
        install_preview()
    async with open_room(settings, create_bot) as room:
        await (play_in_browser(room) if browser else Terminal(room).play())
