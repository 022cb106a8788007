"""How well the computer plays Hearts, and what its thinking costs the bot."""

import asyncio
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from benchmarks.figures import Figure
from benchmarks.rig import start_rig
from benchmarks.stalls import MAX_STALL_MS, WATCHED, longest_stall
from cardcore import HeartsView
from cardcore.games.hearts.advice import advise
from tests.cardcore.hearts import rivals
from tests.wire.loopback import Discord, controls_in, until
from tests.wire.payloads import ALICE, Json

_HANDS = {"ducker": 2000, "at_random": 2000, "shedder": 600}
_TABLES, _MOVES_EACH, _SECONDS_A_MOVE = 50, 14, 5


async def measure_hearts(_: Path) -> list[Figure]:
    with ProcessPoolExecutor(2) as pool:
        return [figure for figures in pool.map(_against, _HANDS) for figure in figures]


def _against(name: str) -> list[Figure]:
    rival, hands, seconds = getattr(rivals, name), _HANDS[name], list[float]()

    def computer(view: HeartsView, rng: Random) -> str:
        began = time.process_time()
        move = advise(view, rng)
        seconds.append(time.process_time() - began)
        return move

    duckers, ours = (
        list(rivals.hands_against(rival, it, hands)) for it in (rivals.ducker, computer)
    )
    to_beat = statistics.mean(result.points[seat] for seat, result in duckers)
    points = [result.points[seat] for seat, result in ours]
    title = f"Hearts: points a hand against three of {name}, {hands:,} hands"
    return [
        Figure(title, statistics.mean(points), at_most=5.2 if name == "ducker" else to_beat),
        Figure("  its standard error", statistics.stdev(points) / hands**0.5),
        Figure("  a ducker's points on the same deals", to_beat),
        Figure("  moons shot, % of hands", 100 * sum(it.moon == n for n, it in ours) / hands),
        Figure("  CPU a move, ms", 1000 * statistics.mean(seconds), at_most=20),
    ]


async def measure_hearts_tables(_: Path) -> list[Figure]:
    waits: list[float] = []
    async with AsyncExitStack() as stack:
        rig = await start_rig(stack, script=WATCHED, ACTIONS_PER_MINUTE="0")
        discord = rig.discord
        hands = [await _sit_down(discord, channel) for channel in discord.channels[:_TABLES]]
        mark = len(discord.calls)

        async def play_and_deal() -> None:
            playing = asyncio.gather(*(_play(discord, hand, n) for n, hand in enumerate(hands)))
            while not playing.done():
                waits.append(await _wait_for_a_deal(discord, ALICE + 10 * len(waits)))
                await asyncio.sleep(0.3)
            await playing

        stall = await longest_stall(rig.bot, play_and_deal())
        await asyncio.sleep(1)  # for the last table's edit
        paths = tuple(f"channels/{channel}/" for channel in discord.channels[:_TABLES])
        counted = sum(call.path.startswith(paths) for call in discord.calls[mark:])
    return [
        Figure("Hearts, 50 solo tables: longest stall, ms", stall, at_most=MAX_STALL_MS),
        Figure("  longest wait for a !deal, ms", 1000 * max(waits), at_most=250),
        Figure("  median wait, ms", 1000 * statistics.median(waits)),
        Figure("  requests that count, per move", counted / _TABLES / _MOVES_EACH, at_most=1),
    ]


async def _sit_down(discord: Discord, channel: int) -> Json:
    table = (await discord.ask(ALICE, "!hearts", channel)).message
    opened = await discord.reply_to(discord.click(ALICE, table, "My hand"))
    return discord.messages[int(opened.message["id"])]


async def _play(discord: Discord, hand: Json, number: int) -> None:
    """One whole hand, with the tables' moves spread evenly."""
    began = time.monotonic() + _SECONDS_A_MOVE * number / _TABLES
    for move in range(_MOVES_EACH):
        await asyncio.sleep(began + move * _SECONDS_A_MOVE - time.monotonic())
        before, control = hand["content"], controls_in(hand)[0]
        if "options" in control:
            await discord.pick(ALICE, hand, control["placeholder"])
        else:
            await discord.click(ALICE, hand, control["label"])
        await until(lambda before=before: hand["content"] != before)


async def _wait_for_a_deal(discord: Discord, user: int) -> float:
    channel, mark, began = discord.channels[_TABLES], len(discord.calls), time.perf_counter()
    await discord.say(user, channel, "!deal 5")
    path = f"channels/{channel}/messages"
    [reply] = await until(lambda: [call for call in discord.calls[mark:] if call.path == path])
    return reply.at - began
