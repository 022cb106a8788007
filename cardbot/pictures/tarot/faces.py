"""A tarot card whole, covered by the next in a fan, and small."""

from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from cardbot.pictures import cards
from cardbot.pictures.cards import CORNER_HEIGHT, HEIGHT, SMALL_HEIGHT, SMALL_WIDTH, WIDTH
from cardbot.pictures.ink import BLACK, BLUE, BROWN, CREAM, FELT, GOLD, PAPER, RED, Pen, Point
from cardbot.pictures.tarot.majors import draw_major
from cardbot.pictures.tarot.minors import draw_minor
from cardbot.pictures.tarot.signs import SIGNS
from cardcore import TarotCard

_INKS = {None: BLACK, "Wands": BROWN, "Cups": RED, "Swords": BLUE, "Pentacles": FELT}
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_LETTERS = {1: "A", 11: "P", 12: "Kn", 13: "Q", 14: "K"}
# A scene has its own units, counted from its middle.
_SCENE_WIDTH = 142


def draw_face(card: TarotCard) -> Image.Image:
    pen = _blank()
    if suit := card.suit:
        _window(pen, (7, 7), (149, 178), lambda scene: draw_minor(scene, card.number, suit))
    else:
        _window(pen, (7, 30), (149, 178), lambda scene: draw_major(scene, card.number))
        pen.at(WIDTH / 2, 16.5).text(_index(card), 22, BLACK)
        for x in (14, WIDTH - 48):
            pen.box((x, 15), (x + 34, 18), 1.5, GOLD)
    pen.at(WIDTH / 2, 191).text(card.name, 20, _INKS[card.suit], widest=140)
    return pen.finish()


def draw_edge(card: TarotCard) -> Image.Image:
    """Its index and its sign or emblem, and below those its name, running down the card."""
    pen = _blank()
    _draw_index(pen, card, 4, 41, CORNER_HEIGHT - 2)
    room = HEIGHT - CORNER_HEIGHT - 8
    name = Pen.on_canvas(room, 30, PAPER)
    words = card.suit or card.name.removeprefix("The ")
    name.at(room / 2, 14).text(words, 24, _INKS[card.suit], widest=room - 4)
    whole = pen.finish()
    whole.paste(name.finish().transpose(Image.Transpose.ROTATE_270), (7, CORNER_HEIGHT + 2))
    return cards.cut_edge(whole)


def draw_small(card: TarotCard) -> Image.Image:
    pen = Pen.on_canvas(SMALL_WIDTH, SMALL_HEIGHT)
    cards.draw_small_blank(pen, face_down=False)
    _draw_index(pen, card, 4, SMALL_WIDTH - 4, SMALL_HEIGHT - 4)
    return pen.finish()


def _draw_index(pen: Pen, card: TarotCard, left: int, right: int, bottom: int) -> None:
    middle, width = (left + right) / 2, right - left
    if card.suit:
        pen.at(middle, 22).text(_index(card), 38, _INKS[card.suit], widest=width - 3)
        SIGNS[card.suit](pen.at(middle, bottom - 22, 1.05))
    else:
        top = bottom - width - 1
        pen.at(middle, top / 2 + 1).text(_index(card), 27, BLACK, widest=width - 2)
        _window(pen, (left, top), (right, bottom), lambda scene: draw_major(scene, card.number))


def _index(card: TarotCard) -> str:
    if card.suit:
        return _LETTERS.get(card.number, str(card.number))
    tens, units = divmod(card.number, 10)
    return "X" * tens + _UNITS[units] or "0"


def _blank() -> Pen:
    return Pen(cards.blank().image)


def _window(pen: Pen, start: Point, end: Point, draw: Callable[[Pen], None]) -> None:
    """Draw a scene, and keep only what falls inside a frame."""
    (left, top), (right, bottom) = start, end
    scene = replace(pen, image=Image.new("RGB", pen.image.size, CREAM))
    draw(scene.at((left + right) / 2, (top + bottom) / 2, (right - left) / _SCENE_WIDTH))
    frame = replace(pen, image=Image.new("1", pen.image.size))
    frame.box(start, end, 6, "white")
    pen.image.paste(scene.image, mask=frame.image)
