"""The scenes of the minors: so many pips, or one of the court."""

from cardbot.pictures import figures
from cardbot.pictures.ink import (
    BLACK,
    BLUE,
    CREAM,
    FELT,
    GOLD,
    PALE_FELT,
    PAPER,
    RED,
    SILVER,
    SKIN,
    Pen,
    Point,
)
from cardbot.pictures.tarot.paints import (
    DAWN,
    LEAF,
    ORANGE,
    PINK,
    ROSE,
    SKY,
    SLATE,
    STEEL,
    WATER,
    WINE,
    YELLOW,
)
from cardbot.pictures.tarot.shapes import rays, sides, sky
from cardbot.pictures.tarot.signs import SIGNS

# Each suit's sky, and the ground or light against it.
_GROUNDS = {
    "Wands": (DAWN, YELLOW),
    "Cups": (ROSE, PINK),
    "Swords": (SKY, WATER),
    "Pentacles": (PALE_FELT, LEAF),
}
# The robes of each suit's court, and their trim.
_CLOTH = {
    "Wands": (RED, ORANGE),
    "Cups": (WINE, BLUE),
    "Swords": (BLUE, WATER),
    "Pentacles": (FELT, RED),
}
# For each number, the size of its pips and how many stand in each row.
_ROWS = {
    2: (1.9, (1, 1)),
    3: (1.8, (1, 2)),
    4: (1.75, (2, 2)),
    5: (1.45, (2, 1, 2)),
    6: (1.25, (2, 2, 2)),
    7: (1.25, (2, 3, 2)),
    8: (1.25, (3, 2, 3)),
    9: (1.25, (3, 3, 3)),
    10: (0.94, (2, 3, 3, 2)),
}
_PAGE = 11


def draw_minor(pen: Pen, number: int, suit: str) -> None:
    (pale, deep), sign = _GROUNDS[suit], SIGNS[suit]
    sky(pen, pale)
    if number == 1:
        rays(pen, 16, deep)
        pen.dot(0, 0, 58, PAPER)
        sign(pen.at(0, 0, 3.2))
    elif number in _ROWS:
        size, rows = _ROWS[number]
        pen.symmetric("M 0 -80 L 66 0 0 80", PAPER)
        for x, y in _places(rows):
            sign(pen.at(x, y, size))
    else:
        pen.symmetric("M 0 -82 C 40 -78 62 -54 62 -20 L 62 90 0 90", deep)
        pen.symmetric("M 0 -77 C 37 -73 57 -52 57 -20 L 57 90 0 90", CREAM)
        court = (figures.draw_jack, _draw_knight, figures.draw_queen, figures.draw_king)
        court[number - _PAGE](pen.at(0, 86, 1.36), *_CLOTH[suit])
        pen.dot(40, 54, 29, GOLD)
        pen.dot(40, 54, 26.5, PAPER)
        sign(pen.at(40, 54, 1.15))


def _places(rows: tuple[int, ...]) -> list[Point]:
    across = 80 if rows == (2, 1, 2) else {1: 0, 2: 66, 3: 44}[max(rows)]
    down = 162 / len(rows)
    return [
        ((place - (count - 1) / 2) * across, (row - (len(rows) - 1) / 2) * down)
        for row, count in enumerate(rows)
        for place in range(count)
    ]


def _draw_knight(pen: Pen, coat: str, plume: str) -> None:
    pen.shape(
        "M -3 -94 C -8 -118 28 -120 38 -92 C 40 -82 36 -76 40 -68 C 24 -76 26 -98 6 -92", plume
    )
    pen.symmetric("M 0 -39 C 32 -39 52 -26 58 0.5 L 0 0.5", STEEL)
    pen.symmetric("M 0 -39 L 26 -36 24 0.5 0 0.5", coat)
    pen.symmetric("M 0 -20 L 25 -31 25 -23 0 -12", GOLD)
    pen.symmetric("M 0 -98 C 22 -98 26 -80 25 -62 L 21 -42 27 -35 0 -29", SLATE)
    pen.symmetric("M 0 -96 C 20 -96 24 -80 23 -62 L 19 -42 23 -36 0 -31", SILVER)
    pen.box((-17, -76), (17, -60), 5, SKIN)
    pen.symmetric("M 0 -86 L 25 -78 24 -73 0 -77", GOLD)
    pen.symmetric("M 0 -58 L 23 -64 19 -46 0 -38", STEEL)
    for side in sides(pen):
        side.dot(8, -67, 2.2, BLACK)
        for x in (4, 12):
            side.stroke(f"M {x} -54 L {x} -47", BLACK, 1.8)
