"""The ladder of levels: whether each computer is as strong as its name says."""

import math
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from benchmarks.figures import Row, figure
from cardcore import LEVELS, Match, Outcome, newest_version
from cardcore.games.catalog import edition
from tests.cardcore.hearts import rivals

# The number of hands, and the fewest and most points a hand.
_HEARTS = {"easy": (1000, 7.5, 10), "medium": (1600, 5, 6.5), "hard": (120, -math.inf, 4.2)}
# The number of deals, each played from both seats, and the share to win.
_DUELS = {
    ("holdem", "hard"): (100, 58),
    ("holdem", "medium"): (100, 58),
    ("eights", "hard"): (500, 53),
    ("eights", "medium"): (500, 53),
}
_TITLES = {"holdem": "Hold'em", "eights": "Eights"}


async def measure_levels() -> list[Row]:
    with ProcessPoolExecutor(2) as pool:
        jobs = [pool.submit(against_duckers, level, *terms) for level, terms in _HEARTS.items()]
        jobs += [pool.submit(against_the_level_below, *who, *it) for who, it in _DUELS.items()]
        return [job.result() for job in jobs]


def against_duckers(level: str, hands: int, least: float, most: float) -> Row:
    hearts = edition("hearts", newest_version("hearts"))
    results = rivals.hands_against(rivals.ducker, partial(hearts.advise, level=level), hands)
    points = [result.points[seat] for seat, result in results]
    title = f"Hearts, {level}: points a hand against three duckers, {hands:,} hands"
    error = _error(points)
    if level in hearts.searches:
        # There is time for few hands here. The part `hearts` holds it to the band itself.
        title, most = f"{title}, within two errors of {most}", most + 2 * error
    return figure(title, statistics.mean(points), f" ± {error:.2f}", at_least=least, at_most=most)


def against_the_level_below(game: str, level: str, deals: int, least: float) -> Row:
    below, seeds, rng = LEVELS[LEVELS.index(level) - 1], Random(0), Random(1)

    def wins(seed: bytes, seat: int) -> bool:
        match = Match.start(game, 2, seed)
        while match.to_move is not None:
            match = match.play(match.advice(rng, level=level if match.to_move == seat else below))
        return match.outcomes[seat] is Outcome.WON

    # Playing a deal from both seats cancels much of its luck, so the error is that of the pairs.
    shares = [
        50 * (wins(seed, 0) + wins(seed, 1)) for seed in (seeds.randbytes(32) for _ in range(deals))
    ]
    title = f"{_TITLES[game]}, {level}: wins against {below}, of {2 * deals:,}"
    return figure(title, statistics.mean(shares), f"% ± {_error(shares):.1f}", at_least=least)


def _error(samples: list[int]) -> float:
    return statistics.stdev(samples) / len(samples) ** 0.5
