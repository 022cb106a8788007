"""The people on the cards. Each is drawn from the waist up, with the waist at the origin."""

from cardbot.pictures.ink import BLACK, BLUE, BROWN, GOLD, PAPER, RED, SILVER, SKIN, Pen
from cardbot.pictures.pips import COLOURS, draw_pip
from cardcore import Suit


def draw_king(pen: Pen, robe: str, trim: str) -> None:
    _robe(pen, robe)
    pen.symmetric("M 0 -40 L 24 -37 35 -30 C 33 -18 28 -8 20 0 L 0 0", PAPER)
    for x, y in ((27, -27), (24, -15)):
        _both(pen, x, y, 1.8, BLACK)
    pen.symmetric("M 0 -36 L 20 -36 C 20 -22 17 -10 12 0 L 0 0", trim)
    pen.symmetric("M 0 -84 L 23 -84 C 27 -72 27 -62 30 -52 C 31 -44 25 -40 18 -42 L 0 -42", SILVER)
    _face(pen)
    pen.symmetric("M 0 -53 C 8 -55 14 -54 19 -62 C 22 -44 14 -28 0 -17", SILVER)
    pen.symmetric("M 0 -56 C 6 -59 10 -53 16 -54 C 13 -47 4 -48 0 -52", BLACK)
    pen.stroke("M -3.5 -46 L 3.5 -46", RED, 2)
    pen.symmetric("M 0 -103 C 12 -103 21 -98 22 -84 L 0 -84", robe)
    pen.symmetric("M 0 -108 L 7 -92 15 -103 19 -91 29 -103 24 -78 0 -78", GOLD)
    for x, y in ((0, -109), (15, -104), (29, -104)):
        _both(pen, x, y, 3, GOLD)
    for x in (0, 14):
        _both(pen, x, -84, 2.6, robe)


def draw_queen(pen: Pen, robe: str, trim: str) -> None:
    hair = BROWN if robe == RED else BLACK
    pen.symmetric("M 0 -93 C 20 -93 28 -80 28 -64 C 28 -52 36 -46 34 -30 L 0 -30", hair)
    _robe(pen, robe)
    pen.symmetric("M 0 -37 L 27 -35 C 26 -18 14 -8 0 -5", GOLD)
    pen.symmetric("M 0 -50 L 7 -50 C 7 -40 12 -38 22 -37 C 20 -24 10 -15 0 -12", SKIN)
    for x, y in ((11, -35), (6, -30)):
        _both(pen, x, y, 2, trim)
    pen.dot(0, -26, 3.2, trim)
    _face(pen)
    pen.symmetric("M 0 -88 L 21 -86 21 -64 C 16 -74 6 -76 0 -83", hair)
    pen.symmetric("M 0 -52.5 C 2 -55 4 -53 6 -52 C 4 -48.5 2 -48 0 -48", RED)
    _both(pen, 20.5, -55, 2.8, GOLD)
    pen.symmetric("M 0 -108 C 3 -96 12 -94 22 -101 L 18 -85 C 12 -88 6 -89 0 -89", GOLD)
    _both(pen, 22, -102, 3, trim)
    pen.dot(0, -109, 3.6, robe)


def draw_jack(pen: Pen, robe: str, trim: str) -> None:
    _robe(pen, robe)
    pen.symmetric("M 0 -38 L 19 -38 19 0 0 0", trim)
    for y in (-19, -8):
        pen.dot(0, y, 2.6, GOLD)
    pen.symmetric("M 0 -84 L 23 -84 C 26 -72 26 -62 27 -55 C 26 -48 20 -48 15 -50 L 0 -50", GOLD)
    pen.symmetric("M 0 -46 L 12 -44 25 -36 13 -23 0 -33", SILVER)
    _face(pen)
    pen.stroke("M -5.5 -53 C -2 -49.5 2 -49.5 5.5 -53", RED, 2)
    pen.shape("M 6 -88 C 8 -106 22 -115 39 -114 C 37 -100 26 -88 6 -88", trim)
    pen.shape("M -23 -78 C -40 -86 -28 -101 -4 -101 C 16 -101 30 -92 24 -78", robe)
    pen.box((-24, -83), (24, -75), 3, BLACK)
    pen.dot(14, -86, 4, GOLD)


def draw_jester(pen: Pen) -> None:
    pen.symmetric("M 0 -46 L 16 -46 40 -26 22 -28 20 -10 8 -24 0 -8", RED)
    for x, y in ((40, -26), (20, -10), (0, -8)):
        _both(pen, x, y, 3.4, GOLD)
    _face(pen)
    pen.symmetric("M 0 -55 L 9 -56 C 8 -49 4 -47 0 -47", RED)
    pen.symmetric("M 0 -92 C 14 -108 38 -106 42 -78 C 34 -90 24 -88 20 -76 L 0 -76", BLUE)
    pen.symmetric("M 0 -120 C 3 -106 13 -96 11 -78 L 0 -78", RED)
    pen.box((-22, -81), (22, -74), 3, GOLD)
    for x, y in ((42, -76), (0, -121)):
        _both(pen, x, y, 4.4, GOLD)


def cloth(suit: Suit) -> tuple[str, str]:
    return (RED, BLUE) if COLOURS[suit] == RED else (BLUE, RED)


def _robe(pen: Pen, colour: str) -> None:
    pen.symmetric("M 0 -39 C 32 -39 52 -26 61 0.5 L 0 0.5", colour)


def draw_belt(centre: Pen, suit: Suit) -> None:
    """Cover the join between a court card's two halves."""
    centre.box((-63, -3), (63, 3), 3, GOLD)
    for x in (-42, 42):
        centre.dot(x, 0, 12, GOLD)
        centre.dot(x, 0, 10, PAPER)
        draw_pip(centre.at(x, 0, -6.5 if x < 0 else 6.5), suit)


def _face(pen: Pen) -> None:
    pen.symmetric("M 0 -84 L 19 -82 19 -64 C 19 -50 10 -41 0 -41", SKIN)
    _both(pen, 8, -66, 2.2, BLACK)
    pen.stroke("M 0 -64 L 1.6 -58.5 -1 -58", BROWN, 1.1)


def _both(pen: Pen, x: float, y: float, radius: float, colour: str) -> None:
    pen.dot(x, y, radius, colour)
    pen.dot(-x, y, radius, colour)
