"""Arranging cards on the felt."""

import math
from collections.abc import Hashable, Sequence

from PIL import Image

from cardbot.pictures.cards import CORNER_HEIGHT, CORNER_WIDTH, EDGE_WIDTH, HEIGHT, WIDTH
from cardbot.pictures.png import encode
from cardbot.pictures.seating import Name
from cardbot.pictures.sprites import (
    CAPTION_HEIGHT,
    FACE_DOWN,
    HALO,
    VERSUS,
    Caption,
    caption,
    get_sprites,
    versus,
)
from cardbot.wording import Language

MARGIN = 16
_GAP = 10
_SIDE_BY_SIDE = 5
# A phone stretches a picture to the width of the chat, which would make one card enormous.
NARROWEST = 394
_PAIR_LEFTS = MARGIN, NARROWEST - MARGIN - WIDTH
_CAPTIONED_HEIGHT = MARGIN + HEIGHT + _GAP + CAPTION_HEIGHT + 7


def draw_rows(rows: Sequence[Sequence[Hashable]]) -> bytes:
    """A few cards lie side by side, and more overlap. Several rows stand in racks."""
    if len(rows) == 1:
        return encode(_row(rows[0]))
    kit, rack_height = get_sprites(), MARGIN + CORNER_HEIGHT + _GAP
    widest = EDGE_WIDTH + CORNER_WIDTH * (max(map(len, rows)) - 1)
    width = max(widest + 2 * MARGIN, NARROWEST)
    canvas = kit.felt(width, rack_height * len(rows))
    for number, row in enumerate(rows):
        rack = kit.felt(width, rack_height)
        for place, card in enumerate(row):
            kit.lay_edge(rack, card, MARGIN + place * CORNER_WIDTH, MARGIN)
        kit.ledge(rack, MARGIN + CORNER_HEIGHT, _GAP)
        canvas.paste(rack, (0, number * rack_height))
    return encode(canvas)


def _row(cards: Sequence[Hashable]) -> Image.Image:
    kit, apart = get_sprites(), len(cards) <= _SIDE_BY_SIDE
    step = WIDTH + _GAP if apart else CORNER_WIDTH
    spread = WIDTH + step * (len(cards) - 1)
    canvas = kit.felt(max(spread + 2 * MARGIN, NARROWEST), HEIGHT + 2 * MARGIN)
    left = (canvas.width - spread) // 2
    if apart:
        for place, card in enumerate(cards):
            kit.place(canvas, card, left + place * step, MARGIN)
    else:
        kit.fan(canvas, cards, left, MARGIN)
    return canvas


def draw_duel(
    cards: tuple[Hashable, Hashable],
    captions: tuple[Name, Name],
    lead: int,
    language: Language,
) -> bytes:
    """Two cards, with the first crowned if `lead` is 1 and the second if it is -1."""
    kit = get_sprites()
    canvas = kit.felt(NARROWEST, _CAPTIONED_HEIGHT)
    between = NARROWEST // 2 - 25, MARGIN + HEIGHT // 2 - 25
    if lead:
        canvas.paste(versus(language.word(VERSUS)), between)
    else:
        kit.place(canvas, "=", *between)
    winners = lead > 0, lead < 0
    for card, side, x, won in zip(cards, captions, _PAIR_LEFTS, winners, strict=True):
        if won:
            kit.place(canvas, "halo", x - HALO, MARGIN - HALO)
        under = caption(language.word(side.text), won, side.is_computer)
        canvas.paste(under, (x, MARGIN + HEIGHT + _GAP))
        (kit.lay if won else kit.place)(canvas, card, x, MARGIN)
    return encode(canvas)


def draw_piles(stock: int, discards: Sequence[Hashable], language: Language) -> bytes:
    """The deck on the left, thinner as it runs out, and the top discards fanned on the right."""
    kit = get_sprites()
    deck_left, left = _PAIR_LEFTS
    fan = CORNER_WIDTH * max(0, len(discards) - 1)
    canvas = kit.felt(NARROWEST + fan, _CAPTIONED_HEIGHT)
    for x, pile, middle in ((deck_left, Caption.DECK, 0), (left, Caption.DISCARDS, fan // 2)):
        kit.place(canvas, "gap", x, MARGIN)
        canvas.paste(
            caption(language.word(pile.value), False, False), (x + middle, MARGIN + HEIGHT + _GAP)
        )
    for layer in range(min(4, math.ceil(stock / 13))):
        kit.lay(canvas, FACE_DOWN, deck_left + 5 * layer, MARGIN)
    kit.fan(canvas, discards, left, MARGIN)
    return encode(canvas)
