"""The emblems of the majors from the Tower to the World."""

from cardbot.pictures.ink import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    DARK_FELT,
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
from cardbot.pictures.tarot.shapes import around, cloud, leaf, rays, sides, sky, sparkles, star


def draw_tower(pen: Pen) -> None:
    sky(pen, BLACK)
    cloud(pen.at(-54, -4), SLATE)
    cloud(pen.at(56, 20), SLATE)
    pen.shape(
        "M -20 -24 C -34 -44 -16 -46 -18 -62 C -6 -56 -4 -48 0 -68 C 14 -54 28 -44 20 -24", RED
    )
    pen.shape("M -12 -24 C -18 -40 -4 -40 0 -52 C 8 -42 16 -38 12 -24", GOLD)
    pen.symmetric("M 0 -26 L 6 -26 6 -20 15 -20 15 -30 27 -30 27 -10 21 -6 26 70 0 70", SILVER)
    pen.shape("M 12 -6 L 21 -6 26 70 15 70", STEEL)
    pen.stroke("M 6 -22 L -3 -8 5 2 -6 16 -2 26", BLACK, 3)
    for x, y in ((-14, 2), (5, 20), (-9, 42)):
        pen.box((x, y), (x + 9, y + 15), 4, ORANGE)
    pen.symmetric("M 0 62 L 30 60 44 68 60 64 80 80 0 80", BROWN)
    pen.shape("M 74 -78 L 50 -78 34 -50 46 -50 12 -18 66 -58 54 -58", YELLOW)
    pen.shape("M -64 -50 L -54 -48 -54 -62 -45 -55 -38 -68 -32 -46 -50 -34", GOLD)
    for x, y in ((-46, 24), (-56, 44), (44, -10), (46, 44)):
        leaf(pen, (x, y + 7), (x, y - 7), GOLD)


def draw_star(pen: Pen) -> None:
    sky(pen, NIGHT)
    light = pen.at(0, -16)
    for x, y in around(4, 36, 0.5):
        light.polygon([(x, y), (y / 4, -x / 4), (-y / 4, x / 4)], PAPER)
    star(light, 4, 54, 14, GOLD)
    light.dot(0, 0, 7, PAPER)
    for x, y in ((-52, -54), (52, -54), (-58, 4), (58, 4), (-34, 28), (34, 28)):
        star(pen.at(x, y), 8, 9, 4, PAPER)
    pen.box((-80, 48), (80, 80), 0, WATER)
    for side in sides(pen):
        side.shape("M 80 36 C 60 36 44 42 34 50 C 50 54 60 64 62 80 L 80 80", LEAF)
    for y, reach in ((54, 16), (61, 10), (68, 4)):
        pen.stroke(f"M {-reach} {y} L {reach} {y}", GOLD, 3)


def draw_moon(pen: Pen) -> None:
    sky(pen, PURPLE)
    moon = pen.at(0, -24)
    star(moon, 16, 48, 38, WATER)
    moon.dot(0, 0, 38, PAPER)
    moon.shape(
        "M -6 -37.5 C 20 -41 38 -22 38 0 C 38 22 20 41 -6 37.5 C 4 32 8 24 8 12 L -2 7 8 -8"
        " C 8 -22 4 -32 -6 -37.5",
        GOLD,
    )
    moon.stroke("M 14 -9 C 17 -5 21 -5 24 -9", BROWN, 2.2)
    moon.stroke("M 8 18 C 12 19 16 18 19 15", BROWN, 2.2)
    pen.symmetric("M 0 46 C 30 36 50 36 80 44 L 80 80 0 80", FELT)
    pen.shape("M 0 46 C 26 54 -20 60 22 80 L -22 80 C -34 58 14 56 0 46", YELLOW)
    for side in sides(pen):
        side.shape("M 46 54 L 48 14 45 12 45 2 51 2 51 7 58 7 58 2 64 2 64 12 61 14 63 54", SILVER)
        side.box((52, 19), (57, 29), 2, BLACK)
        leaf(side, (20, 34), (20, 22), GOLD)
    sparkles(pen, PAPER, (-57, -60), (57, -60))


def draw_sun(pen: Pen) -> None:
    sky(pen, CREAM)
    sun = pen.at(0, -12)
    rays(sun, 12, YELLOW)
    for x, y in around(12, 56, 0.5):
        leaf(sun, (0, 0), (x, y), RED)
    star(sun, 12, 60, 32, ORANGE)
    sun.dot(0, 0, 34, GOLD)
    for side in sides(sun):
        side.dot(12, -6, 3.4, BLACK)
        side.dot(21, 7, 5.5, ORANGE)
    sun.stroke("M -12 12 C -6 21 6 21 12 12", BROWN, 3)
    pen.box((-80, 60), (80, 80), 0, LEAF)
    for x in (-54, -18, 18, 54):
        star(pen.at(x, 59), 12, 14, 9, GOLD)
        pen.dot(x, 59, 6, BROWN)


def draw_judgement(pen: Pen) -> None:
    sky(pen, BLUE)
    rays(pen.at(-54, -56), 18, WATER)
    pen.shape("M -36 -38 L 4 -16 4 24 -36 8", PAPER)
    pen.stroke("M -16 -25 L -16 14", RED, 6)
    pen.stroke("M -33 -14 L 1 3", RED, 6)
    pen.shape("M -58 -58 C 0 -26 26 -14 56 -32 L 30 22 C 24 -8 0 -16 -61 -52", GOLD)
    leaf(pen, (58, -35), (28, 25), GOLD)
    leaf(pen, (54, -27), (32, 17), BROWN)
    cloud(pen.at(-56, -62, 1.2), SKY)
    cloud(pen.at(48, -58, 0.75), SKY)
    pen.box((-80, 64), (80, 80), 0, LEAF)
    for x in (-44, 0, 44):
        risen = pen.at(x, 50)
        risen.stroke("M -14 -12 L -6 5 6 5 14 -12", PAPER, 4.5)
        risen.box((-6, 3), (6, 18), 0, PAPER)
        risen.dot(0, -5, 6, SKIN)
        risen.box((-16, 14), (16, 26), 1, SLATE)


def draw_world(pen: Pen) -> None:
    sky(pen, DAWN)
    pen.dot(0, 0, 54, PAPER)
    stalks = around(18, 53)
    for radius, colour in ((68, FELT), (43, LEAF), (56, DARK_FELT)):
        for stalk, tip in zip(stalks, around(18, radius, 1.2), strict=True):
            leaf(pen, stalk, tip, colour)
    for y in (-55, 55):
        pen.at(0, y).symmetric("M 0 -3 L 15 -10 15 10 0 3", RED)
        pen.dot(0, y, 5, WINE)
    pen.dot(0, 0, 36, BLUE)
    pen.shape(
        "M -24 -25 C -14 -32 -2 -28 -6 -18 C -14 -14 -10 -8 -16 -6"
        " C -2 -2 0 8 -8 16 L -12 30 C -22 18 -16 8 -22 -2 C -30 -8 -32 -16 -24 -25",
        PALE_FELT,
    )
    pen.shape(
        "M 8 -24 C 16 -32 30 -22 33 -10 L 26 -6 C 30 6 22 18 16 22"
        " C 10 14 14 6 6 2 C 0 -6 8 -12 14 -12",
        PALE_FELT,
    )
    for side in sides(pen):
        sparkles(side, RED, (59, -62), (59, 62))
