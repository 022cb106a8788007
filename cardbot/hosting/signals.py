"""Stopping promptly and cleanly on SIGTERM or Ctrl-C."""

import asyncio
import os
import signal
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

_GRACE_SECONDS = 4


def run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Run `work`. A stop signal cancels it, so that its clean-up runs."""
    asyncio.run(_cancel_on_signal(work))


async def _cancel_on_signal(work: Coroutine[Any, Any, None]) -> None:
    loop, task = asyncio.get_running_loop(), asyncio.create_task(work)
    # A dead connection can hang the clean-up. Leaving without it loses nothing committed.
    watchdog = threading.Timer(_GRACE_SECONDS, os._exit, [0])
    watchdog.daemon = True

    def stop(*_: object) -> None:
        if not watchdog.is_alive():
            watchdog.start()
            loop.call_soon_threadsafe(task.cancel)

    # Not `loop.add_signal_handler`, which Windows lacks.
    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    with suppress(asyncio.CancelledError):
        await task
