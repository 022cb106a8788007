"""The end of a match: steps for the first three, and a list of the next five."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random

from PIL import Image

from cardbot.pictures.ink import (
    BLACK,
    BROWN,
    DARK_FELT,
    FELT,
    GOLD,
    PALE_FELT,
    PAPER,
    RED,
    SILVER,
    Pen,
)
from cardbot.pictures.lettering import line
from cardbot.pictures.palette import Cutout, in_palette, panel, plain, write
from cardbot.pictures.pips import draw_pip
from cardbot.pictures.png import encode
from cardbot.pictures.seating import Placing
from cardbot.pictures.tables import furniture
from cardbot.pictures.tables.furniture import MIDDLE, WIDTH
from cardbot.pictures.tables.pieces import write_name
from cardbot.wording import Language, Text, ordinal
from cardcore import Suit

MOST_PLACES = 8
_TITLE_HEIGHT, _FLOOR, _STEP_WIDTH, _ROW_HEIGHT = 58, 330, 196, 46
# By place: its height, its colour, and that of its words.
_STEPS = {1: (148, GOLD, BLACK), 2: (116, SILVER, BLACK), 3: (92, BROWN, PAPER)}


def draw_podium(title: Text, places: Sequence[Placing], language: Language) -> bytes:
    listed = places[3:MOST_PLACES]
    height = _FLOOR + 14 + (len(listed) * _ROW_HEIGHT + 2 if listed else 0)
    canvas = plain(WIDTH, height, DARK_FELT)
    canvas.paste(confetti(), (0, _TITLE_HEIGHT))
    words = line(language.word(title), 32, WIDTH - 32)
    write(canvas, words, MIDDLE, _TITLE_HEIGHT // 2, PAPER, DARK_FELT)
    steps = [*places[1:2], *places[:1], *places[2:3]]
    for number, place in enumerate(steps):
        step = _step(place, language)
        left = MIDDLE + (2 * number - len(steps)) * (_STEP_WIDTH + 6) // 2 + 3
        canvas.paste(step.image, (left, _FLOOR - step.height), step.mask)
    for number, place in enumerate(listed):
        row = _row(place, language)
        canvas.paste(row.image, (20, _FLOOR + 10 + number * _ROW_HEIGHT), row.mask)
    return encode(canvas)


@cache
def confetti() -> Image.Image:
    canvas, rng = Image.new("RGB", (WIDTH, _FLOOR - _TITLE_HEIGHT), FELT), Random(4)
    for x, y in product(range(10, WIDTH - 10, 50), range(8, 140, 44)):
        corner = round(x + rng.uniform(-14, 14)), round(y + rng.uniform(-9, 14))
        pen = Pen.on_canvas(20, 20)
        middle = pen.at(10, 10, rng.uniform(4, 8))
        draw_pip(middle, rng.choice(list(Suit)), rng.choice((GOLD, PALE_FELT, RED, DARK_FELT)))
        canvas.paste(pen.finish(), corner)
    return in_palette(canvas)


def _step(place: Placing, language: Language) -> Cutout:
    height, colour, ink = _STEPS[min(place.place, 3)]
    word, middle, top = language.word, _STEP_WIDTH // 2, 118
    step = Cutout.blank(_STEP_WIDTH, top + height)
    if place.has_won:
        step.add(furniture.crown(72, GOLD, FELT), middle - 36, 0)
    name = GOLD if place.has_won else PAPER
    step.add(panel(_STEP_WIDTH, 44, 14, BLACK, GOLD if place.has_won else None), 0, top - 50)
    who = word(place.name.text), place.name.is_computer
    write_name(step, *who, (middle, top - 29), 27, _STEP_WIDTH - 16, name, BLACK)
    step.add(panel(_STEP_WIDTH, height + 12, 12, colour), 0, top)
    y, room = top + height // 2, _STEP_WIDTH - 16
    write(step.image, line(word(ordinal(place.place)), 42, room), middle, y - 17, ink, colour)
    write(step.image, line(word(place.score), 25, room), middle, y + 24, ink, colour)
    return step


def _row(place: Placing, language: Language) -> Cutout:
    word, y = language.word, _ROW_HEIGHT // 2 - 3
    row, colour = panel(WIDTH - 40, _ROW_HEIGHT - 5, 12, BLACK), GOLD if place.has_won else PAPER
    write(row.image, line(word(ordinal(place.place)), 24, 56), 38, y, PALE_FELT, BLACK)
    if place.has_won:
        row.add(furniture.crown(24, GOLD, BLACK), 70, y - 12)
    name, is_computer = word(place.name.text), place.name.is_computer
    width = line(name, 25, 290 - 26 * is_computer).width + 26 * is_computer
    write_name(row, name, is_computer, (100 + width // 2, y), 25, 290, colour, BLACK)
    score = line(word(place.score), 24, 184)
    write(row.image, score, row.width - 16 - score.width // 2, y, PALE_FELT, BLACK)
    return row
