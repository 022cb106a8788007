"""The scenes of the minors: so many pips, or one of the court."""

from cardbot.pictures.ink import Pen, Point
from cardbot.pictures.tarot.signs import SIGNS

# For each number, the size of its pips and how many stand in each row.
_ROWS = {
    1: (3.2, (1,)),
    2: (1.9, (2,)),
    3: (1.7, (1, 2)),
    4: (1.7, (2, 2)),
    5: (1.35, (2, 1, 2)),
    6: (1.25, (2, 2, 2)),
    7: (1.2, (2, 3, 2)),
    8: (1.2, (3, 2, 3)),
    9: (1.2, (3, 3, 3)),
    10: (1.0, (3, 4, 3)),
}


def draw_minor(pen: Pen, number: int, suit: str) -> None:
    size, rows = _ROWS.get(number, _ROWS[1])
    for x, y in _places(rows):
        SIGNS[suit](pen.at(x, y, size))


def _places(rows: tuple[int, ...]) -> list[Point]:
    across, down = {1: 0, 2: 66, 3: 44, 4: 34}[max(rows)], 162 / len(rows)
    return [
        ((place - (count - 1) / 2) * across, (row - (len(rows) - 1) / 2) * down)
        for row, count in enumerate(rows)
        for place in range(count)
    ]
