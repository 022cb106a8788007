"""The four suit signs. Each reaches from -20 at the top to 20 at the bottom."""

from cardbot.pictures.ink import BLACK, BLUE, BROWN, FELT, GOLD, PAPER, RED, SILVER, Pen
from cardbot.pictures.tarot.paints import LEAF, ORANGE, STEEL
from cardbot.pictures.tarot.shapes import around, leaf


def draw_wand(pen: Pen) -> None:
    for x, y, tip in ((1, -8, (11, -19)), (-1, -2, (-11, -13)), (1, 6, (10, -3))):
        leaf(pen, (x, y), tip, FELT)
    pen.symmetric("M 0 -20 C 5 -20 4 -15 3 -10 L 2 19 0 20", BROWN)
    pen.box((-3.2, 9), (3.2, 12), 1, ORANGE)
    leaf(pen, (0, -11), (-8, -21), LEAF)


def draw_cup(pen: Pen) -> None:
    pen.symmetric(
        "M 0 -17 L 14 -17 C 14 -5 9 1 3 3 L 3 10 C 4 13 10 13 11 18 L 0 18",
        BROWN,
    )
    pen.symmetric(
        "M 0 -15.7 L 12.6 -15.7 C 12 -5 8 0 1.7 2 L 1.7 10.5 C 3 14 8 14 9.2 16.7 L 0 16.7", GOLD
    )
    pen.symmetric("M 0 -12 L 12.3 -12 11.2 -7.5 0 -7.5", RED)
    pen.dot(0, 5.5, 3.2, RED)


def draw_sword(pen: Pen) -> None:
    pen.symmetric("M 0 -21 L 4.2 -14 3.6 8 0 8", BLACK)
    pen.shape("M 0 -18.6 L -3 -13.6 -2.4 8 0 8", PAPER)
    pen.shape("M 0 -18.6 L 3 -13.6 2.4 8 0 8", STEEL)
    pen.box((-1.9, 8), (1.9, 17), 0, BLACK)
    pen.stroke("M -8.5 6.5 C -4 9 4 9 8.5 6.5", BLUE, 3.4)
    pen.dot(0, 17.5, 3, BLUE)
    pen.dot(0, 8.4, 1.3, SILVER)


def draw_pentacle(pen: Pen) -> None:
    pen.dot(0, 0, 16, BROWN)
    pen.dot(0, 0, 14.8, GOLD)
    pen.dot(0, 0, 12.2, FELT)
    points = around(5, 10.6)
    for place, point in enumerate(points):
        pen.line([point, points[place - 2]], GOLD, 1.9)


SIGNS = {"Wands": draw_wand, "Cups": draw_cup, "Swords": draw_sword, "Pentacles": draw_pentacle}
