"""**How to play**: where it is, how long it is, and that it follows the house rules."""

import pytest

from cardbot.matches.showing.screens import Screens
from cardbot.wording import ENGLISH
from cardcore import GAMES, poker_rank
from cogs.holdem.guide import HANDS
from tests.cardbot.matches.deciding import ANN, PEOPLE, Sitting
from tests.dealing import every_presenter

SCREENS = Screens(every_presenter(), reads_messages=True)


def guide(game, screens=SCREENS, **rules):
    return screens.guide(Sitting(game, started=False, house_rules=rules).table, ANN)


@pytest.mark.parametrize("game", GAMES)
def test_it_is_on_the_lobby_and_the_hand_and_fits_a_phone(game):
    lobby, table = Sitting(game, started=False).table, Sitting(game, PEOPLE).table
    hand = SCREENS.public(table) if game == "blackjack" else SCREENS.private(table, ANN)
    for screen in (SCREENS.public(lobby), hand):
        assert "How to play" in [ENGLISH.word(getattr(it, "label", "")) for it in screen.controls]
    text = ENGLISH.word(guide(game).brief)
    assert len(text) < 600 and "**Aim:**" in text and "**A turn:**" in text


@pytest.mark.parametrize(
    ("game", "rules", "usual", "changed"),
    [
        ("hearts", {"to": 100}, "reaches 50,", "reaches 100,"),
        ("eights", {"keep_drawing": True}, "one card a turn", "until one fits"),
        ("eights", {"stacking": True}, None, "**stack**"),
        ("eights", {"actions": False}, "A queen skips", None),
        ("holdem", {"chips": 500}, "with 1,000.", "with 500."),
        ("holdem", {"blind": 5}, "10/20", "5/10"),
        ("holdem", {"double_every": 1}, "every 5 hands", "every hand"),
        ("holdem", {"length": 1800}, "all the chips", "when time is up"),
    ],
)
def test_it_follows_the_house_rules(game, rules, usual, changed):
    before, after = ENGLISH.word(guide(game).text), ENGLISH.word(guide(game, **rules).text)
    assert not usual or (usual in before and usual not in after)
    assert not changed or (changed in after and changed not in before)


def test_the_pictured_hands_are_what_they_are_called_and_in_order():
    ranks = [poker_rank(hand.cards) for hand in HANDS]
    assert [rank.pattern.category for rank in ranks] == [*range(9, -1, -1)]
    for hand, rank in zip(HANDS, ranks, strict=True):
        assert rank.name_in(ENGLISH).startswith(ENGLISH.word(hand.name))


def test_in_words_the_hands_are_listed_and_not_drawn():
    page = guide("holdem", Screens(every_presenter(), reads_messages=True, wants_words=bool))
    assert page.picture is None and "Full house, Flush, Straight," in ENGLISH.word(page.text)
