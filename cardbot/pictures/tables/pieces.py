"""What lies on a table: name plates, bets, captions and cards."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardbot.pictures import cards
from cardbot.pictures.ink import (
    BLACK,
    BLUE,
    DARK_FELT,
    DIM_PAPER,
    GOLD,
    PALE_FELT,
    PAPER,
    SILVER,
    shade,
)
from cardbot.pictures.lettering import line
from cardbot.pictures.palette import Cutout, panel, write
from cardbot.pictures.seating import Chair
from cardbot.pictures.sprites import get_sprites
from cardbot.pictures.tables import furniture
from cardbot.pictures.tables.furniture import WIDTH, Size
from cardbot.wording import Language
from cardcore import Card

PLATE_WIDTH, PLATE_HEIGHT = 152, 78
"""With the tag that may hang under it."""
PLATE_MIDDLE = 29
CAPTION_HEIGHT = 32
RING = 3
_SLATE = shade(PAPER, BLACK, 5)
_LONGEST_FAN, _HAND_WIDTH = 14, WIDTH - 16


class _Colours(NamedTuple):
    plate: str
    edge: str
    name: str
    score: str
    tag: str
    note: str


_WAITING = _Colours(BLACK, _SLATE, PAPER, PALE_FELT, BLUE, PAPER)
_TO_MOVE = _Colours(GOLD, PAPER, BLACK, BLACK, BLUE, PAPER)
_WON = _Colours(BLACK, GOLD, GOLD, PAPER, GOLD, BLACK)
_OUT = _Colours(BLACK, BLACK, DIM_PAPER, DIM_PAPER, _SLATE, SILVER)


def plate(chair: Chair, language: Language, more: Sequence[str] = ()) -> Cutout:
    """A seat's name and score. Its tag has its note, and any `more`."""
    word = language.word
    tag = " · ".join([word(chair.note), *more] if chair.note else more)
    idle = _WON if chair.has_won else _OUT if chair.is_out else _WAITING
    colours = _TO_MOVE if chair.to_move else idle
    marks = chair.name.is_computer, chair.has_button, chair.has_won
    return drawn_plate(word(chair.name.text), word(chair.score), tag, colours, *marks)


