"""What a move in a match costs, beside the plain bot's `!war`."""

import statistics
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.rig import BUSY_CHANNELS, PLAIN, ROUNDS, Rig, start_rig

_OPEN = 10_000


async def measure_matches(_: Path) -> list[Figure]:
    async with AsyncExitStack() as stack:
        plain = await start_rig(stack, script=PLAIN)
        quiet, crowded = await start_rig(stack), await start_rig(stack)
        for _round in range(ROUNDS):  # as it has before its `!war` in the table of costs
            await plain.compare()
        await crowded.blackjack_move()  # so that what is loaded at first use is not counted
        before, opened = crowded.megabytes(), 0
        while opened < _OPEN:
            opened += len(await crowded.open_blackjack(min(1000, _OPEN - opened)))
        grown = crowded.megabytes() - before
        work = [(plain, Rig.war), (quiet, Rig.blackjack_move), (crowded, Rig.blackjack_move)]
        taken = [[await one_round(rig) for rig, one_round in work] for _ in range(ROUNDS)]
        fresh = await start_rig(stack, script=PLAIN)
        fresh.keep_to(BUSY_CHANNELS)
        cheapest = statistics.median([await fresh.war() for _ in range(ROUNDS)])
    war, move, crowded_move = map(statistics.median, zip(*taken, strict=True))
    return [
        Figure("Requests per blackjack move", quiet.calls_each, at_most=1, at_least=1),
        Figure("CPU per blackjack move with its picture, ms", move),
        Figure("  against the plain bot's !war, times", move / war, at_most=6),
        Figure("  against that in a few busy channels, times", move / cheapest),
        Figure("  with 10,000 matches open, times", crowded_move / move, at_most=1.2),
        Figure("Memory for 10,000 open matches, MB", grown, at_most=20),
    ]
