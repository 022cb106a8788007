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
_LIST_COMMANDS = [
    ("take 5", "takes"),
    ("lay all", "lays"),
    ("deal 5", "134 cards left"),
    ("play all", "plays"),
    ("deal 25", "109 cards left"),
    ("hand", "hand"),
    ("discard all", "discards"),
    ("board 5", "104 cards left"),
    ("initiative Ann Bob Cy", "101 cards left"),
    ("discards", "épée"),
    ("show", "101 cards left"),
    ("shuffle", "489 cards left"),
    ("gather", "499 cards left"),
]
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
            work = play_the_longest_list(discord)
            figures["Longest stall with a 500-card list, ms"] = await longest_stall(bot, work)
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


async def play_the_longest_list(discord: Discord) -> None:
    """Save 500 different cards of 100 characters, and play with them."""
    cards = [f"n{number:03} {'épée ' * 19}"[:99] + "s" for number in range(500)]

    async def do(command: str, expected: str = "") -> None:
        await discord.ask(ALICE, command, discord.channels[1])
        if expected not in (reply := discord.shown()[-1].text):
            raise RuntimeError(f"{command[:20]} did not do its work, but said: {reply}")

    for start in range(0, len(cards), 39):  # as many as the longest message holds
        verb = "add" if start else "save"
        await do(f"!deck {verb} loot: " + "\n".join(cards[start : start + 39]), "`loot`")
    await do("!deck list", "500 cards")
    await do("!deck list loot", "in this file")
    await do("!deck new loot", "500 cards left")
    await do("!deck remove n499", "499 cards left")
    for _ in range(30):
        await do("!deck draw 12", "cards left")
    for command, expected in _LIST_COMMANDS:
        await do(f"!deck {command}", expected)
    await do("!deck delete loot", "Delete the list?")
    await do("yes")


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
