"""The chart of a full game: how many cards each side held after each round."""

import math
from collections.abc import Sequence

from PIL import Image

from cardbot.pictures.ink import BLUE, DARK_FELT, GOLD, PALE_FELT, PAPER, Pen
from cardbot.pictures.png import encode
from cardbot.pictures.seating import Name
from cardbot.pictures.sprites import draw_crown, write_side
from cardbot.wording import Language, tr, tr_in
from cardcore import DECK

_WIDTH, _HEIGHT = 720, 400
_LEFT, _TOP, _RIGHT, _BOTTOM = 64, 64, 690, 346


def draw_chart(
    held: Sequence[int], captions: tuple[Name, Name], lead: int, language: Language
) -> bytes:
    """The first player's cards rise from the bottom, and the other's fill the rest.

    The first is crowned if `lead` is 1, and the second if it is -1.
    """
    rounds, word = len(held) - 1, language.word

    def x_of(round_number: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * round_number / rounds

    def y_of(count: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * count / len(DECK)

    pen = Pen.on_canvas(_WIDTH, _HEIGHT, DARK_FELT)
    pen.box((_LEFT, _TOP), (_RIGHT, _BOTTOM), 0, BLUE)
    border = [(x_of(number), y_of(count)) for number, count in enumerate(held)]
    pen.polygon([(_LEFT, _BOTTOM), *border, (_RIGHT, _BOTTOM)], GOLD)
    for x in range(_LEFT, _RIGHT - 6, 14):
        pen.line([(x, y_of(len(DECK) / 2)), (x + 7, y_of(len(DECK) / 2))], PAPER, 1.5)

    for count in (0, len(DECK) // 2, len(DECK)):
        pen.at(_LEFT - 28, y_of(count)).write(str(count), 22, PALE_FELT)
    pen.at(_LEFT + 34, _BOTTOM + 26).write(
        word(tr_in("a chart's axis", "Round")), 22, PALE_FELT, widest=100
    )
    for number in _ticks(rounds):
        pen.line([(x_of(number), _BOTTOM), (x_of(number), _BOTTOM + 7)], PALE_FELT, 2)
        pen.at(x_of(number), _BOTTOM + 26).write(str(number), 22, PALE_FELT)
    pen.at(_LEFT + 62, 33).write(word(tr("Cards held")), 26, PAPER, widest=240)
    sides = zip(captions, (GOLD, BLUE), (290, 500), (lead > 0, lead < 0), strict=True)
    for caption, colour, x, won in sides:
        ink = DARK_FELT if colour == GOLD else PAPER
        if won:
            pen.box((x - 4, 13), (x + 194, 53), 20, PAPER)
        pen.box((x, 17), (x + 190, 49), 16, colour)
        middle = pen.at(x + (110 if won else 95), 33)
        write_side(middle, word(caption.text), caption.is_computer, 22, (ink, colour), 136)
        if won:
            draw_crown(pen.at(x + 27, 33, 1.2), ink)
    return encode(pen.finish().quantize(64, Image.Quantize.FASTOCTREE))


def _ticks(rounds: int) -> range:
    """At most five round numbers, spaced by 1, 2 or 5 times a power of ten."""
    power = 10 ** max(0, math.floor(math.log10(rounds / 5)))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor * 5 >= rounds)
    return range(step, rounds + 1, step)
