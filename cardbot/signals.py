"""Stopping promptly and cleanly on SIGTERM or Ctrl-C."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

_GRACE_SECONDS = 4


def run_until_stopped(work: Coroutine[Any, Any, None], *, fast_loop: bool = False) -> None:
    """Run `work`. A stop signal cancels it, so that its clean-up runs.

    `fast_loop` uses uvloop where there is one. SimCord cannot run on it.
    """
    with asyncio.Runner(loop_factory=_uvloop() if fast_loop else None) as runner:
        runner.run(_cancel_on_signal(work))


def _uvloop() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:  # it has no build for Windows
        return None
    return uvloop.new_event_loop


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
