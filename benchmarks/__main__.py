"""Prints the figures of docs/performance.md, and exits 1 if one misses its target."""

import argparse
import asyncio
import gc
import logging
import sys
import time
from collections.abc import Callable, Coroutine
from functools import partial
from pathlib import Path

from benchmarks.blackjack import measure_blackjack
from benchmarks.costs import measure_costs
from benchmarks.crowd import measure_crowd
from benchmarks.database import measure_database
from benchmarks.eights import measure_eights
from benchmarks.figures import Row
from benchmarks.hearts import measure_hearts
from benchmarks.holdem import measure_holdem
from benchmarks.levels import measure_levels
from benchmarks.limits import measure_limits
from benchmarks.matches import measure_matches
from benchmarks.night import measure_night
from benchmarks.stalls import measure_stalls
from benchmarks.table import measure_table
from benchmarks.tables import measure_tables
from benchmarks.timeouts import measure_timeouts
from benchmarks.waiting import measure_waiting

_Part = Callable[[], Coroutine[None, None, list[Row]]]

_PARTS: dict[str, _Part] = {
    "costs": measure_costs,
    "crowd": measure_crowd,
    "limits": measure_limits,
    "stalls": measure_stalls,
    "matches": measure_matches,
    "table": measure_table,
    "tables": measure_tables,
    "timeouts": measure_timeouts,
    "night": measure_night,
    "waiting": measure_waiting,
    "database": measure_database,
    "blackjack": measure_blackjack,
    "eights": measure_eights,
    "holdem": measure_holdem,
    "hearts": measure_hearts,
    "levels": measure_levels,
}
_USUAL = ["costs", "crowd"]
# One hiccup of the machine spoils a longest wait, but a fault of the bot's shows again.
_TRIED_TWICE = {"crowd", "table", "limits", "stalls", "timeouts", "night", "database"}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "parts",
        nargs="*",
        metavar="PART",
        help=f"any of {', '.join(_PARTS)}; the default is {' and '.join(_USUAL)}",
    )
    parser.add_argument(
        "--against", type=Path, metavar="CHECKOUT", help="run crowd and table on this checkout too"
    )
    arguments = parser.parse_args()
    names, parts = arguments.parts or _USUAL, dict(_PARTS)
    if unknown := [name for name in names if name not in parts]:
        parser.error(f"{unknown[0]} is not one of {', '.join(parts)}")
    if arguments.against:
        other = arguments.against.resolve() / "bot.py"
        if not {"crowd", "table"} & {*names} or not other.is_file():
            parser.error("--against is for crowd and table, and names a folder with a bot.py")
        parts["crowd"] = partial(measure_crowd, other)
        parts["table"] = partial(measure_table, other)

    gc.disable()  # this process's own pauses would be taken for the bot's
    logging.disable(logging.WARNING)  # such as that each of its databases is new
    missed = [name for name in names if not _passes(name, parts[name])]
    print(f"Missed: {', '.join(missed)}." if missed else "Every target is met.")
    return bool(missed)


def _passes(name: str, part: _Part) -> bool:
    return _run(name, part) or (name in _TRIED_TWICE and _run(f"{name}, second try", part))


def _run(title: str, part: _Part) -> bool:
    print(f"== {title}", flush=True)
    began = time.monotonic()
    rows = asyncio.run(part())
    print(*rows, f"({time.monotonic() - began:.0f} s)\n", sep="\n", flush=True)
    gc.collect()
    return all(row.met for row in rows)


if __name__ == "__main__":
    sys.exit(main())
