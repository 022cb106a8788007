"""Playing the demo in SimCord's browser page."""

import asyncio
import importlib
import importlib.util
import subprocess
import sys
import threading
import webbrowser
from contextlib import suppress

import simcord

from cardbot.demo.room import Room
from cardbot.errors import SetupError

_PREVIEW_MODULES = ("markdown_it", "linkify_it", "regex", "PIL", "av")


def install_preview() -> None:
    """Install SimCord's browser extra if it is missing. It is too large to install for everyone."""
    if all(importlib.util.find_spec(module) for module in _PREVIEW_MODULES):
        return
    requirement = f"simcord[preview]=={simcord.__version__}"
    if sys.prefix != sys.base_prefix:  # never change the system's own Python unasked
        print(f"Installing {requirement}. This happens once.")
        if subprocess.call([sys.executable, "-m", "pip", "install", "--quiet", requirement]) == 0:
            importlib.invalidate_caches()
            return
    raise SetupError(f'The browser demo needs one more package: pip install "{requirement}"')


async def play_in_browser(room: Room) -> None:
    env = room.env
    async with env.preview(
        room.channel, viewers=list(room.players.values()), layout="channel"
    ) as page:
        print(f"The table is at {page.url}\nType {room.prefix}deal 5 there. Ctrl-C ends the demo.")
        threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
        closed = asyncio.create_task(page.wait_closed())
        while not (await asyncio.wait([closed], timeout=1))[0]:
            # SimCord refuses while it is serving a click; the next second will do.
            with suppress(simcord.SetupError):
                requests = len(env.http_requests)
                await env.advance_time(1)
                # A needless refresh would lose a click that is on its way.
                if len(env.http_requests) > requests:
                    await page.refresh()
