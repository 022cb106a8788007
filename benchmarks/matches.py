"""What a move in a match costs, beside the plain bot's `!war`."""

import statistics
from contextlib import AsyncExitStack

from benchmarks.figures import ALLOWED_RISE, Row, figure, together
from benchmarks.processes import PLAIN
from benchmarks.rig import ROUNDS, Rig, start_rig

_OPEN = 10_000
_USUAL_RATIO = 6.41


async def measure_matches() -> list[Row]:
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
    # Within each round, as in `costs`.
    to_plain = statistics.median(move / war for war, move, _ in taken)
    to_quiet = statistics.median(crowded_move / move for _, move, crowded_move in taken)
    return [
        together(
            figure("A blackjack move: requests", quiet.calls_each, at_most=1),
            figure(
                "CPU against the plain bot's `!war`",
                to_plain,
                "x",
                at_most=ALLOWED_RISE * _USUAL_RATIO,
            ),
        ),
        together(
            figure("With 10,000 matches open: CPU per move", to_quiet, "x", at_most=ALLOWED_RISE),
            figure("more memory", grown, " MB", at_most=20),
        ),
    ]
