"""Rows of captioned groups of cards, such as a deck's board and its discards."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from cardbot.pictures.cards import CORNER_WIDTH, HEIGHT, SMALL_HEIGHT, SMALL_WIDTH, WIDTH
from cardbot.pictures.layouts import MARGIN, NARROWEST
from cardbot.pictures.png import encode
from cardbot.pictures.sprites import CAPTION_HEIGHT, get_sprites, label
from cardbot.wording import Language, Text
from cardcore import TableCard

# Wider than this, a phone would shrink the cards too far, so a row wraps.
_WIDEST = 640
_BETWEEN_GROUPS, _BETWEEN_CARDS, _BELOW_CARDS = 22, 4, 6
_SMALL_STEP = SMALL_WIDTH + _BETWEEN_CARDS


class Group(NamedTuple):
    caption: Text
    """Each line of it goes in a label of its own."""
    cards: Sequence[TableCard | None]
    """`None` is face down."""
    large: bool = False
    marked: bool = False
    """Whether it has won."""


class _Worded(NamedTuple):
    """A group whose caption is in its reader's language, and so has a size."""

    caption: str
    cards: Sequence[TableCard | None]
    large: bool
    marked: bool


def draw_groups(rows: Sequence[Sequence[Group]], language: Language) -> bytes:
    worded = [[_Worded(language.word(each.caption), *each[1:]) for each in row] for row in rows]
    lines = [line for row in worded for line in _wrapped(row)]
    heights = [max(map(_height, line)) for line in lines]
    width = max(NARROWEST, *(_line_width(line) + 2 * MARGIN for line in lines))
    canvas = get_sprites().felt(width, sum(heights) + MARGIN * len(lines) + MARGIN // 2)
    y = MARGIN
    for line, height in zip(lines, heights, strict=True):
        x = (width - _line_width(line)) // 2
        for group in line:
            _draw(canvas, group, x + _width(group) // 2, y + height - _height(group))
            x += _width(group) + _BETWEEN_GROUPS
        y += height + MARGIN
    return encode(canvas)


def _draw(canvas: Image.Image, group: _Worded, middle: int, top: int) -> None:
    kit = get_sprites()
    if group.large:
        kit.fan(canvas, group.cards, middle - _cards_width(group) // 2, top)
    else:
        for number, cards in enumerate(_small_rows(group)):
            left = middle - (len(cards) * _SMALL_STEP - _BETWEEN_CARDS) // 2
            y = top + number * (SMALL_HEIGHT + _BETWEEN_CARDS)
            for place, card in enumerate(cards):
                kit.place(canvas, ("small", card), left + place * _SMALL_STEP, y)
    y = top + _cards_height(group)
    for line in _labels(group.caption, group.marked):
        x = middle - _label_width(line) // 2
        for piece in line:
            canvas.paste(piece, (x, y))
            x += piece.width
        y += CAPTION_HEIGHT


def _wrapped(row: Sequence[_Worded]) -> list[Sequence[_Worded]]:
    """Cut a row into the fewest lines that fit, as even in length as may be."""
    for count in range(1, len(row)):
        size = -(-len(row) // count)
        lines = [row[start : start + size] for start in range(0, len(row), size)]
        if all(_line_width(line) <= _WIDEST for line in lines):
            return lines
    return [[group] for group in row]


def _small_rows(group: _Worded) -> list[Sequence[TableCard | None]]:
    size = _WIDEST // _SMALL_STEP
    return [group.cards[start : start + size] for start in range(0, len(group.cards), size)]


def _labels(caption: str, marked: bool) -> list[Sequence[Image.Image]]:
    lines = enumerate(caption.splitlines())
    return [label(text, marked and number == 0) for number, text in lines]


def _label_width(pieces: Sequence[Image.Image]) -> int:
    return sum(piece.width for piece in pieces)


def _cards_width(group: _Worded) -> int:
    if group.large:
        return WIDTH + CORNER_WIDTH * (len(group.cards) - 1)
    return max(map(len, _small_rows(group)), default=0) * _SMALL_STEP - _BETWEEN_CARDS


def _cards_height(group: _Worded) -> int:
    small = len(_small_rows(group)) * (SMALL_HEIGHT + _BETWEEN_CARDS)
    return (HEIGHT + _BETWEEN_CARDS if group.large else small) + _BELOW_CARDS


def _width(group: _Worded) -> int:
    return max(_cards_width(group), _caption_width(group.caption, group.marked))


def _caption_width(caption: str, marked: bool) -> int:
    return max(map(_label_width, _labels(caption, marked)))


def _height(group: _Worded) -> int:
    return _cards_height(group) + CAPTION_HEIGHT * len(group.caption.splitlines())


def _line_width(line: Sequence[_Worded]) -> int:
    return sum(map(_width, line)) + _BETWEEN_GROUPS * (len(line) - 1)
