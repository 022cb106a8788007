"""The emblems of the majors from the Fool to the Chariot."""

from cardbot.pictures import figures
from cardbot.pictures.ink import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    FELT,
    GOLD,
    PALE_FELT,
    PAPER,
    RED,
    SILVER,
    SKIN,
    Pen,
)
from cardbot.pictures.pips import draw_pip
from cardbot.pictures.tarot.paints import (
    DAWN,
    LEAF,
    ORANGE,
    PINK,
    PURPLE,
    ROSE,
    SKY,
    SLATE,
    WATER,
    WINE,
    YELLOW,
)
from cardbot.pictures.tarot.shapes import (
    around,
    flower,
    infinity,
    leaf,
    rays,
    sides,
    sky,
    sparkles,
    star,
)
from cardbot.pictures.tarot.signs import SIGNS
from cardcore import Suit


def draw_fool(pen: Pen) -> None:
    sky(pen, PALE_FELT)
    star(pen.at(50, -54), 12, 18, 11, PAPER)
    pen.stroke("M 4 70 L -56 -42", BROWN, 4.5)
    pen.shape("M -50 -32 C -74 -20 -72 6 -52 6 C -32 6 -32 -20 -50 -32", RED)
    pen.shape("M -50 -30 L -62 -40 -44 -43", RED)
    for x, y in ((-58, -8), (-47, -3), (-49, -16)):
        pen.dot(x, y, 2.4, PAPER)
    pen.shape("M -44 80 C -40 26 56 26 60 80", FELT)
    figures.draw_jester(pen.at(8, 78, 1.08))


def draw_magician(pen: Pen) -> None:
    sky(pen, YELLOW)
    rays(pen.at(0, -14), 14, GOLD)
    infinity(pen.at(46, -56, 0.8), PURPLE)
    pen.symmetric("M 0 4 C 24 4 34 18 38 48 L 0 48", RED)
    pen.symmetric("M 0 4 L 12 4 8 48 0 48", PAPER)
    pen.shape("M -20 8 L -40 -18 -58 -8 C -52 14 -42 28 -28 34", RED)
    pen.stroke("M -50 -6 L -52 -46", BLACK, 4.5)
    pen.stroke("M -52 -46 L -52.4 -54", PAPER, 4.5)
    pen.dot(-50, -18, 6, SKIN)
    sparkles(pen, PURPLE, (-37, -58), (52, -26), (58, 6))
    pen.symmetric("M 0 -28 L 20 -28 C 24 -4 14 16 0 30", BLACK)
    pen.symmetric("M 0 -28 L 15 -28 15 -12 C 15 -2 8 6 0 6", SKIN)
    for side in sides(pen):
        side.dot(7, -15, 2, BLACK)
        side.stroke("M 0 -6 C 5 -7 8 -1 14 -6", BLACK, 3)
    pen.stroke("M -3 0 L 3 0", RED, 2)
    pen.shape("M -20 -28 C -12 -44 -10 -60 6 -72 C 6 -56 14 -42 20 -28", PURPLE)
    pen.stroke("M -30 -24 C -12 -29 12 -29 30 -24", PURPLE, 7)
    star(pen.at(1, -42), 5, 8, 3.4, GOLD)
    pen.box((-80, 36), (80, 80), 0, PURPLE)
    for x, sign in zip((-51, -17, 17, 51), SIGNS.values(), strict=True):
        pen.dot(x, 55, 15.5, CREAM)
        sign(pen.at(x, 55, 0.68))


def draw_priestess(pen: Pen) -> None:
    sky(pen, PURPLE)
    for x, stone in ((-57, BLACK), (57, CREAM)):
        pillar = pen.at(x, 0)
        pillar.box((-9, -60), (9, 80), 0, stone)
        pillar.symmetric("M 0 -68 L 14 -68 C 14 -58 11 -54 9 -52 L 0 -52", stone)
        for y in (-52, 60):
            pillar.box((-11, y), (11, y + 4), 1, GOLD)
    pen.symmetric("M 0 -36 C 28 -36 24 0 32 24 C 38 42 43 60 43 80 L 0 80", SKY)
    pen.symmetric("M 0 14 C 20 14 28 40 30 80 L 0 80", WATER)
    _calm_face(pen.at(0, -8))
    pen.symmetric("M 0 -33 L 18 -28 18 -14 C 12 -22 6 -24 0 -24", SKY)
    pen.symmetric("M 0 -38 C 14 -38 24 -48 25 -64 C 36 -44 20 -28 0 -29", GOLD)
    pen.dot(0, -52, 12, PAPER)
    pen.box((-2, 22), (2, 42), 0, PAPER)
    pen.box((-9, 29), (9, 33), 0, PAPER)
    pen.box((-22, 50), (22, 64), 2, CREAM)
    for side in sides(pen):
        side.box((18, 47), (25, 67), 3, GOLD)


def draw_empress(pen: Pen) -> None:
    sky(pen, LEAF)
    pen.dot(0, -14, 44, PALE_FELT)
    for x, y in around(12, 52):
        if y < 1:
            star(pen.at(x, y - 12), 5, 8, 3.5, GOLD)
    pen.symmetric("M 0 -38 C 30 -38 24 -6 32 12 C 38 28 30 38 20 40 L 0 40", ORANGE)
    pen.symmetric("M 0 18 C 30 18 42 40 46 80 L 0 80", PAPER)
    pen.symmetric("M 0 0 L 6 0 7 17 15 20 C 12 30 6 33 0 33", SKIN)
    _calm_face(pen.at(0, -10))
    pen.symmetric("M 0 -34 L 19 -30 19 -12 C 14 -22 6 -22 0 -28", ORANGE)
    for x, y in ((-18, -29), (18, -29), (0, -36)):
        flower(pen.at(x, y, 0.8), PAPER, RED)
    draw_pip(pen.at(0, 54, 17), Suit.HEARTS)
    for side in sides(pen):
        side.stroke("M 52 80 L 57 26", GOLD, 2.5)
        leaf(side, (57, 28), (58, 12), GOLD)
        for y in (32, 43, 54, 65):
            leaf(side, (56, y), (67, y - 13), GOLD)
            leaf(side, (56, y), (46, y - 14), GOLD)


