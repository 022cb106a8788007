"""One table of hold'em among eight people, each with their hand open."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.figures import Row, figure
from benchmarks.processes import (
    MAX_STALL_MS,
    WATCHED,
    cpu_seconds,
    longest_stall,
    new_home,
    running,
)
from benchmarks.tables import counted, label_of, mover, sit_down
from tests.wire.calls import Call
from tests.wire.loopback import Discord
from tests.wire.payloads import Json
from tests.wire.process import BOT, BotProcess

_PEOPLE = 8
_MOVES = 32  # a hand, when all check it down
_PATIENCE_SECONDS = 60
_REST_SECONDS = 0.05


async def measure_table(other_bot: Path | None = None) -> list[Row]:
    async with _seated(BOT) as table:
        waits, cpu = await table.play_a_hand()
        mark = len(table.discord.calls)
        public_waits, _ = await table.play_a_hand(in_public=True)
        requests = len(counted(table.discord.calls[mark:], table.discord.channels[0]))
    async with _seated(WATCHED) as table:  # apart, since watching takes CPU
        mark = len(table.bot.log)
        await table.play_a_hand()
        stall = longest_stall(table.bot, mark)
    slowest = max(*waits, *public_waits)
    rows = [
        figure("Hold'em among eight: slowest move to show everywhere", slowest, " s", at_most=0.3),
        figure("The same: longest stall", stall, " ms", at_most=MAX_STALL_MS),
        figure("Requests that count, in 32 moves on the public table", requests, at_most=0),
        figure("CPU for a move", cpu, " ms"),
    ]
    if other_bot:
        async with _seated(other_bot, PYTHONDONTWRITEBYTECODE="1") as table:
            _, theirs = await table.play_a_hand()
        rows.append(figure("The same, in the other checkout", theirs, " ms"))
    return rows


class _Table:
    def __init__(self, discord: Discord, bot: BotProcess, hands: dict[int, Json]) -> None:
        self.discord, self.bot, self._hands = discord, bot, hands
        [self._public] = [m for m in discord.messages.values() if label_of(m, "My hand")]
        self._calls = asyncio.Queue[Call]()  # since polling would take the bot's CPU
        discord.on_call = self._calls.put_nowait

    async def play_a_hand(self, *, in_public: bool = False) -> tuple[list[float], float]:
        """Return how long each move took to show, and the milliseconds of CPU for one."""
        before = cpu_seconds(self.bot.process.pid)
        waits = [await self._move(in_public) for _ in range(_MOVES)]
        return waits, (cpu_seconds(self.bot.process.pid) - before) * 1000 / _MOVES

    async def _move(self, in_public: bool) -> float:
        person = mover(self._hands)
        pressed = self._public if in_public else self._hands[person]
        behind = {message["id"] for message in (self._public, *self._hands.values())}
        began = shown_at = time.perf_counter()
        await self.discord.click(person, pressed, label_of(pressed, "Check", "Call"))
        while behind:
            call = await asyncio.wait_for(self._calls.get(), _PATIENCE_SECONDS)
            if call.message and call.at > began:
                behind.discard(call.message["id"])
                shown_at = call.at
        await asyncio.sleep(_REST_SECONDS)  # until it has stored what is on show
        return shown_at - began


@asynccontextmanager
async def _seated(script: Path, **settings: str) -> AsyncGenerator[_Table]:
    with new_home() as home:
        async with (
            Discord() as discord,
            running(discord, home, script, ACTIONS_PER_MINUTE="0", **settings) as bot,
        ):
            channel = discord.channels[0]
            hands = await sit_down(discord, "holdem", channel, people=_PEOPLE, computers=0)
            yield _Table(discord, bot, hands)
