"""`/healthz`, for a monitor or a container runtime."""

import logging
from collections.abc import AsyncGenerator, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from cardbot.client import Cardbot
from cardbot.errors import SetupError, StoreUnavailableError
from cardbot.storage import bookkeeping

log = logging.getLogger(__name__)


@asynccontextmanager
async def served(
    host: str, port: int, current_bot: Callable[[], Cardbot | None]
) -> AsyncGenerator[None]:
    async def answer(_: web.Request) -> web.Response:
        problem = await _problem(current_bot())
        return web.Response(status=503 if problem else 200, text=f"{problem or 'ok'}\n")

    app = web.Application()
    app.router.add_get("/healthz", answer)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await _listen(runner, host, port)
        yield
    finally:
        await runner.cleanup()


async def _problem(bot: Cardbot | None) -> str | None:
    if bot is None or not bot.is_online():
        return "not connected to Discord"
    try:
        await bot.store.write(bookkeeping.touch)  # a locked or full database can still be read
    except StoreUnavailableError:
        return "the database is not answering"
    return None


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise SetupError(
            f"Cannot serve /healthz on port {port}: {error.strerror}. "
            "Choose another HEALTH_PORT or HEALTH_HOST."
        ) from None
    log.info("Serving /healthz on %s, port %d.", host, port)
