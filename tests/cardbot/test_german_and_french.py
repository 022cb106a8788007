"""What people type in German and French, read with the catalogues that are shipped."""

import pytest

from cardbot.matches.taking.typed_cards import TypedPlay, play_in
from cardbot.wording.languages import Languages
from cardcore import Card
from cardcore.errors import NightError
from cardcore.night.settings import NightSettings, read_settings
from cardcore.parsing.amounts import read_amount
from cardcore.parsing.ranks import read_ranks_and_cards
from cogs.holdem.typed import sounds_like_a_move


@pytest.fixture(scope="module")
def phrases():
    return {code: Languages().read(code).phrases for code in ("de", "fr")}


def test_cards_are_read_wherever_they_are_typed(phrases):
    rows = [
        ("de", "Pikdame", "QS"),
        ("de", "Kreuzkönig", "KC"),
        ("de", "Herz As", "AH"),
        ("de", "AS", "AS"),
        ("fr", "l'as de pique", "AS"),
        ("fr", "l’as de cœur", "AH"),
        ("fr", "as de cœur", "AH"),
        ("fr", "la dame de trefle", "QC"),
    ]
    for code, text, card in rows:
        assert Card.parse(text, phrases=phrases[code]) == Card.parse(card), text
        assert play_in(text, phrases[code]) == TypedPlay(Card.parse(card)), text
        removed = read_ranks_and_cards(text, phrases[code])
        assert [Card(*face) for face in removed] == [Card.parse(card)], text


def test_numbers(phrases):
    for code, text in [("de", "einundzwanzig"), ("fr", "vingt et un"), ("fr", "vingt-et-un")]:
        assert read_amount(text, phrases[code]) == 21
    assert read_amount("1.500", phrases["de"]) == read_amount("1 500", phrases["fr"]) == 1500


def test_a_night(phrases):
    for code, text in [
        ("de", "Poker eine Runde 20 Minuten Beginn in einer Stunde"),
        ("fr", "poker une manche 20 minutes début dans une heure"),
    ]:
        assert read_settings(text, phrases[code]) == NightSettings("holdem", 1, 1200, 3600)
    for code, text in [("de", "um 20 Uhr"), ("fr", "à 20h30"), ("fr", "a 1h")]:
        with pytest.raises(NightError) as refusal:
            read_settings(text, phrases[code])
        assert refusal.value.reason == "time zone"


def test_chat_is_not_a_move(phrases):
    for code, move, chat in [
        ("de", "ich geh mit", "ich geh mit dem Hund raus"),
        ("de", "ich passe", "pika"),
        ("fr", "je me couche", "je me couche tard"),
        ("fr", "je suis", "je suis là"),
        ("fr", "mise 40", "mise à jour"),
    ]:
        assert sounds_like_a_move(move, phrases[code]), move
        assert not sounds_like_a_move(chat, phrases[code]), chat
        assert play_in(chat, phrases[code]) is None
