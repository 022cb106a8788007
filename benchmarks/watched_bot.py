"""The real bot, printing whenever a short sleep on its event loop wakes late."""

import asyncio
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.unpaced_bot import bot
from cardbot.client import Cardbot

_TICK = 0.001


async def watch(_: Cardbot) -> None:
    while True:
        began = time.perf_counter()
        await asyncio.sleep(_TICK)
        if (late := time.perf_counter() - began - _TICK) > _TICK:
            print(f"stall {late * 1000:.1f}")


Cardbot.on_ready = watch
sys.exit(bot.main())
