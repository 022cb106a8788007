"""Beside its picture a table has only a few words, and nothing public gives a card away."""

import re

import pytest

from cardbot import pictures
from cardbot.chat.controls import Button, view_of
from cardbot.matches.presenters import Players
from cardbot.matches.showing.screens import Screens
from cardbot.matches.showing.screens.fitting import brief
from cardbot.wording import ENGLISH, lines, verbatim
from cardcore import DECK, GAMES
from tests.cardbot.matches.deciding import Sitting
from tests.cardcore.views import cards_in
from tests.dealing import every_presenter
from tests.effort import effort
from tests.reading import all_words

PRESENTERS = every_presenter()
SCREENS = Screens(PRESENTERS, reads_messages=True)
ONLOOKER, FIRST_PLAYER = 5, 10**18
CODE = re.compile(r"\b(?:10|[2-9JQKA])[CDHS]\b")


def tables_in_play(game, moves):
    """Random matches with every seat taken, in which the clock sometimes moves."""
    people, sitting = range(FIRST_PLAYER, FIRST_PLAYER + GAMES[game][-1]), None
    for seed in range(moves):
        if sitting is None or sitting.table.finished_at or sitting.table.is_paused:
            sitting = Sitting(game, people, seed=seed)
        elif sitting.rng.random() < 0.05:
            sitting.time_up()
        else:
            match = sitting.table.match
            sitting.move(sitting.rng.choice(match.legal_moves_of(match.to_move)))
        if not (sitting.table.finished_at or sitting.table.is_paused):
            yield sitting.table


@pytest.mark.parametrize("game", GAMES)
def test_a_view_has_six_lines_and_300_characters_at_most_and_the_decision_first(game):
    for number, table in enumerate(tables_in_play(game, effort(130, 2000))):
        for seat in {None, table.to_move, number % len(table.seats)}:
            holder = None if seat is None else table.seats[seat]
            reply = SCREENS.private(table, holder.user_id) if holder else SCREENS.public(table)
            text = ENGLISH.word(reply.brief)
            assert reply.picture and len(text.splitlines()) <= 6, text
            assert len(re.sub(r"<@\d+>", "@" * 10, text)) <= 300, text
            status = PRESENTERS[game].status(table.match.seen_by(seat), Players(table.seats), "")
            decision = "You missed two turns" if holder and holder.is_away else ENGLISH.word(status)
            assert text.startswith(decision), text


@pytest.mark.parametrize("game", GAMES)
def test_no_hidden_card_is_in_a_public_text_or_picture_or_an_onlookers_details(game, monkeypatch):
    layouts, draw = [], pictures.table
    monkeypatch.setattr(pictures, "table", lambda layout: layouts.append(layout) or draw(layout))
    for table in tables_in_play(game, effort(70, 1000)):
        public, screen = cards_in(table.match.seen_by(None)), SCREENS.public(table)
        details = SCREENS.details(table, ONLOOKER)
        assert layouts
        for layout in layouts:
            piles = [card for chair in layout.chairs for pile in chair.piles for card in pile.cards]
            assert {*layout.middle, *layout.hand, *layout.dimmed, *piles} <= {None, *public}
        layouts.clear()
        words = " ".join([ENGLISH.word(screen.brief), *map(all_words, (screen, details))])
        assert set(CODE.findall(words)) <= set(map(str, public))
        assert not [card for card in DECK if card.name in words and card not in public]


@pytest.mark.parametrize("game", GAMES)
async def test_details_is_under_the_moves_unless_all_fit_across_a_phone(game):
    for table in tables_in_play(game, effort(15, 300)):
        mover = table.seats[table.to_move].user_id
        for reply in (SCREENS.public(table), SCREENS.private(table, mover)):
            rows = view_of(reply.controls, ENGLISH).to_components()
            last = [each["custom_id"] for each in rows[-1]["components"]]
            assert any(":details" in each for each in last)
            assert len(reply.controls) <= 4 or not any(":move" in each for each in last), last


@pytest.mark.parametrize("game", ["eights", "hearts"])
def test_in_words_no_card_is_a_code_even_on_a_button(game):
    screens = Screens(PRESENTERS, reads_messages=True, wants_words=lambda _: True)
    for table in tables_in_play(game, effort(20, 300)):
        reply = screens.private(table, table.seats[table.to_move].user_id)
        labels = [each.label for each in reply.controls if isinstance(each, Button)]
        text = ENGLISH.word(lines(reply.text, *labels))
        assert not CODE.search(text), text
        assert all(card.name in text for card in table.match.seen_by(table.to_move).hand)


@pytest.mark.parametrize(
    ("decision", "results", "news", "notes", "kept"),
    [
        ("D", "R", "12", "N", "DR12N"),
        ("D", "R", "123456", "N", "DR456N"),
        ("D", "RS", "12", "NMO", "DRSNMO"),
        ("D", "", ["1", "x" * 298, "3"], "", "D3"),
        ("D", ["x" * 299], "1", "", "D1"),
        ("D", "", ["x" * 298], "", ["D", "x" * 298]),
        (["x" * 400], "R", "1", "N", ["x" * 400]),
        ("D", "", [f"<@{10**18}>" * 29], "", ["D", f"<@{10**18}>" * 29]),
        ("D", "", ["<@1>" * 30], "", "D"),
        ("D", "", ["1\n2", "3\n4", "5\n6"], "", "D3456"),
    ],
    ids=[
        "all fits",
        "the oldest news goes",
        "news goes before notes and results",
        "news has no gap",
        "a result that is too long leaves room for news",
        "exactly 300",
        "the decision stays",
        "a long mention counts as ten",
        "so does a short one",
        "a row may have several lines",
    ],
)
def test_what_is_kept_when_there_is_too_much(decision, results, news, notes, kept):
    parts = ([*map(verbatim, rows)] for rows in (decision, results, news, notes))
    assert ENGLISH.word(brief(*parts)).splitlines() == [*kept]
