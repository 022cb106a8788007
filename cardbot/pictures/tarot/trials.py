"""The emblems of the majors from Strength to the Devil."""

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
from cardbot.pictures.tarot.paints import (
    DAWN,
    LEAF,
    NIGHT,
    ORANGE,
    PURPLE,
    SKY,
    SLATE,
    STEEL,
    WATER,
    WINE,
    YELLOW,
)
from cardbot.pictures.tarot.shapes import (
    around,
    cloud,
    flower,
    infinity,
    leaf,
    sides,
    sky,
    sparkles,
    star,
)
from cardbot.pictures.tarot.signs import draw_cup


def draw_strength(pen: Pen) -> None:
    sky(pen, FELT)
    infinity(pen.at(0, -59), PAPER)
    lion = pen.at(0, 14)
    star(lion, 14, 58, 45, ORANGE)
    for x, y in around(14, 50, 0.5):
        leaf(lion, (0, 0), (x, y), BROWN)
    for side in sides(lion):
        side.dot(24, -26, 9, GOLD)
        side.dot(24, -26, 4.5, BROWN)
    lion.symmetric("M 0 -31 C 24 -31 33 -14 29 4 C 26 20 16 36 0 37", GOLD)
    lion.dot(0, 27, 8, CREAM)
    for side in sides(lion):
        side.dot(8.5, 17, 10, PAPER)
        side.dot(13, -7, 3.4, BLACK)
        side.stroke("M 7 -12 C 12 -15 16 -15 20 -11", BROWN, 2)
        side.stroke("M 0 12 L 0 19 C 3 25 10 25 14 20", BLACK, 1.8)
    lion.symmetric("M 0 4 L 9 4 C 8 10 3 13 0 15", BLACK)
    for side in sides(pen):
        flower(side.at(56, 60), PAPER, RED)


def draw_hermit(pen: Pen) -> None:
    sky(pen, NIGHT)
    sparkles(pen, PAPER, (56, -58), (-2, -62), (-56, 30))
    lamp = pen.at(-38, -22)
    star(lamp, 12, 34, 21, WATER)
    pen.shape("M -80 80 L -44 54 -24 62 14 54 80 70 80 80", SKY)
    pen.shape(
        "M 26 -58 C 4 -54 -2 -38 2 -20 C -4 10 -6 40 -8 62 L 48 62 C 48 20 46 -30 26 -58", STEEL
    )
    pen.shape("M 8 -16 L -24 -44 -28 -34 C -18 -10 -10 8 6 16", STEEL)
    pen.dot(15, -32, 13, SLATE)
    pen.dot(13, -30, 9.5, SKIN)
    pen.shape("M 3 -29 C 10 -24 16 -26 23 -30 C 24 -14 16 -2 8 8 C 6 -4 1 -16 3 -29", PAPER)
    pen.dot(10, -33, 1.7, BLACK)
    pen.stroke("M 30 4 C 32 24 30 44 28 60", SLATE, 2)
    pen.stroke("M 54 -30 L 56 66", GOLD, 4)
    pen.dot(52, 6, 5, SKIN)
    pen.dot(-31, -42, 5.5, SKIN)
    lamp.symmetric("M 0 -22 L 13 -11 11 16 0 16", BLACK)
    lamp.symmetric("M 0 -10 L 10 -10 8.5 13 0 13", GOLD)
    star(lamp.at(0, 1), 6, 9, 4.5, PAPER)


def draw_wheel(pen: Pen) -> None:
    sky(pen, WATER)
    for side in sides(pen):
        cloud(side.at(62, -64, 0.9), SKY)
        cloud(side.at(62, 64, 0.9), SKY)
    for x, y in around(8, 60):
        pen.dot(x, y, 6.5, BROWN)
    pen.dot(0, 0, 57, BROWN)
    pen.dot(0, 0, 54, GOLD)
    rim = around(32, 41)
    for part in range(8):
        arc = [rim[(4 * part + step) % 32] for step in range(5)]
        pen.polygon([(0, 0), *arc], RED if part % 2 else BLUE)
    for point in around(8, 42):
        pen.line([(0, 0), point], GOLD, 4)
    for x, y in around(16, 47.5):
        pen.dot(x, y, 2.4, BROWN)
    pen.dot(0, 0, 14, GOLD)
    star(pen, 4, 11, 4, BROWN)


def draw_justice(pen: Pen) -> None:
    sky(pen, PURPLE)
    for side in sides(pen):
        side.shape("M 14 -80 C 30 -54 56 -50 80 -54 L 80 -80", RED)
    pen.box((-80, 62), (80, 80), 0, BLACK)
    pen.symmetric("M 0 -70 L 7 -56 6 38 0 38", PAPER)
    pen.shape("M 0 -70 L 7 -56 6 38 0 38", SILVER)
    pen.stroke("M 0 40 L 0 60", BROWN, 7)
    pen.stroke("M -17 38 C -8 43 8 43 17 38", GOLD, 6)
    pen.dot(0, 63, 6, GOLD)
    for side in sides(pen):
        side.stroke("M 0 -34 C 16 -42 28 -26 43 -32", GOLD, 5)
        side.stroke("M 24 14 L 43 -30 62 14", YELLOW, 2)
        side.shape("M 20 13 L 66 13 C 60 34 26 34 20 13", GOLD)
    pen.dot(0, -34, 8, GOLD)
    pen.dot(0, -34, 4, RED)


