"""What slow tables cost while they wait: a bot that has 10,000, against one that has none."""

import asyncio
import statistics
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Figure
from benchmarks.rig import Rig
from benchmarks.seeding import seed_tables, waiting_table
from tests.wire.loopback import Discord
from tests.wire.process import BotProcess

_TABLES, _SERVERS, _STARTS = 10_000, 200, 3
_DAY = 24 * 3600
_IDLE_SECONDS = 20


class _Run(NamedTuple):
    start_seconds: float
    idle_percent: float
    megabytes: float


async def measure_waiting(home: Path) -> list[Figure]:
    async with Discord(_SERVERS) as discord:
        # The deadlines are spread over the hours to come, and the first is a few minutes off.
        first = time.time() + 500
        tables = [
            await waiting_table(
                discord, discord.channels[n % _SERVERS], first + n, reminded=True, clock=_DAY
            )
            for n in range(_TABLES)
        ]
        homes = home / "none", home / "many"
        for each, stored in zip(homes, ([], tables), strict=True):
            each.mkdir()
            seed_tables(each, stored)
        runs = [[await _run(discord, each) for each in homes] for _ in range(_STARTS)]
        if discord.shown():
            raise RuntimeError("the bot was not idle")
    none, many = (
        _Run(*map(statistics.median, zip(*its_runs, strict=True)))
        for its_runs in zip(*runs, strict=True)
    )
    return [
        Figure("Idle with 10,000 slow tables, % of a core", many.idle_percent, at_most=1),
        Figure("  more memory, MB", many.megabytes - none.megabytes, at_most=20),
        Figure("  a longer start by, s", many.start_seconds - none.start_seconds, at_most=2),
    ]


async def _run(discord: Discord, home: Path) -> _Run:
    began = time.perf_counter()
    bot = await BotProcess(discord, home, cold=True).start()
    try:
        await bot.logged("Ready")
        start_seconds, rig = time.perf_counter() - began, Rig(discord, bot)
        # This takes in the postponing of every deadline, for the time that the bot was stopped.
        milliseconds = await rig.cost(asyncio.sleep(_IDLE_SECONDS), _IDLE_SECONDS)
        return _Run(start_seconds, milliseconds / 10, rig.megabytes())
    finally:
        await bot.kill()
