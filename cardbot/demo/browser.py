"""Playing the demo in SimCord's browser page."""

import asyncio
import importlib
import importlib.util
import subprocess
import sys
import threading
import webbrowser
from collections.abc import AsyncGenerator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

import simcord
from aiohttp import web

from cardbot.demo.room import Room
from cardbot.errors import SetupError
from cardbot.matches.showing.receipts import PAGE

_QUIET_SECONDS = 5
_PREVIEW_MODULES = ("markdown_it", "linkify_it", "regex", "av")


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


@asynccontextmanager
async def serve_verify_page() -> AsyncGenerator[str]:
    """Serve it to this machine alone, and give its address."""

    async def page(_: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGE)

    app = web.Application()
    app.router.add_get(f"/{PAGE.name}", page)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/{PAGE.name}"
    finally:
        await runner.cleanup()


async def play_in_browser(room: Room) -> None:
    env = room.env
    room.player("carol")  # some of a table shows only with three
    await env.settle()
    async with env.preview(
        room.channel, viewers=list(room.players.values()), layout="channel"
    ) as page:
        print(f"The table is at {page.url}\nType {room.prefix}deal 5 there. Ctrl-C ends the demo.")
        threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
        closed, turn = asyncio.create_task(page.wait_closed()), _take_turns_with(page)
        while not closed.done():
            requests = len(env.http_requests)
            await asyncio.wait([closed], timeout=_QUIET_SECONDS)
            # SimCord does one thing at a time, so its clock is moved only while nobody is playing.
            if len(env.http_requests) == requests and not closed.done():
                async with turn:
                    await _move_clock(env, page)


async def _move_clock(env: simcord.Env, page: "simcord.Preview") -> None:
    requests = len(env.http_requests)
    with suppress(simcord.SetupError):  # the page has been closed
        await env.advance_time(_QUIET_SECONDS)
        # A needless refresh would lose a click that is on its way.
        if len(env.http_requests) > requests:
            await page.refresh()


def _take_turns_with(page: "simcord.Preview") -> asyncio.Lock:
    """Make clicks wait for a lock. SimCord refuses one while busy, which freezes the page."""
    turn, act = asyncio.Lock(), page._action  # pyright: ignore[reportPrivateUsage]

    async def act_in_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with turn:
            return await act(context_id, body)

    page._action = act_in_turn  # pyright: ignore[reportPrivateUsage]
    return turn
