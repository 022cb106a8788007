"""Everything that pictures are made of, drawn once and in one shared palette.

Pasting palette sprites and saving a palette PNG takes a small part of the time that RGBA would.
"""

import threading
from collections.abc import Hashable, Iterator, Sequence
from enum import Enum
from functools import cache, lru_cache
from itertools import product

from PIL import Image

from cardbot.pictures import cards, ink, lettering
from cardbot.pictures.ink import DARK_FELT, FELT, GOLD, PALE_FELT, Pen
from cardbot.pictures.palette import Cutout, in_palette, plain, write
from cardbot.pictures.tarot import faces
from cardbot.wording import ENGLISH, tr, tr_in
from cardcore import DECK, JOKER, TarotCard

FACE_DOWN = None
HALO = 6
CAPTION_HEIGHT = 30
_LABEL_SIZE = 21


VERSUS = tr_in("between two cards", "vs")


class Caption(Enum):
    CARD_1 = tr("Card 1")
    CARD_2 = tr("Card 2")
    PLAYER = tr("Player")
    COMPUTER = tr("Computer")
    CHALLENGER = tr("Challenger")
    OPPONENT = tr("Opponent")
    DECK = tr_in("the pile to draw from", "Deck")
    DISCARDS = tr("Discards")


class _Drawn(dict[Hashable, Image.Image]):
    """Adds a tarot card when it is first asked for, which is always on a worker thread."""

    # Each thread that draws takes turns at the GIL from the event loop, so only one may.
    _drawing = threading.Lock()

    def __missing__(self, name: Hashable) -> Image.Image:
        with self._drawing:
            if name not in self:
                self[name] = in_palette(_draw_tarot(name))
        return self[name]


