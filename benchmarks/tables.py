"""Hold'em in Discord: what a move costs early and late, and with seven computers."""

import statistics
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.rig import Rig, start_rig
from benchmarks.stalls import MAX_STALL_MS, WATCHED, longest_stall
from tests.wire.loopback import Discord, controls_in, until
from tests.wire.payloads import ALICE, Json

_MATCHES = 3
_HAND = 32  # moves, when eight people check it down
_HANDS = 10


async def measure_tables(_: Path) -> list[Figure]:
    async with AsyncExitStack() as stack:
        rig = await start_rig(stack, ACTIONS_PER_MINUTE="0")
        costs = [await _long_match(rig, number) for number in range(_MATCHES)]
        watched = await start_rig(stack, script=WATCHED, ACTIONS_PER_MINUTE="0")
        stall = await longest_stall(watched.bot, _against_computers(watched.discord))
    early, late = (statistics.median(match[hand] for match in costs) for hand in (0, -1))
    counted = sum(call.path.startswith("channels") for call in rig.discord.calls[-3 * _HAND :])
    return [
        Figure("Requests per hold'em move, eight people", rig.calls_each, at_most=3),
        Figure("  of which count towards the global limit", counted / _HAND, at_most=1),
        Figure("CPU per move in moves 1-32, with three pictures, ms", early),
        Figure("  in moves 289-320, times", late / early, at_most=1.5),
        Figure("Longest stall with seven computers, ms", stall, at_most=MAX_STALL_MS),
    ]


async def _long_match(rig: Rig, number: int) -> list[float]:
    discord, people = rig.discord, [ALICE + 10 * seat for seat in range(8)]
    table = (await discord.ask(ALICE, "!holdem table", discord.channels[number])).message
    for person, label in [*((person, "Join") for person in people[1:]), (ALICE, "Start")]:
        table = (await discord.reply_to(discord.click(person, table, label))).message
    hands = {person: await _open_hand(discord, person, table) for person in people}

    async def one_hand() -> None:
        for _ in range(_HAND):
            person = next(person for person in people if _label(hands[person], "Check", "Call"))
            mark = len(discord.calls)
            await discord.click(person, hands[person], _label(hands[person], "Check", "Call"))
            await until(lambda mark=mark: len(discord.calls) >= mark + 3)

    return [await rig.cost(one_hand(), _HAND) for _ in range(_HANDS)]


async def _against_computers(discord: Discord) -> None:
    """Going all-in at every chance soon leaves the computers to play the rest at once."""
    for channel in discord.channels[:_MATCHES]:
        table = (await discord.ask(ALICE, "!holdem table", channel)).message
        for label in [*["Add computer"] * 7, "Start"]:
            table = (await discord.reply_to(discord.click(ALICE, table, label))).message
        hand = await _open_hand(discord, ALICE, table)
        while label := _label(hand, "All-in", "Call", "Check"):
            mark = len(discord.calls)
            await discord.click(ALICE, hand, label)
            await until(lambda mark=mark: len(discord.shown(mark)) >= 2)


async def _open_hand(discord: Discord, person: int, table: Json) -> Json:
    """Return the private view, which changes as the bot edits it."""
    opened = await discord.reply_to(discord.click(person, table, "My hand"))
    return discord.messages[int(opened.message["id"])]


def _label(message: Json, *starts: str) -> str:
    labels = [control["label"] for control in controls_in(message)]
    return next((label for start in starts for label in labels if label.startswith(start)), "")