def draw_emperor(pen: Pen) -> None:
    sky(pen, ORANGE)
    pen.symmetric("M 0 0 L 44 -6 60 -34 80 4 80 80 0 80", BROWN)
    pen.symmetric("M 0 -70 L 40 -54 40 80 0 80", SLATE)
    for side in sides(pen):
        side.stroke("M 36 -48 C 42 -68 64 -60 58 -44 C 54 -34 42 -40 48 -48", CREAM, 6)
    figures.draw_king(pen.at(0, 75, 1.14), RED, BLUE)
    pen.stroke("M -54 80 L -54 16", GOLD, 4.5)
    pen.stroke("M -63 20 L -45 20", GOLD, 4.5)
    pen.stroke("M -54 18 C -72 -8 -36 -8 -54 18", GOLD, 4)
    pen.dot(52, 54, 13, GOLD)
    pen.stroke("M 52 42 L 52 28", GOLD, 4)
    pen.stroke("M 46 34 L 58 34", GOLD, 4)
    pen.stroke("M 41 53 L 63 53", BROWN, 2)


def draw_hierophant(pen: Pen) -> None:
    sky(pen, WINE)
    pen.symmetric("M 0 -74 C 40 -70 60 -44 60 -10 L 60 80 0 80", PURPLE)
    for side, metal in zip(sides(pen), (GOLD, SILVER), strict=True):
        side.stroke("M -28 52 L 46 6", metal, 6)
        side.stroke("M 43 8 L 51 21", metal, 6)
        side.stroke("M 33 14 L 40 25", metal, 6)
        side.dot(-36, 56, 13, metal)
        side.dot(-36, 56, 6.5, PURPLE)
    pen.symmetric("M 0 -54 C 22 -46 28 -20 23 8 L 0 8", PAPER)
    for y, reach in ((6, 25), (-12, 26), (-30, 21)):
        pen.box((-reach, y - 3), (reach, y + 4), 3, GOLD)
        for x in (-0.65 * reach, 0, 0.65 * reach):
            pen.polygon([(x - 5, y - 2), (x, y - 10), (x + 5, y - 2)], GOLD)
            pen.dot(x, y, 2.2, RED)
    pen.stroke("M 0 -54 L 0 -68", GOLD, 4)
    pen.stroke("M -6 -62 L 6 -62", GOLD, 4)


def draw_lovers(pen: Pen) -> None:
    sky(pen, ROSE)
    rays(pen.at(0, -42), 16, PINK)
    draw_pip(pen.at(0, -44, 23), Suit.HEARTS)
    pen.box((-80, 44), (80, 80), 0, BLUE)
    for swan in sides(pen):
        for colour, width in ((WINE, 11), (PAPER, 8)):
            swan.stroke("M 11 -2 C 16 -20 38 -14 32 8 C 28 22 10 32 12 46", colour, width)
        swan.shape("M 8 44 C 20 30 44 42 68 20 C 70 50 54 60 30 60 C 16 60 7 56 8 44", PAPER)
        swan.stroke("M 28 46 C 40 53 52 48 58 39", SILVER, 2.5)
        swan.shape("M 6 -3 L 14 2 1 12", ORANGE)
        swan.dot(12, -5, 1.8, BLACK)
        swan.stroke("M 16 67 L 50 67", WATER, 2.5)


def draw_chariot(pen: Pen) -> None:
    sky(pen, YELLOW)
    pen.box((-80, 56), (80, 80), 0, LEAF)
    figures.draw_jack(pen.at(0, 20, 0.58), RED, BLUE)
    for side in sides(pen):
        side.stroke("M 39 -54 L 39 18", BROWN, 3.5)
        side.dot(45, 46, 24, BLACK)
        side.dot(45, 46, 21, RED)
        side.dot(45, 46, 16, DAWN)
        for x, y in around(8, 17):
            side.line([(45, 46), (45 + x, 46 + y)], RED, 3)
        side.dot(45, 46, 5, BLACK)
    pen.symmetric("M 0 -72 C 24 -70 44 -64 50 -50 L 0 -50", BLUE)
    for x in range(-40, 41, 20):
        pen.dot(x, -51, 9.5, BLUE)
        star(pen.at(x, -54), 5, 5.5, 2.4, PAPER)
    pen.symmetric("M 0 16 L 38 16 C 36 40 28 58 18 60 L 0 60", BLUE)
    pen.box((-43, 12), (43, 19), 3, BROWN)
    for side in sides(pen):
        for tip in ((31, 26), (27, 36), (20, 44)):
            leaf(side, (2, 35), tip, GOLD)
    pen.dot(0, 35, 7, RED)


def _calm_face(pen: Pen) -> None:
    pen.symmetric("M 0 -22 L 16 -20 16 -2 C 16 10 8 18 0 18", SKIN)
    for side in sides(pen):
        side.stroke("M 4 -4 C 6 -1 9 -1 11 -4", BLACK, 1.7)
    pen.symmetric("M 0 7.5 C 2 5.5 3 7 5 8 C 3 11 2 11.5 0 11.5", RED)
