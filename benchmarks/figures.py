"""Figures beside their targets, as the rows of a table."""

import math
from typing import NamedTuple

# Identical bots have measured a fifth apart, so a CPU ratio fails only on a rise of a half.
ALLOWED_RISE = 1.5


class Row(NamedTuple):
    cells: list[str]
    met: bool

    def __str__(self) -> str:
        return f"| {' | '.join(self.cells)} |{'' if self.met else '  MISSED'}"


def figure(
    title: str,
    value: float,
    unit: str = "",
    *,
    at_most: float = math.inf,
    at_least: float = -math.inf,
) -> Row:
    """`unit` brings its own space, as in " ms" but not "x"."""
    bounds = {"≥": at_least, "≤": at_most}
    target = ", ".join(f"{sign} {rounded(n)}" for sign, n in bounds.items() if math.isfinite(n))
    return Row([title, rounded(value) + unit, target], at_least <= value <= at_most)


def together(*figures: Row) -> Row:
    """Figures of one measurement, in one row."""
    columns = zip(*(row.cells for row in figures), strict=True)
    cells = [" / ".join(cell or "none" for cell in each) if any(each) else "" for each in columns]
    return Row(cells, all(row.met for row in figures))


def rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
