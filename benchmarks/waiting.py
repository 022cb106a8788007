"""What slow tables cost while they wait: a bot that has 10,000, against one that has none."""

import asyncio
import statistics
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Row, figure, together
from benchmarks.processes import new_home, running
from benchmarks.rig import Rig
from benchmarks.seeding import seed_tables, waiting_table
from tests.wire.loopback import Discord

_TABLES, _SERVERS, _STARTS = 10_000, 200, 3
_DAY = 24 * 3600
_IDLE_SECONDS = 20


class _Run(NamedTuple):
    start_seconds: float
    idle_percent: float
    megabytes: float


async def measure_waiting() -> list[Row]:
    async with Discord(_SERVERS) as discord:
        # The deadlines are spread over the hours to come, and the first is a few minutes off.
        first = time.time() + 500
        tables = [
            await waiting_table(
                discord, discord.channels[n % _SERVERS], first + n, reminded=True, clock=_DAY
            )
            for n in range(_TABLES)
        ]
        with new_home() as empty, new_home() as full:
            seed_tables(empty, [])
            seed_tables(full, tables)
            runs = [[await _run(discord, home) for home in (empty, full)] for _ in range(_STARTS)]
        if discord.shown():
            raise RuntimeError("the bot was not idle")
    none, many = (
        _Run(*map(statistics.median, zip(*its_runs, strict=True)))
        for its_runs in zip(*runs, strict=True)
    )
    row = together(
        figure("10,000 slow tables waiting: idle CPU", many.idle_percent, "%", at_most=1),
        figure("more memory", many.megabytes - none.megabytes, " MB", at_most=20),
        figure("longer start", many.start_seconds - none.start_seconds, " s", at_most=2),
    )
    return [row]


async def _run(discord: Discord, home: Path) -> _Run:
    began = time.perf_counter()
    async with running(discord, home) as bot:
        start_seconds, rig = time.perf_counter() - began, Rig(discord, bot)
        # This takes in the postponing of every deadline, for the time that the bot was stopped.
        milliseconds = await rig.cost(asyncio.sleep(_IDLE_SECONDS), _IDLE_SECONDS)
        return _Run(start_seconds, milliseconds / 10, rig.megabytes())
