"""How long the heaviest work holds up the event loop."""

import asyncio
import re
import sqlite3
import time
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.seeding import seed
from tests import hostile
from tests.wire.loopback import Discord
from tests.wire.payloads import ALICE
from tests.wire.process import BotProcess

# With what the last reply must say, where a question or a refusal could pass for the work.
_COMMANDS = {
    "!deal 52": "",
    "!war full": "",
    "!deck new 8 jokers": "432 cards left",
    "!deck draw 52": "120 cards left",
    "!deck shuffle": "",
    "!war": "",
    "!leaderboard": "",
}
MAX_STALL_MS = 50
_EXPIRY_SECONDS = 20
WATCHED = Path(__file__).with_name("watched_bot.py")


async def measure_stalls(home: Path, guilds: int = 2000) -> list[Figure]:
    figures: dict[str, float] = {}
    async with Discord(guilds) as discord:
        expiry = time.monotonic() + _EXPIRY_SECONDS
        seed(discord, home, open_prompts=20_000, seconds=_EXPIRY_SECONDS, players=100_000)
        bot = await BotProcess(
            discord, home, script=WATCHED, cold=True, ACTIONS_PER_MINUTE="0"
        ).start()
        try:
            await bot.connected()
            await asyncio.sleep(4)  # until it has taken in the servers
            for command, expected in _COMMANDS.items():
                work = _repeat(discord, command, expected)
                figures[f"Longest stall in {command}, ms"] = await longest_stall(bot, work)
            await asyncio.sleep(expiry - time.monotonic() - 1)
            work = asyncio.sleep(25)
            figures["Longest stall as 20,000 prompts expire, ms"] = await longest_stall(bot, work)
            with closing(sqlite3.connect(home / "data" / "cardbot.db")) as database:
                expired = "SELECT count(*) FROM prompts WHERE deadline < ?"
                [figures["Expired prompts still stored"]] = database.execute(
                    expired, [time.time()]
                ).fetchone()
            work = _read_hostile_input(discord)
            figures["Longest stall reading 4,000 hostile characters, ms"] = await longest_stall(
                bot, work
            )
        finally:
            await bot.kill()
    return [
        Figure(title, value, at_most=MAX_STALL_MS if title.endswith("ms") else 0)
        for title, value in figures.items()
    ]


async def _repeat(discord: Discord, command: str, expected: str) -> None:
    for _ in range(6):
        await discord.ask(ALICE, command)
        await asyncio.sleep(0.02)
    if expected not in (reply := discord.shown()[-1].text):
        raise RuntimeError(f"{command} did not do its work, but said: {reply}")


async def _read_hostile_input(discord: Discord) -> None:
    names = [
        f"{command['name']} {member['name']}" if member else command["name"]
        for command in discord.commands
        for member in [o for o in command["options"] if o["type"] == 1] or [None]
    ]
    for wall in hostile.walls():
        for name in names:
            for lead in hostile.LEADS:
                await discord.ask(ALICE, f"!{name} {lead}{wall}"[:4000])
        # As answers, and as chat in a DM, which is always answered.
        for question in ("!deal", "!compare", "!deal 5"):
            await discord.ask(ALICE, question, discord.dm(ALICE))
            await discord.ask(ALICE, wall, discord.dm(ALICE))


async def longest_stall(bot: BotProcess, work: Awaitable[None]) -> float:
    mark = len(bot.log)
    await work
    return max(map(float, re.findall(r"stall (\S+)", bot.log[mark:])), default=0)
