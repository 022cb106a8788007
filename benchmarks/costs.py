"""What each command costs beside a plain bot: without pictures, and with them.

The bots take turns in short rounds, and a ratio is the median of those within each round, so a
machine whose speed drifts moves both of its sides together.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from statistics import median

from benchmarks.figures import ALLOWED_RISE, Row, rounded
from benchmarks.processes import PLAIN
from benchmarks.rig import ROUNDS, Rig, start_rig

_BUSY_CHANNELS = 5
_MEMORY_LIMITS = (1.6, 1.9)


async def measure_costs() -> list[Row]:
    async with AsyncExitStack() as stack:
        bots = start_rig(stack, PLAIN), start_rig(stack, CARD_PICTURES="off"), start_rig(stack)
        rigs = list(await asyncio.gather(*bots))
        rows = [await _cpu(rigs, "chat message", Rig.chat, (1.09, 1.13))]
        requests = [list[float]() for _ in rigs]

        async def command(
            name: str, one_round: Callable[[Rig], Awaitable[float]], usual: tuple[float, float]
        ) -> None:
            rows.append(await _cpu(rigs, name, one_round, usual))
            for made, rig in zip(requests, rigs, strict=True):
                made.append(rig.calls_each)

        await command("`!compare`", Rig.compare, (1.57, 3.21))
        await command("`!war`, result stored", Rig.war, (2.59, 3.79))
        await command("`!deal 5`, prompt stored", Rig.deal, (1.04, 1.59))
        megabytes = [rig.megabytes() for rig in rigs]
        stray = "stray reaction, 2,000 prompts open"
        rows.append(await _cpu(rigs, stray, Rig.stray_reaction, (0.09, 0.09)))
        await command("redeal", Rig.redeal, (1.08, 1.57))
        answering = [[await rig.oldest_answering()] for rig in rigs]
        for rig in rigs:  # where the plain bot is at its cheapest
            rig.keep_to(_BUSY_CHANNELS)
        busy = "in five busy channels"
        return [
            *rows,
            await _cpu(rigs, f"`!compare` {busy}", Rig.compare, (1.42, 3.68)),
            await _cpu(rigs, f"`!war` {busy}", Rig.war, (3.79, 6.41)),
            _ratios("Memory, 2,000 prompts open", [megabytes], " MB", _MEMORY_LIMITS),
            _counts("Requests per `!compare` / `!war` / `!deal` / redeal", requests, [1, 1, 3, 1]),
            _counts("Oldest 50 of 2,000 prompts that answer", answering, [50]),
        ]


async def _cpu(
    rigs: list[Rig],
    action: str,
    one_round: Callable[[Rig], Awaitable[float]],
    usual: tuple[float, float],
) -> Row:
    """`usual` is the two ratios to the plain bot from which a rise is reckoned."""
    rounds = [[await one_round(rig) for rig in rigs] for _ in range(ROUNDS)]
    return _ratios(f"CPU per {action}", rounds, " ms", tuple(ALLOWED_RISE * n for n in usual))


def _ratios(title: str, rounds: list[list[float]], unit: str, limits: tuple[float, ...]) -> Row:
    plain = median(each[0] for each in rounds)
    ratios = [
        (median(each[bot] / each[0] for each in rounds), limit)
        for bot, limit in enumerate(limits, 1)
    ]
    cells = [f"{ratio:.2f}x (≤ {limit:.2f})" for ratio, limit in ratios]
    return Row([title, rounded(plain) + unit, *cells], all(r <= limit for r, limit in ratios))


def _counts(title: str, counts: list[list[float]], wanted: list[int]) -> Row:
    cells = [" / ".join(map(rounded, each)) for each in counts]
    return Row([title, *cells], all(each == wanted for each in counts[1:]))
