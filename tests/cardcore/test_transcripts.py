"""A transcript with the players' names. Each game's own tests hold the text without them."""

import re
from gettext import NullTranslations
from pathlib import Path

import pytest

from cardcore import Match, MatchSetupError, parse_cards, poker_rank, verify
from cardcore.games.wording import BareWording, Wording

RECEIPTS = Path(__file__).parent / "receipts"
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Fi", "Gus", "Hal"]


def told(receipt):
    match = verify((RECEIPTS / f"{receipt}.json").read_text())
    return match.transcript(NAMES[: match.seats])


@pytest.mark.parametrize("receipt", sorted(file.stem for file in RECEIPTS.glob("*-*.json")))
def test_nothing_is_counted_from_0_or_left_as_a_seat(receipt):
    text = "\n".join(told(receipt))
    assert "Ann" in text
    assert not re.search(r"(?i)seats? \d|hand 0|\d{4}", text)


def test_blackjack_counts_points():
    lines = told("blackjack-1-split-aces")
    assert lines[1] == "The dealer shows the 4 of Clubs, with the 3 of Diamonds face down."
    assert lines[-1] == "Ann wins 2 points with AH 8D (soft 19)."


def test_eights_names_a_card_in_words():
    assert told("eights-1-stacking")[4:7] == [
        "Turned up: the 5 of Spades.",
        "Ann plays the 7 of Spades.",
        "Bo plays the 8 of Clubs, naming Diamonds.",
    ]


def test_holdem_counts_hands_from_1_and_leaves_names_as_they_are():
    match = Match.start("holdem", 2, bytes(32), options={"chips": 5000, "double_every": 1})
    lines = match.play("raise 1200").play("fold").stop().transcript(["zoë", "{amount}"])
    assert lines[:2] == [
        "Rules: 5,000 chips each; blinds from 10/20; blinds double every hand.",
        "Hand 1: zoë has the button.",
    ]
    assert lines[6:10] == [
        "zoë raises to 1,200.",
        "{amount} folds.",
        "zoë wins the pot of 40.",
        "Hand 2: {amount} has the button.",
    ]


@pytest.mark.parametrize(
    ("receipt", "rules"),
    [
        ("eights-1-reshuffled", []),
        ("eights-1-stacking", ["Rules: 2s can be stacked."]),
        (
            "eights-1-keep-drawing-no-actions",
            ["Rules: draw until you can play; 2s, queens and aces are ordinary."],
        ),
    ],
)
def test_it_gives_the_house_rules_in_force(receipt, rules):
    assert [line for line in told(receipt) if line.startswith("Rules")] == rules


class Masked(NullTranslations):
    """A language in which every letter outside a blank is `_`."""

    translations = property(lambda self: self)

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[a-zA-Z]", lambda found: found[1] or "_", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def number(self, number):
        return f"{number:_}"

    def listed(self, items):
        return "+".join(items)


@pytest.mark.parametrize("file", sorted(RECEIPTS.glob("*-*.json")), ids=lambda file: file.stem)
def test_no_english_is_left_in_another_language(file):
    match = verify(file.read_text())
    lines = match.transcript([name.upper() for name in NAMES[: match.seats]], Masked())
    assert len(lines) == len(told(file.stem))
    assert [line for line in lines if re.search(r"[a-z]|\d,\d", line)] == []


def test_a_poker_hand_is_named_from_the_forms_of_its_ranks():
    class French(Masked):
        def pgettext(self, context, message):
            return {
                ("poker hand", "Full house, {ranks} full of {others}"): "{ranks} par les {others}",
                ("rank, plural", "kings"): "rois",
                ("rank, plural", "queens"): "dames",
            }.get((context, message), message)

    rank = poker_rank(parse_cards("KS KH KD QC QH"))
    assert rank.name_in(French()) == "rois par les dames"
    assert rank.name == "Full house, kings full of queens"


def test_those_who_share_a_pot_are_listed():
    assert Wording(NAMES).players([2, 0, 1]) == "Cy, Ann and Bo"
    assert BareWording(3).players([2, 0, 1]) == "Seats 2, 0 and 1"


def test_there_is_one_name_for_each_seat():
    match = Match.start("eights", 2, bytes(32)).stop()
    for names in ([], NAMES[:1], NAMES[:3]):
        with pytest.raises(MatchSetupError, match=f"each seat: 2, not {len(names)}"):
            match.transcript(names)
    for names in ("Bo", [1, 2]):
        with pytest.raises(TypeError, match="names must be"):
            match.transcript(names)
