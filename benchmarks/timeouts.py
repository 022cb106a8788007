"""What a crowd of tables that time out together does to everything else."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from benchmarks.figures import Row, figure, together
from benchmarks.processes import MAX_STALL_MS, WATCHED, longest_stall, new_home, running
from benchmarks.seeding import seed_tables, waiting_table
from cardbot.matches.table import GameTable
from tests.wire.loopback import Discord, until

_CROWD, _SMALL_CROWD = 1000, 200
_LIMIT = 50
# Time for seeding, and for the bot to settle. The time that it takes to start is an outage.
_LEAD_SECONDS = 6
# When reminders fall due, in seconds after the crowd does. Showing the crowd takes over 20.
_REMINDERS = (0, 0.1, 0.5, 1, 2, 3, 5, 8, 12, 16)


async def measure_timeouts() -> list[Row]:
    with new_home() as one, new_home() as another:
        return [await _reminders(one), await _stall(another)]


async def _reminders(home: Path) -> Row:
    async with Discord(_CROWD + len(_REMINDERS), rate_limits=True) as discord:
        due = time.time() + _LEAD_SECONDS
        crowd = await _crowd(discord, _CROWD, due)
        others = [
            await waiting_table(discord, channel, due + later, reminded=False)
            for channel, later in zip(discord.channels[_CROWD:], _REMINDERS, strict=True)
        ]
        seed_tables(home, crowd + others)
        async with running(discord, home):
            discord.limits.global_limit = _LIMIT
            due += await _outage(home, crowd[0])
            await _all_changed(discord, crowd)
            await until(lambda: len(_pings(discord)) == len(others))
    began = due - time.time() + time.perf_counter()  # by the clock that calls are timed with
    pings = _pings(discord)
    lateness = max(
        pings[table.channel_id] - (began + later)
        for table, later in zip(others, _REMINDERS, strict=True)
    )
    last_edit = max(call.at for call in discord.shown() if call.kind == "edit")
    return together(
        figure("1,000 tables time out: lateness of another's reminder", lateness, " s", at_most=5),
        figure("all shown in", last_edit - began, " s"),
    )


async def _stall(home: Path) -> Row:
    async with Discord(_SMALL_CROWD) as discord:
        crowd = await _crowd(discord, _SMALL_CROWD, time.time() + _LEAD_SECONDS)
        seed_tables(home, crowd)
        async with running(discord, home, WATCHED) as bot:
            await _outage(home, crowd[0])
            if discord.shown():
                raise RuntimeError("the tables timed out before they were watched")
            mark = len(bot.log)
            await _all_changed(discord, crowd)
            stall = longest_stall(bot, mark)
    return figure("Longest stall while 200 tables time out", stall, " ms", at_most=MAX_STALL_MS)


async def _crowd(discord: Discord, size: int, due: float) -> list[GameTable]:
    channels = discord.channels[:size]
    return [await waiting_table(discord, channel, due, reminded=True) for channel in channels]


async def _outage(home: Path, table: GameTable) -> float:
    """Wait until the bot has postponed the deadlines for its start, and return by how much."""
    query = "SELECT due_at - ? FROM matches WHERE id = ?"
    with closing(sqlite3.connect(home / "data" / "cardbot.db")) as database:
        return await until(
            lambda: database.execute(query, [table.clock.due_at, table.id]).fetchone()[0]
        )


async def _all_changed(discord: Discord, tables: list[GameTable]) -> None:
    messages = [discord.messages[table.message_id or 0] for table in tables]
    await until(lambda: all(message["components"] for message in messages))


def _pings(discord: Discord) -> dict[int, float]:
    """When somebody was pinged, by channel."""
    return {int(c.message["channel_id"]): c.at for c in discord.calls if c.notified}
