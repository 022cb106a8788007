"""Tables in Discord: the requests that a move makes, and what it costs early and late."""

import statistics
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.rig import Rig, start_rig
from benchmarks.stalls import MAX_STALL_MS, WATCHED, longest_stall
from tests.wire.calls import Call
from tests.wire.loopback import Discord, controls_in, until
from tests.wire.payloads import ALICE, Json

_MATCHES = 3
_HAND = 32  # moves, when eight people check it down
_HANDS = 10
_MOVES_AT_SIX = 30
# Moves that keep a player in the game. The first word of each button is the move as it is typed.
_QUIET_MOVES = ("Check", "Call", "Pass", "Draw")


async def measure_tables(_: Path) -> list[Figure]:
    async with AsyncExitStack() as stack:
        rig = await start_rig(stack, ACTIONS_PER_MINUTE="0")
        costs = [await _long_match(rig, number) for number in range(_MATCHES)]
        requests = rig.calls_each
        counted = _counted(rig.discord.calls[-round(requests * _HAND) :])
        at_six = await _at_tables_of_six(rig)
        watched = await start_rig(stack, script=WATCHED, ACTIONS_PER_MINUTE="0")
        stall = await longest_stall(watched.bot, _against_computers(watched.discord))
    early, late = (statistics.median(match[hand] for match in costs) for hand in (0, -1))
    return [
        *at_six,
        Figure("Requests per hold'em move, eight people with their hands open", requests),
        Figure("  of which count towards the global limit", len(counted) / _HAND, at_most=1),
        Figure("CPU per move in moves 1-32, with all its pictures, ms", early),
        Figure("  in moves 289-320, times", late / early, at_most=1.5),
        Figure("Longest stall with seven computers, ms", stall, at_most=MAX_STALL_MS),
    ]


async def _at_tables_of_six(rig: Rig) -> list[Figure]:
    channels, figures, reposts = iter(rig.discord.channels[_MATCHES:]), list[Figure](), list[int]()
    for how, typed in (("pressed", False), ("typed", True)):
        moves = [
            move
            for game in ("holdem", "eights")
            for move in await _counted_by_move(rig, game, next(channels), typed=typed)
        ]
        # A repost deletes the buried table. Any other new message is held against the move.
        in_place = [len(move) for move in moves if all(call.kind != "delete" for call in move)]
        reposts += [len(move) for move in moves if any(call.kind == "delete" for call in move)]
        title = f"Table of six: most requests that count, of {len(in_place)} {how} moves"
        figures.append(Figure(title, max(in_place), at_most=1))
    title = f"  of {len(reposts)} more that reposted a buried table"
    return [*figures, Figure(title, max(reposts, default=0), at_most=2)]


async def _counted_by_move(rig: Rig, game: str, channel: int, *, typed: bool) -> list[list[Call]]:
    """Three people play three computers. Returns the requests that count, move by move."""
    hands = await _sit_down(rig.discord, game, channel, people=3, computers=3)
    moves: list[list[Call]] = []
    while len(moves) < _MOVES_AT_SIX and _mover(hands):
        mark = len(rig.discord.calls)
        await rig.cost(_move(rig.discord, hands, typed=typed), 1)  # which waits for stragglers
        moves.append(_counted(rig.discord.calls[mark:]))
    return moves


async def _long_match(rig: Rig, number: int) -> list[float]:
    discord = rig.discord
    hands = await _sit_down(discord, "holdem", discord.channels[number], people=8, computers=0)

    async def one_hand() -> None:
        for _ in range(_HAND):
            await _move(discord, hands, typed=False)

    return [await rig.cost(one_hand(), _HAND) for _ in range(_HANDS)]


async def _against_computers(discord: Discord) -> None:
    """After an all-in, all seven have a reply to think about."""
    for channel in discord.channels[:_MATCHES]:
        hand = (await _sit_down(discord, "holdem", channel, people=1, computers=7))[ALICE]
        while label := _label(hand, "All-in", "Call", "Check"):
            mark = len(discord.calls)
            await discord.click(ALICE, hand, label)
            await until(lambda mark=mark: len(discord.shown(mark)) >= 2)


async def _sit_down(
    discord: Discord, game: str, channel: int, *, people: int, computers: int
) -> dict[int, Json]:
    """Start a match. Returns each person's private view, which changes as the bot edits it."""
    everyone, hands = [ALICE + 10 * seat for seat in range(people)], dict[int, Json]()
    table = (await discord.ask(ALICE, f"!{game} table", channel)).message
    presses = [(person, "Join") for person in everyone[1:]] + [(ALICE, "Add computer")] * computers
    for person, label in [*presses, (ALICE, "Start")]:
        table = (await discord.reply_to(discord.click(person, table, label))).message
    for person in everyone:
        opened = await discord.reply_to(discord.click(person, table, "My hand"))
        hands[person] = discord.messages[int(opened.message["id"])]
    return hands


async def _move(discord: Discord, hands: dict[int, Json], *, typed: bool) -> None:
    """Make a quiet move, and wait until the table shows it and the next can be made."""
    person, mark = _mover(hands), len(discord.calls)
    hand = hands[person]
    label, buttons = _label(hand, *_QUIET_MOVES), hand["components"]
    if typed:
        await discord.say(person, int(hand["channel_id"]), label.split()[0].lower())
    else:
        await discord.click(person, hand, label)
    await until(lambda: hand["components"] != buttons and _counted(discord.calls[mark:]))
    await until(lambda: _mover(hands) or _label(hand, "Play again"))


def _mover(hands: dict[int, Json]) -> int:
    """Return 0 if nobody is offered a move."""
    return next((person for person, hand in hands.items() if _label(hand, *_QUIET_MOVES)), 0)


def _counted(calls: list[Call]) -> list[Call]:
    """Answers to an interaction, and edits to those, are outside the global limit."""
    return [call for call in calls if not call.path.startswith(("interactions", "webhooks"))]


def _label(message: Json, *starts: str) -> str:
    labels = [control["label"] for control in controls_in(message)]
    return next((label for start in starts for label in labels if label.startswith(start)), "")
