import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from cardbot import pictures
from cardbot.pictures import Group
from cardbot.pictures.sprites import Sprites
from cardbot.pictures.tarot import faces
from cardbot.wording import ENGLISH, verbatim
from cardcore import DECK, TAROT, DrawnTarot

CARDS = TAROT.cards
VIEWS = {
    "whole": lambda card: pictures.spread([card]),
    "fanned": lambda card: pictures.piles(9, [card, None]),
    "racked": lambda card: pictures.spread([card, *[None] * 13]),
    "small": lambda card: pictures.groups([[Group("Board", [card, None])]]),
}


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
def test_every_card_is_named_and_looks_like_no_other(view):
    shown = [view(card) for card in CARDS]
    assert len({picture.draw(ENGLISH) for picture in shown}) == 78
    assert all(
        card.name in ENGLISH.word(picture.alt_text)
        for card, picture in zip(CARDS, shown, strict=True)
    )
    assert all(picture.slow for picture in shown)
    assert not view(DECK[0]).slow


def test_the_largest_layouts_fit_discord():
    for picture in (pictures.spread(CARDS[-52:]), pictures.hand(CARDS[10:35])):
        assert len(ENGLISH.word(picture.alt_text)) <= 1024
        assert max(Image.open(io.BytesIO(picture.draw(ENGLISH))).size) < 700


def test_a_reversed_card_is_upside_down():
    def card(reversed):
        png = pictures.reading([DrawnTarot(CARDS[0], reversed)], ()).draw(ENGLISH)
        return Image.open(io.BytesIO(png)).crop((119, 16, 275, 224))

    assert card(True).tobytes() == card(False).rotate(180).tobytes() != card(False).tobytes()


def test_a_face_is_drawn_once_and_not_at_start(monkeypatch):
    drawn, draw = [], faces.draw_face
    monkeypatch.setattr(faces, "draw_face", lambda card: drawn.append(card) or draw(card))
    kit = Sprites()
    assert drawn == []
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: kit.place(kit.felt(200, 250), CARDS[0], 0, 0), range(8)))
    assert drawn == [CARDS[0]]


def reading(count, position, reversed=False):
    drawn = [DrawnTarot(card, reversed) for card in CARDS[:count]]
    png = pictures.reading(drawn, [verbatim(position)] * count).draw(ENGLISH)
    return Image.open(io.BytesIO(png))


def test_ten_cards_lie_as_a_cross_and_staff():
    picture = reading(10, "Past")

    def has_card(x, row):
        y = 110 + row * picture.height // 4
        return len(picture.crop((x - 30, y - 30, x + 30, y + 30)).getcolors()) > 1

    rows = ["".join(".#"[has_card(x, row)] for x in (94, 266, 438, 634)) for row in range(4)]
    assert rows == [".#.#", "####", ".#.#", ".#.#"]


def test_a_caption_grows_downwards_for_reversed_or_a_long_name():
    plain = reading(3, "Past")
    for longer in (reading(3, "Past", True), reading(3, "Hoffnungen und Zukunftsaussichten")):
        assert longer.width == plain.width
        assert longer.height > plain.height
