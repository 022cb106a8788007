"""Hands in order of strength: two numbered columns, to be read at half their width."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardbot.pictures import lettering
from cardbot.pictures.ink import FELT, GOLD, PALE_FELT
from cardbot.pictures.palette import plain, write
from cardbot.pictures.png import encode
from cardbot.pictures.tables import furniture
from cardbot.pictures.tables.furniture import Size
from cardbot.wording import Language, Text
from cardcore import Card

_WIDTH, _MARGIN = 640, 12
_STEP = 57
_HAND_WIDTH = 4 * _STEP + Size.MEDIUM.width
_TEXT_SIZE, _TEXT_HEIGHT = 28, 42
_ROW_HEIGHT = _TEXT_HEIGHT + Size.MEDIUM.height + 6


class RankedHand(NamedTuple):
    name: Text
    cards: Sequence[Card]
    counting: int
    """How many of the first cards make the hand. The rest are dimmed."""


def draw_ranking(hands: Sequence[RankedHand], language: Language) -> bytes:
    rows = math.ceil(len(hands) / 2)
    canvas = plain(_WIDTH, rows * _ROW_HEIGHT + _MARGIN)
    for index, hand in enumerate(hands):
        left = _MARGIN if index < rows else _WIDTH - _MARGIN - _HAND_WIDTH
        top, x = index % rows * _ROW_HEIGHT + _MARGIN // 2, left
        for text, colour in ((str(index + 1), GOLD), (language.word(hand.name), PALE_FELT)):
            line = lettering.line(text, _TEXT_SIZE, left + _HAND_WIDTH - x)
            write(canvas, line, x + line.width // 2, top + _TEXT_HEIGHT // 2, colour, FELT)
            x += line.width + 10
        for place, card in enumerate(hand.cards):
            face = furniture.card(card, Size.MEDIUM)
            face = face if place < hand.counting else face.dimmed()
            canvas.paste(face.image, (left + place * _STEP, top + _TEXT_HEIGHT), face.mask)
    return encode(canvas)
