"""Whole cards, drawn for a small screen: the corner alone must say which card it is."""

import math

from PIL import Image

from cardbot.pictures import figures
from cardbot.pictures.ink import BLACK, BLUE, CREAM, EDGE, FELT, GOLD, PAPER, RED, Pen
from cardbot.pictures.pips import COLOURS, draw_pip, draw_pips
from cardcore import JOKER, Card, Rank, Suit, TableCard

# In pixels. Encoding is most of what a picture costs, so no larger than a phone needs.
WIDTH, HEIGHT = 156, 208
RADIUS = 11
CORNER_WIDTH, CORNER_HEIGHT = 42, 84
"""How much of a card must show for it to be read."""
SMALL_WIDTH, SMALL_HEIGHT = 60, 92
EDGE_WIDTH = CORNER_WIDTH + 2 * RADIUS

# The artwork has its own units, counted from the middle of the card.
_ART_WIDTH, _ART_HEIGHT = 192, 256
ART_SCALE = WIDTH / _ART_WIDTH

_COURTS = {
    Rank.JACK: figures.draw_jack,
    Rank.QUEEN: figures.draw_queen,
    Rank.KING: figures.draw_king,
}


def draw_face(card: Card) -> Image.Image:
    centre = blank()
    if card.rank is Rank.ACE:
        draw_pip(centre.at(0, 0, 41), card.suit)
    elif card.rank in _COURTS:
        for half in _halves(centre):
            _COURTS[card.rank](half, *figures.cloth(card.suit))
        figures.draw_belt(centre, card.suit)
    else:
        # The panel keeps the corners' signs from being counted with the pips.
        centre.box((-44, -110), (44, 110), 9, CREAM)
        draw_pips(centre, card.rank, card.suit)
    for corner in _corners(centre):
        _draw_index(corner, card)
    return centre.finish()


def draw_joker() -> Image.Image:
    centre = blank()
    figures.draw_jester(centre.at(0, 80, 1.25))
    for corner in _corners(centre):
        _draw_index(corner, JOKER)
    return centre.finish()


def draw_edge(card: TableCard) -> Image.Image:
    """What shows of a covered card: its index, with no sliver of artwork to be misread."""
    centre = blank()
    _draw_index(_corners(centre)[0], card)
    return cut_edge(centre.finish())


def cut_edge(whole: Image.Image) -> Image.Image:
    edge = whole.crop((0, 0, EDGE_WIDTH, HEIGHT))
    edge.paste(whole.crop((WIDTH - RADIUS, 0, WIDTH, HEIGHT)), (EDGE_WIDTH - RADIUS, 0))
    return edge


def draw_small(card: TableCard | None) -> Image.Image:
    """A card for a crowded table: just its index, or its back."""
    pen = Pen.on_canvas(SMALL_WIDTH, SMALL_HEIGHT, FELT)
    draw_small_blank(pen, face_down=card is None)
    if card is None:
        centre = pen.at(SMALL_WIDTH / 2, SMALL_HEIGHT / 2)
        centre.dot(0, 0, 17, GOLD)
        centre.dot(0, 0, 14.5, BLUE)
    elif isinstance(card, Card):
        _draw_index(pen.at(SMALL_WIDTH / 2, -1, 0.88), card)
    else:
        _draw_index(pen.at(SMALL_WIDTH / 2 + 4, -1, 0.78), card)
    return pen.finish()


def draw_small_blank(pen: Pen, *, face_down: bool) -> None:
    pen.box((0, 0), (SMALL_WIDTH, SMALL_HEIGHT), 8, EDGE)
    pen.box((1.5, 1.5), (SMALL_WIDTH - 1.5, SMALL_HEIGHT - 1.5), 6.5, PAPER)
    if face_down:
        pen.box((5, 5), (SMALL_WIDTH - 5, SMALL_HEIGHT - 5), 4, BLUE)


def _draw_index(corner: Pen, card: TableCard) -> None:
    if isinstance(card, Card):
        corner.at(0, 33).text(card.rank.value, 54, COLOURS[card.suit], widest=41)
        draw_pip(corner.at(0, 79, 16.5), card.suit)
    else:
        for place, letter in enumerate("JOKER"):
            corner.at(-5, 20 + place * 20).text(letter, 23, BLACK if place % 2 else RED)


def draw_back() -> Image.Image:
    centre = blank()
    centre.box((-87, -119), (87, 119), 8, BLUE)
    for row in range(-5, 6):
        for column in range(-3, 4):
            x, y = column * 23, row * 20.5
            if (row + column) % 2 == 0 and math.hypot(x, y) > 52:
                draw_pip(centre.at(x, y, 8), Suit.DIAMONDS, PAPER)
    centre.dot(0, 0, 41, GOLD)
    centre.dot(0, 0, 37, BLUE)
    draw_pip(centre.at(0, -1, 22), Suit.SPADES, GOLD)
    return centre.finish()


def draw_outline(width: int) -> Image.Image:
    """The mask that cuts a card out of its rectangle."""
    pen = Pen.on_canvas(width, HEIGHT, "black")
    pen.box((0, 0), (width, HEIGHT), RADIUS + 1.5, "white")  # clear of the corners' felt fringe
    return pen.finish().convert("1", dither=Image.Dither.NONE)


def blank() -> Pen:
    pen = Pen.on_canvas(WIDTH, HEIGHT, FELT)
    pen.box((0, 0), (WIDTH, HEIGHT), RADIUS, EDGE)
    pen.box((2, 2), (WIDTH - 2, HEIGHT - 2), RADIUS - 2, PAPER)
    return pen.at(WIDTH / 2, HEIGHT / 2, ART_SCALE)


def _halves(centre: Pen) -> tuple[Pen, Pen]:
    return centre, centre.at(0, 0, -1)


def _corners(centre: Pen) -> list[Pen]:
    return [half.at(28 - _ART_WIDTH / 2, -_ART_HEIGHT / 2) for half in _halves(centre)]
