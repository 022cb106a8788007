"""The readers of amounts, durations and cards, in English and with phrases added."""

import pytest

from cardcore import Card, parse_count, without_courtesies
from cardcore.errors import AmountError
from cardcore.parsing.amounts import read_amount
from cardcore.parsing.durations import read_duration
from cardcore.parsing.notation import plainly_a_card
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases

ADDED = Phrases(
    {
        ("rank", "Q"): ["dama", "Dame"],
        ("rank", "A"): ["Ass"],
        ("suit", "H"): ["copas", "Herz"],
        ("suit", "S"): ["Pik"],
        ("suit", "C"): ["trèfle"],
        ("card_word", "of"): ["de"],
        ("number", "5"): ["fünf"],
        ("time_unit", "day"): ["días"],
        ("filler", "courtesy"): ["s'il te plaît"],
    },
    group_mark=".",
)


@pytest.mark.parametrize("text", ["1500", "1,500", "1'500", "1 500", "1.5k", "1,5k", "1500€"])
def test_an_amount(text):
    assert read_amount(text) == 1500


@pytest.mark.parametrize(
    ("text", "reason"),
    [("1.500", "unclear"), ("2.5", "not whole"), ("lots", "no number"), ("9" * 99, "too long")],
)
def test_a_bad_amount_has_its_cause(text, reason):
    with pytest.raises(AmountError) as refusal:
        read_amount(text)
    assert refusal.value.reason == reason


def test_a_language_adds_numbers_and_units():
    assert read_amount("1.500", ADDED) == 1500
    for text in ("fünf", "funf s’il te plaît", "five"):
        assert parse_count(text, phrases=ADDED) == 5
    assert read_duration("2 días", ADDED) == read_duration("2 dias", ADDED) == 2 * 86400
    assert without_courtesies("Zoë s'il te plait", phrases=ADDED).strip() == "Zoë"


def test_a_language_adds_names_of_cards():
    names = {"dama de copas": "QH", "Pik Dame": "QS", "Herz-Ass": "AH", "as": "AS"}
    for text, code in (names | {"7 de trèfle": "7C", "7 de trefle": "7C"}).items():
        card = Card.parse(code)
        assert Card.parse(text, phrases=ADDED) == card
        assert plainly_a_card(text, ADDED) == (card.rank, card.suit)


@pytest.mark.parametrize("text", ["ah, thanks", "ah?", "tend", "d6", "or as", "jacks"])
def test_chat_is_not_plainly_a_card(text):
    assert plainly_a_card(text, ENGLISH_PHRASES) is None
