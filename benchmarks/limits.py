"""The unmodified bot under Discord's global limit of 50 requests a second."""

import asyncio
import statistics
import time

from benchmarks.figures import Row, figure, together
from benchmarks.processes import new_home, running
from tests.wire.loopback import Discord, until
from tests.wire.payloads import ALICE

_LIMIT, _BURST = 50, 400
_STEADY_SECONDS = 8


async def measure_limits() -> list[Row]:
    with new_home() as home:
        async with Discord(_BURST, rate_limits=True) as discord, running(discord, home):
            discord.limits.global_limit = _LIMIT
            burst = await _waits(discord, _BURST, gap=0)
            refusals = sum(call.status == 429 for call in discord.calls)
            await asyncio.sleep(1.5)
            rate = 0.9 * _LIMIT
            steady = await _waits(discord, int(rate * _STEADY_SECONDS), gap=1 / rate)
    return [
        together(
            figure("400 `!war` at once: all shown in", max(burst), " s", at_most=10),
            figure("requests refused", refusals, at_most=10),
        ),
        figure("Median wait at 45 commands a second", 1000 * statistics.median(steady), " ms"),
    ]


async def _waits(discord: Discord, count: int, gap: float) -> list[float]:
    mark, began = len(discord.calls), time.perf_counter()
    asked: dict[int, float] = {}
    for number, channel in enumerate(discord.channels[:count]):
        await asyncio.sleep(began + number * gap - time.perf_counter())
        asked[channel] = time.perf_counter()
        await discord.say(ALICE + number, channel, "!war")
    await until(lambda: len(discord.shown(mark)) == count)
    return [call.at - asked[int(call.message["channel_id"])] for call in discord.shown(mark)]
