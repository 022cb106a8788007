"""Laying out a reading: in rows, or as the Celtic cross."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from cardbot.pictures.cards import HEIGHT, WIDTH
from cardbot.pictures.ink import DARK_FELT, GOLD, PALE_FELT, Pen
from cardbot.pictures.layouts import MARGIN, NARROWEST
from cardbot.pictures.lettering import text_width
from cardbot.pictures.palette import in_palette
from cardbot.pictures.png import encode
from cardbot.pictures.sprites import get_sprites
from cardbot.wording import Language, Text, tr_in
from cardcore import DrawnTarot

_REVERSED = tr_in("under a tarot card", "reversed")
_GAP = 16
_STEP = WIDTH + _GAP
_CAPTION_WIDTH = _STEP - 8
# Large enough to read when a phone shows four columns in 320 pixels.
_TEXT_SIZE, _LINE_HEIGHT = 26, 29
# A line is narrowed by up to this much before it is broken.
_SQUEEZE = 1.2
_BADGE = 15  # the radius of the disc that holds a number

# The column and row of each position: the cross, and then the staff from its foot. The second card
# lies sideways below the first, since laid across it, it would hide three quarters of it.
_CROSS = ((1, 1), (1, 2), (1, 3), (0, 1), (1, 0), (2, 1), (3, 3), (3, 2), (3, 1), (3, 0))
_CROSSING, _STAFF_COLUMN, _BEFORE_STAFF = 1, 3, 24


def draw_reading(
    drawn: Sequence[DrawnTarot], positions: Sequence[Text], language: Language
) -> bytes:
    """Whole cards above their captions: ten as a cross and staff, and fewer in even rows."""
    names = [language.word(position) for position in positions] or [""]
    way_up = language.word(_REVERSED)
    is_cross = len(drawn) == len(_CROSS)
    captions = [
        _caption(number if is_cross else None, name, way_up if each.reversed else "")
        for number, (each, name) in enumerate(zip(drawn, names, strict=True), start=1)
    ]
    places = _in_a_cross() if is_cross else _in_rows(len(drawn))
    tops = [MARGIN]
    for row in range(max(row for _, row in places) + 1):
        below = max(
            each.height for each, (_, at) in zip(captions, places, strict=True) if at == row
        )
        tops.append(tops[-1] + HEIGHT + below + _GAP)
    spread = max(x for x, _ in places) + WIDTH
    canvas = get_sprites().felt(max(spread + 2 * MARGIN, NARROWEST), tops[-1])
    for index, (each, caption, (x, row)) in enumerate(zip(drawn, captions, places, strict=True)):
        face = _face(each, sideways=is_cross and index == _CROSSING)
        middle = (canvas.width - spread + WIDTH) // 2 + x
        left, top = middle - face.width // 2, tops[row] + (HEIGHT - face.height) // 2
        canvas.paste(face, (left, top))
        canvas.paste(caption, (middle - caption.width // 2, top + face.height))
    return encode(canvas)


def _in_a_cross() -> list[tuple[int, int]]:
    """Return each card's distance from the left, and its row."""
    return [(column * _STEP + _BEFORE_STAFF * (column == _STAFF_COLUMN), y) for column, y in _CROSS]


def _in_rows(count: int) -> list[tuple[int, int]]:
    rows = 1 if count <= 3 else 2 if count <= 8 else 3
    cuts = [math.ceil(count * row / rows) for row in range(rows + 1)]
    return [
        ((cuts[1] - (end - start)) * _STEP // 2 + column * _STEP, row)
        for row, (start, end) in enumerate(pairwise(cuts))
        for column in range(end - start)
    ]


def _face(drawn: DrawnTarot, *, sideways: bool) -> Image.Image:
    face = get_sprites().felt(WIDTH, HEIGHT)
    get_sprites().place(face, ("reversed", drawn.card) if drawn.reversed else drawn.card, 0, 0)
    return face.transpose(Image.Transpose.ROTATE_90) if sideways else face


@lru_cache(maxsize=256)
def _caption(number: int | None, position: str, way_up: str) -> Image.Image:
    """The position, after its number on a gold disc, and below it which way up the card is."""
    indent = 2 * _BADGE + 5 if number else 0
    lines = [(line, PALE_FELT, indent) for line in _wrapped(position, _CAPTION_WIDTH - indent)]
    lines += [(line, GOLD, 0) for line in _wrapped(way_up, _CAPTION_WIDTH)]
    pen = Pen.on_canvas(_CAPTION_WIDTH, len(lines) * _LINE_HEIGHT + 10 if lines else 1)
    for row, (line, colour, left) in enumerate(lines):
        room, y = _CAPTION_WIDTH - left, 7 + (row + 0.5) * _LINE_HEIGHT
        pen.at(left + room / 2, y).write(line, _TEXT_SIZE, colour, widest=room)
        if number and row == 0:
            badge = pen.at(max(0, room - text_width(line, _TEXT_SIZE)) / 2 + _BADGE, y)
            badge.dot(0, 0, _BADGE, GOLD)
            badge.text(str(number), _TEXT_SIZE - 2, DARK_FELT, widest=1.4 * _BADGE)
    return in_palette(pen.finish())


def _wrapped(text: str, room: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", _TEXT_SIZE) <= room * _SQUEEZE:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
