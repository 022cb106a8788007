"""How long the heaviest work holds up the event loop."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path

from benchmarks.figures import Row, figure, together
from benchmarks.processes import MAX_STALL_MS, WATCHED, longest_stall, new_home, running
from benchmarks.seeding import seed
from tests import hostile
from tests.wire.loopback import Discord, controls_in, until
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
    ("gather", "start again?"),
]
_GUILDS, _PROMPTS, _PLAYERS = 2000, 20_000, 100_000
_EXPIRY_SECONDS, _CLEANUP_SECONDS = 20, 25


async def measure_stalls() -> list[Row]:
    with new_home() as home:
        async with Discord(_GUILDS) as discord:
            expiry = time.monotonic() + _EXPIRY_SECONDS
            seed(discord, home, open_prompts=_PROMPTS, seconds=_EXPIRY_SECONDS, players=_PLAYERS)
            async with running(discord, home, WATCHED, ACTIONS_PER_MINUTE="0") as bot:
                await asyncio.sleep(2)  # until it has finished starting
                heaviest = await _stall(
                    "Longest stall: heaviest work", bot, _heaviest_work(discord, expiry)
                )
                if left := _expired(home):
                    raise RuntimeError(f"{left} expired prompts are still stored")
                long_list = await _stall(
                    "a list of 500 cards", bot, _play_the_longest_list(discord)
                )
                walls = await _stall("4,000 hostile characters", bot, _read_hostile_input(discord))
    return [together(heaviest, long_list, walls)]


async def _stall(title: str, bot: BotProcess, work: Awaitable[None]) -> Row:
    mark = len(bot.log)
    await work
    return figure(title, longest_stall(bot, mark), " ms", at_most=MAX_STALL_MS)


async def _heaviest_work(discord: Discord, expiry: float) -> None:
    for command, expected in _COMMANDS.items():
        await _repeat(discord, command, expected)
    await asyncio.sleep(expiry + _CLEANUP_SECONDS - time.monotonic())


def _expired(home: Path) -> int:
    query = "SELECT count(*) FROM prompts WHERE deadline < ?"
    with closing(sqlite3.connect(home / "data" / "cardbot.db")) as database:
        return database.execute(query, [time.time()]).fetchone()[0]


async def _repeat(discord: Discord, command: str, expected: str) -> None:
    for _ in range(6):
        await discord.ask(ALICE, command)
        await asyncio.sleep(0.02)
    if expected not in (reply := discord.shown()[-1].text):
        raise RuntimeError(f"{command} did not do its work, but said: {reply}")


async def _play_the_longest_list(discord: Discord) -> None:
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
    await _confirm(discord, "499 cards left")
    await do("!deck delete loot", "Delete the list?")
    await _confirm(discord, "`loot`")


async def _confirm(discord: Discord, expected: str) -> None:
    mark, question = len(discord.calls), discord.shown()[-1].message
    await discord.click(ALICE, question, controls_in(question)[0]["label"])
    await until(lambda: any(expected in call.text for call in discord.shown(mark)))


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
