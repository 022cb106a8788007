"""Tables in Discord: the requests that a move makes, and what it costs early and late."""

import re
import statistics
from contextlib import AsyncExitStack

from benchmarks.figures import ALLOWED_RISE, Row, figure, together
from benchmarks.rig import Rig, start_rig
from tests.wire.calls import Call
from tests.wire.loopback import Discord, controls_in, until
from tests.wire.payloads import ALICE, Json

_MATCHES = 3
_HAND = 32  # moves, when eight people check it down
_HANDS = 10
_MOVES_AT_SIX = 30
# Moves that keep a player in the game. The first word of each button is the move as it is typed.
_QUIET_MOVES = ("Check", "Call", "Pass", "Draw")


async def measure_tables() -> list[Row]:
    async with AsyncExitStack() as stack:
        rig = await start_rig(stack, ACTIONS_PER_MINUTE="0")
        costs = [await _long_match(rig, number) for number in range(_MATCHES)]
        last_calls = rig.discord.calls[-round(rig.calls_each * _HAND) :]
        last_hand = counted(last_calls, rig.discord.channels[_MATCHES - 1])
        at_six = await _at_tables_of_six(rig)
    early, late = (statistics.median(match[hand] for match in costs) for hand in (0, -1))
    return [
        at_six,
        together(
            figure(
                "A hold'em move among eight: requests that count", len(last_hand) / _HAND, at_most=1
            ),
            figure("CPU", early, " ms"),
            figure("moves 289-320 against 1-32", late / early, "x", at_most=ALLOWED_RISE),
        ),
    ]


async def _at_tables_of_six(rig: Rig) -> Row:
    channels = iter(rig.discord.channels[_MATCHES:])
    moves = [
        move
        for typed in (False, True)
        for game in ("holdem", "eights")
        for move in await _counted_by_move(rig, game, next(channels), typed=typed)
    ]
    # A repost deletes the buried table. Any other new message is held against the move.
    in_place = [len(move) for move in moves if all(call.kind != "delete" for call in move)]
    reposts = [len(move) for move in moves if any(call.kind == "delete" for call in move)]
    return together(
        figure("A move among six: most requests that count", max(in_place), at_most=1),
        figure("when it reposts a buried table", max(reposts, default=0), at_most=2),
    )


async def _counted_by_move(rig: Rig, game: str, channel: int, *, typed: bool) -> list[list[Call]]:
    """Three people play three computers. Returns the requests that count, move by move."""
    hands = await sit_down(rig.discord, game, channel, people=3, computers=3)
    moves: list[list[Call]] = []
    while len(moves) < _MOVES_AT_SIX and mover(hands):
        mark = len(rig.discord.calls)
        await rig.cost(_move(rig.discord, hands, typed=typed), 1)  # which waits for stragglers
        moves.append(counted(rig.discord.calls[mark:], channel))
        # A hand that typed moves have buried is sent anew.
        hands = {person: rig.discord.newest_private[person, channel] for person in hands}
    return moves


async def _long_match(rig: Rig, number: int) -> list[float]:
    discord = rig.discord
    hands = await sit_down(discord, "holdem", discord.channels[number], people=8, computers=0)

    async def one_hand() -> None:
        for _ in range(_HAND):
            await _move(discord, hands, typed=False)

    return [await rig.cost(one_hand(), _HAND) for _ in range(_HANDS)]


async def sit_down(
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
    person, mark = mover(hands), len(discord.calls)
    hand = hands[person]
    label, buttons = label_of(hand, *_QUIET_MOVES), hand["components"]
    channel = int(hand["channel_id"])
    if typed:
        await discord.say(person, channel, label.split()[0].lower())
    else:
        await discord.click(person, hand, label)
    await until(lambda: hand["components"] != buttons and counted(discord.calls[mark:], channel))
    await until(lambda: mover(hands) or label_of(hand, "Play again"))


def mover(hands: dict[int, Json]) -> int:
    """Return 0 if nobody is offered a move."""
    return next((person for person, hand in hands.items() if label_of(hand, *_QUIET_MOVES)), 0)


def counted(calls: list[Call], channel: int) -> list[Call]:
    """Answers to an interaction, and edits to those, are outside the global limit.

    Other channels are left out, since the clock runs on at the tables that were measured before.
    """
    free = re.compile(rf"interactions|webhooks|channels/(?!{channel})")
    return [call for call in calls if not free.match(call.path)]


def label_of(message: Json, *starts: str) -> str:
    """Find a button by its first words, which must be whole: "Check" is not "Check/fold"."""
    labels = [control["label"] for control in controls_in(message)]
    found = (each for start in starts for each in labels if f"{each} ".startswith(f"{start} "))
    return next(found, "")
