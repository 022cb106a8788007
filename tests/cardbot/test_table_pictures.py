import io
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from cardbot import pictures
from cardbot.pictures import lettering
from cardbot.pictures.seating import Chair, Name, Pile, Placing, TableLayout
from cardbot.pictures.tables import dealers, oval, pieces
from cardbot.wording import ENGLISH
from cardcore import DECK, WAR_ORDER, Suit, parse_cards

LONG = "Donaudampfschifffahrtsgesellschaftskapitän Müller"
FULL = Chair(Name(LONG, is_computer=True), "8,000,000", LONG, has_button=True)


def opened(picture):
    return Image.open(io.BytesIO(picture.draw(ENGLISH))).convert("RGB")


def crowded_tables():
    def table(chair, count, **more):
        return TableLayout([chair] * count, count - 1, caption=LONG, hand_caption=LONG, **more)

    for count in range(2, 9):
        for front in ({"bet": 8_000_000}, {"piles": [Pile(DECK[:2], LONG, marked=True)]}):
            chair = replace(FULL, **front)
            yield table(chair, count, middle=DECK[:3], empty_places=2, hand=DECK[:2])
            yield table(chair, count, middle=DECK[:5])
    for held in range(14):
        yield table(replace(FULL, piles=[Pile(DECK[:1], marked=True)]), 4, hand=DECK[:held])
    yield table(FULL, 4, hand=DECK[:13])
    top = {"middle": DECK[:1], "direction": 1, "named_suit": Suit.HEARTS}
    for count in range(2, 7):
        for held in (0, 1, 14, 15, 24, 25, 45):
            yield table(replace(FULL, held=20), count, hand=DECK[:held], **top)
    for count in range(1, 7):
        for piles, cards in ((0, 0), (1, 2), (1, 8), (2, 3), (4, 2), (4, 8)):
            chair = replace(FULL, bet=500, piles=[Pile(DECK[:cards], LONG)] * piles)
            yield table(chair, count, middle=[*DECK[:7], None], has_dealer=True)


def test_nothing_overlaps_or_leaves_the_picture():
    for layout in crowded_tables():
        scene = (dealers if layout.has_dealer else oval).arrange(layout, ENGLISH)
        case = len(layout.chairs), len(layout.middle), len(layout.hand), layout.chairs[0].piles
        boxes = [(x, y, x + each.width, y + each.height) for each, x, y in scene.pieces]
        for left, top, right, bottom in boxes:
            assert 0 <= left < right <= 640 and 0 <= top < bottom <= scene.height, case
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b, case)
        if len(layout.chairs[0].piles) < 4:
            assert scene.height <= 600, case


def test_seats_run_clockwise_from_the_viewer_at_the_bottom():
    chairs = [Chair(Name(str(seat)), "0") for seat in range(4)]
    scene = oval.arrange(TableLayout(chairs, viewer=2), ENGLISH)
    at = {id(piece): (x, y) for piece, x, y in scene.pieces}
    top, right, bottom, left = (at[id(pieces.plate(chair, ENGLISH))] for chair in chairs)
    assert left[0] < bottom[0] < right[0]
    assert top[1] < left[1] < bottom[1]


@pytest.mark.parametrize("held", [2, 13, 30])
def test_only_a_card_that_cannot_be_played_is_dimmed(held):
    layout = TableLayout([FULL] * 4, 0, hand=DECK[:held])
    bright, dim = (opened(pictures.table(replace(layout, dimmed=d))) for d in ((), DECK[:1]))
    box = ImageChops.difference(bright, dim).getbbox()
    assert box[2] < 320
    sunk = box[0], box[3] - 20, box[0] + 30, box[3]
    lightest = [each.crop(sunk).convert("L").getextrema()[1] for each in (bright, dim)]
    assert lightest[0] > 240
    assert lightest[1] < 170


def test_alt_text_tells_the_table():
    chairs = [
        Chair(Name("Zoë"), "940", to_move=True, bet=1200),
        Chair(Name("Ada", is_computer=True), "0", "all in", piles=[Pile([None, None])]),
    ]
    layout = TableLayout(chairs, 0, parse_cards("3C"), 4, "Pot 720", hand=parse_cards("KH"))
    assert ENGLISH.word(pictures.table(layout).alt_text) == (
        "Your cards: King of Hearts. On the table: 3 of Clubs. Pot 720. "
        "Zoë: 940, to move, bet 1,200. Ada (computer): 0, all in; face down, face down."
    )
    for crowded in crowded_tables():
        told = ENGLISH.word(pictures.table(crowded).alt_text)
        assert len(told) <= 1024
        assert told.endswith(".")


def test_a_podium_shows_the_first_eight():
    places = [Placing(n, Name(f"P{n}"), str(70 - n), has_won=n == 1) for n in range(1, 65)]
    picture = pictures.podium("Hearts", places)
    told = ENGLISH.word(picture.alt_text)
    assert told.startswith("Hearts. 1st: P1, 69, winner. 2nd: P2, 68.")
    assert told.endswith("8th: P8, 62.")
    assert opened(pictures.podium("Hearts", places[:2])).height < opened(picture).height <= 600


def test_which_names_can_be_drawn():
    assert all(
        map(pictures.can_draw, ["João P.", "Nguyễn", "Дмитрий", "Σοφία", "Zoe\u0308", "a_1"])
    )
    assert not any(map(pictures.can_draw, ["海斗", "Ann 🎲", "علي", "♠", "a\nb"]))


def test_long_words_are_clipped_to_their_room():
    assert lettering.clipped("Müller", 23, 138) == "Müller"
    assert lettering.clipped(LONG, 23, 138).endswith("…")
    assert lettering.line(LONG, 23, 138).width <= 138


def test_war_shows_names_until_they_are_forgotten():
    def duel(name):
        return opened(pictures.duel(*DECK[:2], WAR_ORDER, (name, pictures.Caption.COMPUTER)))

    assert duel("Zoë") != duel("Zoé")  # a font with neither would draw the same box
    assert "Zoë wins" in ENGLISH.word(pictures.chart([26, 52], ("Zoë", "Bo"), 1).alt_text)
    pictures.forget_names()
    assert lettering.line.cache_info().currsize == 0
