"""The real bot on SimCord, an in-memory Discord."""

from dataclasses import replace

from cardbot.client import BotFactory
from cardbot.config.settings import Settings
from cardbot.demo.browser import install_preview, play_in_browser, serve_verify_page
from cardbot.demo.room import open_room
from cardbot.demo.terminal import Terminal


async def play(settings: Settings, create_bot: BotFactory, *, browser: bool) -> None:
    if not browser:
        # A terminal shows no picture, so its tables must say everything.
        in_text = replace(settings, verify_url=None, card_pictures=False)
        async with open_room(in_text, create_bot) as room:
            await Terminal(room).play()
        return
    install_preview()
    async with (
        serve_verify_page() as address,
        open_room(replace(settings, verify_url=address), create_bot) as room,
    ):
        await play_in_browser(room)