def draw_hanged_man(pen: Pen) -> None:
    sky(pen, PALE_FELT)
    for side in sides(pen):
        side.stroke("M 60 -64 C 56 -20 64 30 59 80", BROWN, 8)
        for stalk, tip in (((34, -62), (42, -38)), ((58, -10), (42, -24)), ((60, 40), (44, 26))):
            leaf(side, stalk, tip, FELT)
    pen.stroke("M -74 -64 L 74 -64", BROWN, 10)
    star(pen.at(0, 46), 14, 28, 20, GOLD)
    pen.stroke("M 6 -4 L 29 -25 -8 -33", RED, 10)
    pen.stroke("M -5 -4 L -2 -50", RED, 11)
    pen.stroke("M -2 -70 L -2 -52", CREAM, 4)
    pen.stroke("M -8 -50 L 4 -50", CREAM, 4)
    for side in sides(pen):
        side.stroke("M 12 27 L 27 12 10 2", BLUE, 8)
    pen.symmetric("M 0 -8 L 15 -8 11 4 16 31 0 34", BLUE)
    pen.box((-12, 1), (12, 5), 0, GOLD)
    pen.dot(0, 50, 14, BROWN)
    pen.dot(0, 44, 12, SKIN)
    for side in sides(pen):
        side.dot(4.6, 46, 1.7, BLACK)
    pen.stroke("M -4 40 C -2 37 2 37 4 40", RED, 1.8)


def draw_death(pen: Pen) -> None:
    sky(pen, BLACK)
    pen.stroke("M 52 -66 L 58 80", BROWN, 6)
    pen.shape("M 56 -66 C 10 -78 -46 -66 -64 -30 C -34 -54 14 -58 56 -50", STEEL)
    pen.stroke("M -64 -30 C -34 -54 14 -58 50 -51", PAPER, 2)
    skull = pen.at(-4, 2)
    skull.symmetric("M 0 -42 C 38 -42 42 -4 31 12 C 31 22 22 22 20 24 L 18 40 0 42", PAPER)
    for side in sides(skull):
        side.dot(15, -2, 10, BLACK)
        side.stroke("M 9 30 L 9 42", BLACK, 2)
    skull.stroke("M 0 30 L 0 42", BLACK, 2)
    skull.symmetric("M 0 9 L 6 22 0 20", BLACK)
    for side in sides(pen.at(-4, 58)):
        leaf(side, (6, 2), (42, -6), LEAF)
    flower(pen.at(-4, 58, 1.35), RED, GOLD)


def draw_temperance(pen: Pen) -> None:
    sky(pen, DAWN)
    for wing in sides(pen):
        for tip in ((70, -62), (72, -36), (68, -12), (56, 8)):
            leaf(wing, (4, -4), tip, WATER)
            leaf(wing, (4, -4), (tip[0] * 0.9, tip[1] * 0.9), PAPER)
    pen.box((-80, 56), (80, 80), 0, WATER)
    pen.shape("M -80 48 C -50 44 -20 54 -6 80 L -80 80", LEAF)
    pen.stroke("M -14 -18 C -16 6 16 -6 14 20", BLUE, 13)
    pen.stroke("M -14 -18 C -16 6 16 -6 14 20", SKY, 3)
    draw_cup(pen.at(-14, -42, -1.5))
    draw_cup(pen.at(14, 42, 1.5))
    pen.stroke("M -48 64 L -48 36", FELT, 2.5)
    flower(pen.at(-48, 34), GOLD, RED)


def draw_devil(pen: Pen) -> None:
    sky(pen, BLACK)
    flames = (
        "M 0 60 L 22 44 30 58 C 44 44 34 34 46 18 C 46 36 58 38 58 48"
        " C 66 38 62 24 74 8 L 74 80 0 80"
    )
    pen.symmetric(flames, ORANGE)
    pen.at(0, 17).symmetric(flames, GOLD)
    for side in sides(pen):
        side.shape("M 10 -30 C 34 -38 42 -50 36 -70 C 62 -50 54 -22 28 -12", CREAM)
        side.shape("M 28 -8 L 54 -16 C 48 2 40 10 28 12", WINE)
    pen.symmetric("M 0 -34 C 30 -34 36 -14 32 8 C 28 28 14 42 0 50", RED)
    pen.symmetric("M 0 39 L 10 40 C 8 52 4 60 0 68", WINE)
    pen.symmetric("M 0 22 C 8 22 16 19 21 14 C 16 30 8 34 0 34", BLACK)
    for side in sides(pen):
        side.shape("M 6 0 L 25 -10 C 24 2 14 5 6 0", GOLD)
        side.dot(16, -2, 2.6, BLACK)
        side.stroke("M 5 -4 L 26 -15", BLACK, 3)
        side.shape("M 7 21 L 14 18.5 11 28", PAPER)
        side.dot(3.5, 13, 1.7, BLACK)
    star(pen.at(0, -55, -1), 5, 13, 5, GOLD)
