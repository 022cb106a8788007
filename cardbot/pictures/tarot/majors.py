"""The emblems of the majors."""

from cardbot.pictures.ink import GOLD, Pen
from cardbot.pictures.tarot.paints import NIGHT
from cardbot.pictures.tarot.shapes import star


def draw_major(pen: Pen, number: int) -> None:
    pen.box((-80, -80), (80, 80), 0, NIGHT)
    star(pen, number + 3, 55, 25, GOLD)
