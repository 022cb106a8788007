"""What a tarot reading costs beside a dealt hand, both with pictures."""

from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure
from benchmarks.rig import start_rig

_ROUNDS = 7


async def measure_tarot(_home: Path) -> list[Figure]:
    async with AsyncExitStack() as stack:
        rig = await start_rig(stack)
        rounds = [(await rig.deal(), await rig.tarot()) for _ in range(_ROUNDS)]
    # The first round draws nearly every face, and the median is of rounds that find them drawn.
    first = rounds[0][1]
    deal, tarot = map(median, zip(*rounds[1:], strict=True))
    return [
        Figure("CPU per !deal 5, ms", deal),
        Figure("CPU per !tarot 3, ms", tarot),
        Figure("!tarot 3 against !deal 5", tarot / deal, at_most=1.5),
        Figure("The same over the first 200 readings, which draw the faces", first / deal),
    ]
