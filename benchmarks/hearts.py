"""How well the computer plays Hearts."""

import statistics
from concurrent.futures import ProcessPoolExecutor

from benchmarks.figures import Row, figure
from cardcore.games.hearts.advice import advise
from tests.cardcore.hearts import rivals

# With the number of hands, and the most points a hand where that is fewer than a ducker takes.
_RIVALS = {
    "duckers": (rivals.ducker, 2000, 4.2),
    "shedders": (rivals.shedder, 600, None),
    "random players": (rivals.at_random, 2000, None),
}


async def measure_hearts() -> list[Row]:
    with ProcessPoolExecutor(2) as pool:
        return list(pool.map(_against, _RIVALS))


def _against(name: str) -> Row:
    rival, hands, target = _RIVALS[name]
    duckers, ours = (
        [result.points[seat] for seat, result in rivals.hands_against(rival, player, hands)]
        for player in (rivals.ducker, advise)
    )
    ducker, error = statistics.mean(duckers), statistics.stdev(ours) / hands**0.5
    title = f"Hearts: points a hand against three {name}, {hands:,} hands"
    unit = f" ± {error:.2f} (a ducker: {ducker:.2f})"
    return figure(title, statistics.mean(ours), unit, at_most=target or ducker)