@lru_cache(maxsize=96)
def drawn_plate(
    name: str, score: str, tag: str, colours: _Colours, robot: bool, button: bool, crown: bool
) -> Cutout:
    whole, on = Cutout.blank(PLATE_WIDTH, PLATE_HEIGHT), colours.plate
    whole.add(panel(PLATE_WIDTH, 2 * PLATE_MIDDLE, 14, on, colours.edge), 0, 0)
    write_name(whole, name, robot, (PLATE_WIDTH // 2, 17), 23, PLATE_WIDTH - 14, colours.name, on)
    left, right = 7 + 24 * crown, PLATE_WIDTH - 7 - 26 * button
    write(whole.image, line(score, 21, right - left), (left + right) // 2, 42, colours.score, on)
    if crown:
        whole.add(furniture.crown(24, colours.name, on), 6, 29)
    if button:
        whole.add(furniture.button(), PLATE_WIDTH - 31, 28)
    if tag:
        hung = pill(tag, PLATE_WIDTH - 8, colours.note, colours.tag, height=24)
        whole.add(hung, (PLATE_WIDTH - hung.width) // 2, PLATE_HEIGHT - hung.height)
    return whole


def write_name(
    piece: Cutout,
    name: str,
    is_computer: bool,
    centre: tuple[int, int],
    size: int,
    widest: int,
    colour: str,
    on: str,
) -> None:
    (x, y), indent = centre, 26 * is_computer
    words = line(name, size, widest - indent)
    write(piece.image, words, x + indent // 2, y, colour, on)
    if is_computer:
        piece.add(furniture.robot(colour, on), x - (words.width + indent) // 2, y - 12)


@lru_cache(maxsize=128)
def pill(
    text: str, widest: int, colour: str = PAPER, on: str = DARK_FELT, height: int = CAPTION_HEIGHT
) -> Cutout:
    padding = height * 2 // 3
    words = line(text, min(24, height - 5), widest - padding)
    piece = panel(max(words.width + padding, height + 4), height, height // 2, on)
    write(piece.image, words, piece.width // 2, height // 2 - 1, colour, on)
    return piece


@lru_cache(maxsize=64)
def bet(amount: int, widest: int, language: Language) -> Cutout:
    words = line(language.number(amount), 22 if amount < 1_000_000 else 19, widest - 34)
    piece = panel(words.width + 34, 28, 14, DARK_FELT)
    write(piece.image, words, 27 + words.width // 2, 14, GOLD, DARK_FELT)
    piece.add(furniture.chip(furniture.CHIP_COLOURS[(amount >= 100) + (amount >= 1000)]), 1, 2)
    return piece


def empty_place(size: Size) -> Cutout:
    return panel(size.width, size.height, 8, DARK_FELT)


def _step(count: int, size: Size) -> int:
    """From one card of a pile to the next. In a long pile, each shows only its index."""
    if count <= 3:
        return size.width + 1
    return 32 if size is Size.WHOLE else math.ceil(size.width * 0.84)


def pile_width(count: int, size: Size) -> int:
    return size.width + _step(count, size) * (max(count, 1) - 1) + 2 * RING


def pile(
    faces: Sequence[Card | None], size: Size, marked: bool = False, widest: int = WIDTH
) -> Cutout:
    """Cards in a row, with room round them for the gold ring of a marked pile."""
    width, height = min(widest, pile_width(len(faces), size)), size.height + 2 * RING
    piece, travel = Cutout.blank(width, height), width - size.width - 2 * RING
    if marked and faces:
        piece = panel(width, height, size.height // 16 + 5, GOLD)
    for place, face in enumerate(faces):
        piece.add(furniture.card(face, size), RING + travel * place // max(1, len(faces) - 1), RING)
    return piece


def backs(count: int) -> Cutout:
    """A hand that is hidden. Its plate has the exact number."""
    back, shown = furniture.card(None, Size.LEAST), min(count, 8)
    piece = Cutout.blank(back.width + 9 * (shown - 1), back.height)
    for place in range(shown):
        piece.add(back, 9 * place, 0)
    return piece


def hand(held: Sequence[Card], dimmed: Collection[Card]) -> Cutout:
    """The viewer's cards, for the foot of the picture."""
    return _fan(held, dimmed) if len(held) <= _LONGEST_FAN else _rack(held, dimmed)


def _fan(held: Sequence[Card], dimmed: Collection[Card]) -> Cutout:
    """The tops of full-sized cards, as if in the hand. Those that cannot be played sink."""
    kit, covered, apart = get_sprites(), len(held) - 1, len(held) <= 3
    fits = cards.WIDTH + covered * cards.CORNER_WIDTH <= _HAND_WIDTH
    last = cards.WIDTH if fits else cards.EDGE_WIDTH
    stride = cards.WIDTH + 6 if apart else min(50, (_HAND_WIDTH - last) // covered)
    piece = Cutout.blank(last + covered * stride, 116)
    for place, card in enumerate(held):
        face = kit.cutout(card if apart or (fits and place == covered) else ("edge", card))
        sunk = card in dimmed
        piece.add(face.dimmed() if sunk else face, place * stride, 20 * sunk)
    return piece


def _rack(held: Sequence[Card], dimmed: Collection[Card]) -> Cutout:
    size = Size.SMALL if len(held) <= 24 else Size.TINY
    across, down = size.width + 3, size.height + 4
    rows = math.ceil(len(held) / (_HAND_WIDTH // across))
    columns = math.ceil(len(held) / rows)
    piece = Cutout.blank(columns * across - 3, rows * down + 2)
    for place, card in enumerate(held):
        face, (row, column) = furniture.card(card, size), divmod(place, columns)
        piece.add(face.dimmed() if card in dimmed else face, column * across, row * down)
    return piece