class Sprites:
    def __init__(self) -> None:
        # Each is converted as soon as it is drawn, so that the full-colour ones never pile up.
        self._sprites = _Drawn((name, in_palette(image)) for name, image in _draw_all())
        self._outlines = {w: cards.draw_outline(w) for w in (cards.WIDTH, cards.EDGE_WIDTH)}
        for each, won in product(Caption, (False, True)):
            caption(ENGLISH.word(each.value), won, each is Caption.COMPUTER)
        versus(ENGLISH.word(VERSUS))
        self._felt = self._sprites["="].crop((0, 0, 1, 1))

    def felt(self, width: int, height: int) -> Image.Image:
        canvas = Image.new("P", (width, height), self._felt.tobytes()[0])
        canvas.putpalette(self._felt.getpalette() or [])
        return canvas

    def sprite(self, name: Hashable) -> Image.Image:
        return self._sprites[name]

    def cutout(self, card: Hashable) -> Cutout:
        sprite = self._sprites[card]
        return Cutout(sprite, self._outlines[sprite.width])

    def ledge(self, canvas: Image.Image, top: int, height: int) -> None:
        """Draw a dark bar right across, for a row of cards to stand in."""
        middle = self._sprites["gap"].getpixel((cards.WIDTH // 2, cards.HEIGHT // 2))
        canvas.paste(middle or 0, (0, top, canvas.width, top + height))

    def place(self, canvas: Image.Image, name: Hashable, x: int, y: int) -> None:
        """Put a sprite on bare felt."""
        canvas.paste(self._sprites[name], (x, y))

    def lay(self, canvas: Image.Image, card: Hashable, x: int, y: int) -> None:
        """Put a card on something else, which shows at its corners. Slower than `place`."""
        sprite = self._sprites[card]
        canvas.paste(sprite, (x, y), self._outlines[sprite.width])

    def lay_edge(self, canvas: Image.Image, card: Hashable, x: int, y: int) -> None:
        """Like `lay`, for a card of which only the corner will show."""
        self.lay(canvas, FACE_DOWN if card is FACE_DOWN else ("edge", card), x, y)

    def fan(self, canvas: Image.Image, fanned: Sequence[Hashable], x: int, y: int) -> None:
        """Lay cards so that each covers all but the corner of the one before."""
        for place, card in enumerate(fanned):
            lay = self.lay if place == len(fanned) - 1 else self.lay_edge
            lay(canvas, card, x + place * cards.CORNER_WIDTH, y)


@cache
def get_sprites() -> Sprites:
    return Sprites()


def _draw_all() -> Iterator[tuple[Hashable, Image.Image]]:
    for card in DECK:
        yield card, cards.draw_face(card)
    yield JOKER, cards.draw_joker()
    for card in (*DECK, JOKER):
        yield ("edge", card), cards.draw_edge(card)
    for card in (*DECK, JOKER, FACE_DOWN):
        yield ("small", card), cards.draw_small(card)
    yield FACE_DOWN, cards.draw_back()
    yield "halo", _halo()
    yield "gap", _gap()
    yield "=", _sign("=", 56, GOLD)


def _draw_tarot(name: object) -> Image.Image:
    match name:
        case TarotCard():
            return faces.draw_face(name)
        case ("edge", TarotCard() as card):
            return faces.draw_edge(card)
        case ("small", TarotCard() as card):
            return faces.draw_small(card)
        case ("reversed", TarotCard() as card):
            return faces.draw_face(card).transpose(Image.Transpose.ROTATE_180)
        case _:
            raise KeyError(name)


@lru_cache(maxsize=256)
def label(text: str, marked: bool, widest: int = 600) -> tuple[Image.Image, ...]:
    """The pieces of a line of words, left to right."""
    words = lettering.line(text, _LABEL_SIZE, widest - (CAPTION_HEIGHT if marked else 4))
    colour, on = (DARK_FELT, GOLD) if marked else (PALE_FELT, ink.FELT)
    middle = plain(words.width, CAPTION_HEIGHT, on)
    write(middle, words, words.width // 2, CAPTION_HEIGHT // 2, colour, on)
    return _end(marked, left=True), middle, _end(marked, left=False)


@cache
def _end(marked: bool, *, left: bool) -> Image.Image:
    radius = CAPTION_HEIGHT // 2
    pen = Pen.on_canvas(radius if marked else 2, CAPTION_HEIGHT)
    if marked:
        pen.dot(radius if left else 0, radius, radius, GOLD)
    return in_palette(pen.finish())


def _halo() -> Image.Image:
    width, height = cards.WIDTH + 2 * HALO, cards.HEIGHT + 2 * HALO
    pen = Pen.on_canvas(width, height)
    pen.box((0, 0), (width, height), cards.RADIUS + HALO, GOLD)
    return pen.finish()


def _gap() -> Image.Image:
    pen = Pen.on_canvas(cards.WIDTH, cards.HEIGHT)
    pen.box((0, 0), (cards.WIDTH, cards.HEIGHT), cards.RADIUS, DARK_FELT)
    return pen.finish()


@cache
def versus(text: str) -> Image.Image:
    return in_palette(_sign(text, 28, PALE_FELT))


def _sign(text: str, size: int, colour: str) -> Image.Image:
    pen = Pen.on_canvas(50, 50)
    pen.at(25, 22, cards.ART_SCALE).write(text, size, colour, widest=60)
    return pen.finish()


def draw_crown(pen: Pen, colour: str) -> None:
    pen.symmetric("M 0 -9 L 4.5 0 11 -6 8 8 0 8", colour)


def draw_robot(pen: Pen, colour: str, on: str) -> None:
    pen.box((-8, -5), (8, 9), 3.5, colour)
    pen.box((-11, -1), (11, 5), 1, colour)
    pen.line([(0, -9), (0, -4)], colour, 2)
    pen.dot(0, -9, 2, colour)
    for x in (-3.7, 3.7):
        pen.dot(x, 0.5, 2.2, on)
    pen.box((-3.5, 5), (3.5, 6.5), 0, on)


def write_side(
    pen: Pen, name: str, is_computer: bool, size: int, colours: tuple[str, str], widest: int
) -> None:
    """A name, with the computer's mark if it is one. `colours` are the ink and what is behind."""
    indent = 26 * is_computer
    pen.at(indent / 2, 0).write(name, size, colours[0], widest=widest - indent)
    if is_computer:
        width = lettering.line(name, size, widest - indent).width + indent
        draw_robot(pen.at(11 - width / 2, -1), *colours)


@lru_cache(maxsize=64)
def caption(text: str, won: bool, is_computer: bool) -> Image.Image:
    """What goes under a whole card: a name, or a `Caption` once it is worded."""
    pen = Pen.on_canvas(cards.WIDTH, CAPTION_HEIGHT)
    middle = pen.at(cards.WIDTH / 2, CAPTION_HEIGHT / 2, cards.ART_SCALE)
    if won:
        middle.box((-96, -17), (96, 17), 17, GOLD)
        draw_crown(middle.at(-70, 0), DARK_FELT)
        write_side(middle.at(16, 0), text, is_computer, 24, (DARK_FELT, GOLD), 138)
    else:
        write_side(middle, text, is_computer, 24, (PALE_FELT, FELT), 184)
    return in_palette(pen.finish())
