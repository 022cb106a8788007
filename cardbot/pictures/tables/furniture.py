"""What never changes: the empty table, the cards in each size, and small signs."""

import math
from collections.abc import Callable
from enum import Enum
from functools import cache, lru_cache
from itertools import product

from PIL import Image, ImageOps

from cardbot.pictures import cards
from cardbot.pictures.ink import (
    BLACK,
    BLUE,
    BROWN,
    DARK_FELT,
    FELT,
    GOLD,
    PALE_FELT,
    PAPER,
    RED,
    ROOM,
    Pen,
    shade,
)
from cardbot.pictures.palette import Cutout, in_palette, plain, stretched
from cardbot.pictures.pips import draw_pip
from cardbot.pictures.sprites import FACE_DOWN, draw_robot, get_sprites
from cardcore import DECK, Card, Suit

WIDTH = 640
MIDDLE = WIDTH // 2
CORNER = 140
"""The radius of the table's corners."""
CHIP_COLOURS = RED, BLUE, BLACK


class Size(Enum):
    """Of a card. `WHOLE` has its artwork, and the others have only a large index."""

    WHOLE = 117, 156
    LARGE = 74, 114
    MEDIUM = cards.SMALL_WIDTH, cards.SMALL_HEIGHT
    SMALL = 48, 74
    TINY = 38, 58
    LEAST = 25, 38

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height


def prepare() -> None:
    for size in Size:
        _deck(size)
    for side, direction in product((-1, 1), repeat=2):
        arrow(side, direction)
    for colour in CHIP_COLOURS:
        chip(colour)


def card(face: Card | None, size: Size) -> Cutout:
    return _deck(size)[face]


@cache
def _deck(size: Size) -> dict[Card | None, Cutout]:
    """Scaled from the sprites, which is far quicker than drawing each again."""
    pen = Pen.on_canvas(size.width, size.height, "black")
    pen.box((0, 0), size.value, 9 if size is Size.WHOLE else size.width / 7, "white")
    outline = pen.finish().convert("1", dither=Image.Dither.NONE)

    def scaled(face: Card | None) -> Image.Image:
        sprite = get_sprites().sprite(face if size is Size.WHOLE else ("small", face))
        return in_palette(sprite.convert("RGB").resize(size.value, Image.Resampling.BICUBIC))  # pyright: ignore[reportUnknownMemberType]

    return {face: Cutout(scaled(face), outline) for face in (*DECK, FACE_DOWN)}


@lru_cache(maxsize=8)
def room(height: int, top: int, bottom: int) -> Image.Image:
    """A whole picture, empty but for a table that reaches from `top` to `bottom`."""
    canvas = plain(WIDTH, height, ROOM)
    canvas.paste(stretched(_table(), WIDTH, bottom - top), (0, top))
    return canvas


@cache
def _table() -> Image.Image:
    """One quarter is drawn, and mirrored, since a large canvas leaves megabytes on the heap."""
    height = 2 * CORNER + 4
    pen = Pen.on_canvas(MIDDLE, height // 2, ROOM)
    rings = (
        (0, shade(BROWN, BLACK, 3)),
        (3, shade(BROWN, GOLD, 1)),
        (6, BROWN),
        (14, shade(BROWN, BLACK, 3)),
        (17, DARK_FELT),
        (21, shade(FELT, DARK_FELT, 3)),
        (26, FELT),
        (40, shade(FELT, PALE_FELT, 1)),
        (42, FELT),
    )
    for inset, colour in rings:
        pen.box((14 + inset, inset), (WIDTH - 14 - inset, height - inset), CORNER - inset, colour)
    table = plain(WIDTH, height)
    table.paste(quarter := in_palette(pen.finish()))
    table.paste(ImageOps.mirror(quarter), (MIDDLE, 0))
    table.paste(ImageOps.flip(table.crop((0, 0, WIDTH, height // 2))), (0, height // 2))
    return table


def _sign(width: int, height: int, draw: Callable[[Pen], None]) -> Cutout:
    pen = Pen.on_canvas(width, height)
    draw(pen.at(width / 2, height / 2))
    return Cutout.of(pen.finish())


@cache
def chip(colour: str) -> Cutout:
    def draw(pen: Pen) -> None:
        pen.dot(0, 0, 12, PAPER)
        pen.dot(0, 0, 11, colour)
        for step in range(6):
            x, y = math.cos(step * math.tau / 6), math.sin(step * math.tau / 6)
            pen.line([(7.5 * x, 7.5 * y), (11.5 * x, 11.5 * y)], PAPER, 4)
        pen.dot(0, 0, 5.5, PAPER)
        pen.dot(0, 0, 4.3, colour)

    return _sign(24, 24, draw)


@cache
def button() -> Cutout:
    def draw(pen: Pen) -> None:
        pen.dot(0, 0, 15, BLACK)
        pen.dot(0, 0, 13.5, PAPER)
        pen.at(0.5, 0).write("D", 20, BLACK)

    return _sign(30, 30, draw)


@cache
def robot(colour: str, on: str) -> Cutout:
    def draw(pen: Pen) -> None:
        pen.box((-11, -11), (11, 11), 0, on)
        draw_robot(pen, colour, on)

    return _sign(22, 22, draw)


@cache
def crown(size: int, colour: str = GOLD, on: str = FELT) -> Cutout:
    def draw(centre: Pen) -> None:
        pen = centre.at(0, 0, size / 28)
        pen.box((-14, -14), (14, 14), 0, on)
        pen.symmetric("M 0 -9 L 5 1 11.5 -5 8.5 7 0 7", colour)
        pen.box((-8.5, 8), (8.5, 10.5), 1, colour)
        for x, y in ((0, -9.5), (-11.5, -5.5), (11.5, -5.5)):
            pen.dot(x, y, 2, colour)

    return _sign(size, size, draw)


@cache
def arrow(side: int, direction: int) -> Cutout:
    """It curves round the middle, on the left if `side` is -1 and on the right if it is 1."""

    def draw(pen: Pen) -> None:
        def at(x: float, y: float) -> tuple[float, float]:
            return x * side, y * side * direction

        angles = (math.radians(degrees) for degrees in range(-24, 19, 2))
        pen.line([at(100 * math.cos(a) - 92, 100 * math.sin(a)) for a in angles], PALE_FELT, 7)
        pen.polygon([at(-9, 22), at(16, 31), at(-5, 50)], PALE_FELT)

    return _sign(34, 104, draw)


@cache
def suit_sign(suit: Suit) -> Cutout:
    def draw(pen: Pen) -> None:
        pen.dot(0, 0, 28, GOLD)
        pen.dot(0, 0, 25, PAPER)
        draw_pip(pen.at(0, 0, 17), suit)

    return _sign(56, 56, draw)
