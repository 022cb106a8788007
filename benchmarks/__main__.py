"""Measures every figure in docs/performance.md, and exits 1 if one misses its target.

The bots take turns in short rounds and each figure is a median, so a noisy machine moves them
together.
"""

import argparse
import asyncio
import gc
import logging
import statistics
import sys
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.blackjack import measure_blackjack
from benchmarks.database import measure_database
from benchmarks.eights import measure_eights
from benchmarks.figures import Figure
from benchmarks.hearts import measure_hearts, measure_hearts_tables
from benchmarks.holdem import measure_holdem
from benchmarks.limits import measure_limits
from benchmarks.matches import measure_matches
from benchmarks.rig import BUSY_CHANNELS, PLAIN, ROUNDS, Rig, start_rig
from benchmarks.stalls import measure_stalls
from benchmarks.tables import measure_tables
from benchmarks.tarot import measure_tarot
from benchmarks.timeouts import measure_timeouts
from benchmarks.waiting import measure_waiting

# Two identical bots have measured 20% apart. Work in proportion to the prompts would be far more.
NOISE = 1.3
# A round of events that the bot ignores is so brief that ten give a median of little but noise.
# Commands cannot have more: each new channel makes the plain bot dearer.
IGNORED_ROUNDS = 100

BOTS = {
    "plain": {"script": PLAIN},
    "text": {"CARD_PICTURES": "off"},
    "pictures": {},
    "text, 10x prompts": {"CARD_PICTURES": "off", "open_prompts": 18_000},
}


class Report:
    def __init__(self, rigs: dict[str, Rig]) -> None:
        self.rigs = rigs
        self.missed = False
        print(f"{'':38}" + "".join(f"{name:>19}" for name in rigs))

    async def cpu(
        self,
        action: str,
        one_round: Callable[[Rig], Awaitable[float]],
        *limits: float,
        rounds: int = ROUNDS,
    ) -> None:
        taken = [[await one_round(rig) for rig in self.rigs.values()] for _ in range(rounds)]
        figures = [statistics.median(column) for column in zip(*taken, strict=True)]
        grew = bool(limits) and figures[3] > NOISE * figures[1]
        self.ratios(f"CPU per {action}, ms", figures, limits, grew=grew)

    def ratios(
        self, title: str, figures: list[float], limits: tuple[float, ...], *, grew: bool = False
    ) -> None:
        ratios = [figure / figures[0] for figure in figures]
        cells = [
            f"{figure:.3g} ({ratio:.2f}x)" for figure, ratio in zip(figures, ratios, strict=True)
        ]
        within = all(ratio <= limit for ratio, limit in zip(ratios[1:], limits, strict=False))
        self.row(title, cells, within and not grew)

    def exact(self, title: str, figures: list[float], wanted: int) -> None:
        self.row(title, [f"{figure:g}" for figure in figures], set(figures[1:]) == {wanted})

    def calls(self, action: str, wanted: int) -> None:
        self.exact(
            f"REST calls per {action}", [rig.calls_each for rig in self.rigs.values()], wanted
        )

    def row(self, title: str, cells: list[str], met: bool) -> None:
        self.missed |= not met
        print(
            f"{title:38}" + "".join(f"{cell:>19}" for cell in cells) + ("" if met else "  MISSED")
        )


async def side_by_side(report: Report) -> None:
    """Each pair of limits is a ratio to the plain bot: for text alone, then with pictures."""
    rigs = report.rigs.values()
    await report.cpu("chat message", Rig.chat, 1.1, 1.1, rounds=IGNORED_ROUNDS)
    await report.cpu("!compare", Rig.compare, 1.4, 3.5)
    report.calls("!compare", 1)
    await report.cpu("!war", Rig.war, 2.5, 4.0)
    report.calls("!war", 1)
    await report.cpu("!deal 5", Rig.deal, 1.4, 2.5)
    report.calls("!deal 5", 3)
    report.ratios("Memory with prompts open, MB", [rig.megabytes() for rig in rigs], (1.6, 1.9))
    await report.cpu("stray reaction", Rig.stray_reaction, 0.2, 0.2, rounds=IGNORED_ROUNDS)
    await report.cpu("redeal", Rig.redeal, 0.9, 1.8)
    report.calls("redeal", 1)
    report.exact(
        "Oldest 50 prompts that answer", [await rig.oldest_answering() for rig in rigs], 50
    )
    # Here the plain bot is at its cheapest. These rows have no target.
    for rig in rigs:
        rig.keep_to(BUSY_CHANNELS)
    await report.cpu("!compare, busy channels", Rig.compare)
    await report.cpu("!war, busy channels", Rig.war)
    await report.cpu("!deal 5, busy channels", Rig.deal)


async def beside_the_plain_bot() -> bool:
    async with AsyncExitStack() as stack:
        report = Report({name: await start_rig(stack, **BOTS[name]) for name in BOTS})
        await side_by_side(report)
    return not report.missed


async def alone(measure: Callable[[Path], Awaitable[list[Figure]]]) -> bool:
    with TemporaryDirectory() as home:
        figures = await measure(Path(home))
    for figure in figures:
        value = f"{figure.value:,.0f}" if figure.value >= 1000 else f"{figure.value:.3g}"
        print(f"{figure.title:66}{value:>10}{'' if figure.met else '  MISSED'}")
    return all(figure.met for figure in figures)


PARTS = {
    "costs": beside_the_plain_bot,
    "tarot": partial(alone, measure_tarot),
    "stalls": partial(alone, measure_stalls),
    "limits": partial(alone, measure_limits),
    "database": partial(alone, measure_database),
    "matches": partial(alone, measure_matches),
    "tables": partial(alone, measure_tables),
    "timeouts": partial(alone, measure_timeouts),
    "waiting": partial(alone, measure_waiting),
    "blackjack": partial(alone, measure_blackjack),
    "eights": partial(alone, measure_eights),
    "holdem": partial(alone, measure_holdem),
    "hearts": partial(alone, measure_hearts),
    "hearts-tables": partial(alone, measure_hearts_tables),
}


async def main(names: list[str]) -> bool:
    gc.disable()  # this process's own pauses would be taken for the bot's
    logging.disable(logging.WARNING)  # such as that each of its databases is new
    met = True
    for name in names:
        print(f"\n== {name}")
        met &= await PARTS[name]()
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part alone")
    sys.exit(not asyncio.run(main(parser.parse_args().only or list(PARTS))))
