import io
from random import Random

import pytest
from PIL import Image, ImageChops, ImageColor

from cardbot import pictures
from cardbot.pictures import Caption, ink, png
from cardbot.pictures.layouts import draw_rows
from cardbot.wording import ENGLISH
from cardcore import DECK, WAR_ORDER, deal, parse_cards

CAPTIONS = Caption.PLAYER, Caption.COMPUTER


def opened(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def is_near(pixel, colour):
    return all(abs(a - b) < 12 for a, b in zip(pixel, ImageColor.getrgb(colour), strict=True))


@pytest.mark.parametrize(("size", "colours"), [((1, 1), 1), ((7, 3), 16), ((301, 200), 256)])
def test_a_saved_picture_opens_as_it_was_drawn(size, colours):
    rng = Random(1)
    picture = Image.frombytes("P", size, bytes(rng.choices(range(colours), k=size[0] * size[1])))
    picture.putpalette(rng.randbytes(3 * colours))

    saved = png.encode(picture)

    Image.open(io.BytesIO(saved)).verify()
    assert opened(saved) == picture.convert("RGB")


def test_pictures_keep_to_their_budget():
    courts = parse_cards("KC QD KH QS JS")
    assert len(pictures.hand(courts).draw(ENGLISH)) <= 40_000
    assert len(pictures.hand(DECK).draw(ENGLISH)) <= 250_000


def test_every_card_of_a_full_hand_shows_on_a_phone():
    rows = [list(DECK[start : start + 13]) for start in range(0, 52, 13)]
    whole = opened(pictures.hand(DECK).draw(ENGLISH))
    for row in rows:
        for place, card in enumerate(row):
            row[place] = row[place - 1]  # the same suit, so only the rank can tell them apart
            changed = ImageChops.difference(whole, opened(draw_rows(rows))).getbbox()
            row[place] = card
            assert (changed[3] - changed[1]) * 360 / whole.width >= 14, card


def test_every_size_of_hand_draws():
    for count in range(1, 53):
        width, height = opened(pictures.hand(deal(count, Random(count))).draw(ENGLISH)).size
        assert height <= 1.2 * width


@pytest.mark.parametrize(
    ("cards", "marked"),
    [("AS 2H", [True, False]), ("2H AS", [False, True]), ("7S 7H", [False, False])],
)
def test_the_winning_card_is_marked(cards, marked):
    picture = opened(pictures.duel(*parse_cards(cards), WAR_ORDER, CAPTIONS).draw(ENGLISH))
    beside = [picture.getpixel((x, 150)) for x in (13, picture.width - 14)]
    assert [is_near(pixel, ink.GOLD) for pixel in beside] == marked


@pytest.mark.parametrize("rounds", [1, 9, 5000])
def test_the_chart_follows_the_cards_held(rounds):
    chart = opened(pictures.chart([26] * rounds + [52], CAPTIONS, 1).draw(ENGLISH))
    assert is_near(chart.getpixel((100, 300)), ink.GOLD)
    assert is_near(chart.getpixel((100, 100)), ink.BLUE)


def test_a_covered_card_shows_nothing_but_its_index():
    fanned = opened(pictures.hand(parse_cards("JC QC KC JD QD KD AS")).draw(ENGLISH))
    below_the_index = fanned.crop((16, 105, 16 + 6 * 42, 210))
    assert not any(
        red - green > 40 or blue - red > 40 for _, (red, green, blue) in below_the_index.getcolors()
    )
    racked = opened(pictures.hand(DECK).draw(ENGLISH))
    beside_the_ace = racked.crop((16 + 13 * 42 + 3, 30, racked.width - 22, 100))
    assert all(is_near(colour, ink.PAPER) for _, colour in beside_the_ace.getcolors())


@pytest.mark.parametrize("lead", [1, 0, -1])
def test_the_chart_marks_the_winner(lead):
    chart = pictures.chart([26, 30], CAPTIONS, lead)
    ringed = [is_near(opened(chart.draw(ENGLISH)).getpixel((x, 15)), ink.PAPER) for x in (380, 600)]
    assert ringed == [lead > 0, lead < 0]
    assert ENGLISH.word(chart.alt_text).endswith(
        ["Neither wins.", "Player wins.", "Computer wins."][lead]
    )
