"""The unpaced bot, printing whenever a short sleep on its event loop wakes late."""

import asyncio
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.unpaced_bot import main

_TICK = 0.001


async def watch() -> None:
    while True:
        began = time.perf_counter()
        await asyncio.sleep(_TICK)
        if (late := time.perf_counter() - began - _TICK) > _TICK:
            print(f"stall {late * 1000:.1f}")


if __name__ == "__main__":
    from cardbot.client import Cardbot

    on_ready = Cardbot.on_ready

    async def watch_when_ready(self: Cardbot) -> None:
        await asyncio.gather(on_ready(self), watch())

    Cardbot.on_ready = watch_when_ready
    sys.exit(main())
