"""What a hold'em table tells somebody who looked away."""

import re
from random import Random

import pytest

from cardbot.matches.presenters import Players
from cardbot.matches.showing.screens import Screens
from cardbot.matches.table import MadeBy
from cardbot.storage.matches import Seat
from cardbot.wording import ENGLISH
from cardcore import Match
from cogs.holdem.presenter import HoldemPresenter
from tests.cardbot.matches.deciding import ANN, BEN, Sitting
from tests.effort import slow

CHECKED_DOWN = ["call", *["check"] * 7]
HOLDEM = HoldemPresenter()
SCREENS = Screens({"holdem": HOLDEM}, reads_messages=True)


def played(*moves, seats=2, wanted=lambda _: True):
    for number in range(1000):
        match = Match.start("holdem", seats, Random(number).randbytes(32))
        for move in moves:
            match = match.play(move)
        if wanted(match):
            return match
    raise AssertionError("no such deal")


def shown(how, match, seat, since, *, made_by="", over=False, first_id=1):
    view = match.seen_by(seat)
    players = Players([Seat(first_id + n) for n in range(len(view.seats))], made_by)
    return how(view, players, since, over=over or match.to_move is None)


def worded(rows):
    return "\n".join(map(ENGLISH.word, rows))


def text(*args, **kwargs):
    return worded(shown(HOLDEM.in_full, *args, **kwargs))


def glance(*args, **kwargs):
    return shown(HOLDEM.glance, *args, **kwargs)


def codes(cards):
    return " ".join(map(str, cards))


def dealt(match, seat):
    first, second = match.seen_by(seat).seats[seat].cards
    return f"You were dealt the {first.name} and the {second.name}."


def test_the_hand_that_a_player_was_in_is_told_however_many_have_ended_since():
    match = played("raise 60", "raise 200", "fold", "fold", "fold", "fold")
    lines = text(match, 0, 0, made_by=MadeBy.PERSON * 2 + MadeBy.CLOCK).splitlines()
    assert lines[:8] == [
        "> **Hand 1** ended",
        f"> {dealt(played(), 0)}",
        "> <@1> raises to 60.",
        "> <@2> raises to 200.",
        "> <@1> folds. (Time ran out.)",
        "> <@2> takes back 140, which nobody called.",
        "> <@2> **wins 120**",
        f"> Hand 2: <@1> **wins 20**. You had {codes(match.seen_by(0).earlier_cards[1])}.",
    ]
    assert dealt(match, 0) in lines
    assert "dealt" not in text(match, None, 0)


def test_a_card_that_comes_up_is_news_before_anyone_moves_on_it():
    match = played(*CHECKED_DOWN[:4])
    turn = match.seen_by(None).board[3]
    assert text(match, 0, 3).splitlines()[1:3] == ["<@1> checks.", f"The turn is the {turn.name}."]


def test_after_a_showdown_the_picture_is_of_the_new_hand_and_the_old_one_is_a_line():
    match = played(*CHECKED_DOWN, wanted=lambda it: it.scores[0] > 1000)
    view, seen = match.seen_by(1), glance(match, 1, 6)
    [result] = view.results
    won, lost = sorted(result.shown, key=lambda hand: hand.seat)
    assert worded(seen.results) == (
        f"> Hand 1: <@1> **wins 40** with {codes(won.cards)} ({won.name.lower()}). "
        f"You had {codes(lost.cards)} ({lost.name.lower()}). Board: {codes(result.board)}."
    )
    assert worded(seen.news).startswith("**Hold'em, hand 2.** Blinds 10/20")
    assert (seen.layout.middle, tuple(seen.layout.hand)) == ((), view.seats[1].cards)
    assert [chair.bet for chair in seen.layout.chairs] == [20, 10]
    assert not glance(match, None, 7).layout.hand
    assert not glance(match.play("call").play("check"), 1, 8).results


def test_a_hand_in_which_the_blind_took_every_chip_is_shown():
    def survives_the_blind(match):
        match = match.play("raise 995").play("call")
        while match.to_move is not None and len(match.seen_by(0).results) == 0:
            match = match.play(
                "check" if "check" in match.legal_moves_of(match.to_move) else "call"
            )
        return match

    match = survives_the_blind(
        played(wanted=lambda it: len(survives_the_blind(it).seen_by(0).results) >= 3)
    )
    for seat in (0, 1):
        view, since = match.seen_by(seat), len(match.moves) - 1
        for cards in view.earlier_cards[-3:]:
            assert codes(cards) in text(match, seat, since)
        for cards in view.earlier_cards[1:][-3:]:
            assert codes(cards) in worded(glance(match, seat, since).results)
        assert "went by" not in text(match, seat, since)


def test_the_picture_says_what_each_seat_did():
    layout = glance(played("raise 60", "fold", "raise 1000", seats=4), 0, 1).layout
    seats = [
        (ENGLISH.word(it.score), it.note and ENGLISH.word(it.note), it.bet, it.to_move, it.is_out)
        for it in layout.chairs
    ]
    assert seats == [
        ("1,000", "folded", 0, False, True),
        ("all-in", "raised", 1000, False, False),
        ("980", None, 20, True, False),
        ("940", "raised", 60, False, False),
    ]
    assert ENGLISH.word(layout.caption) == "Pot 1,080"
    assert layout.dimmed == layout.hand and layout.hand_caption is None


def test_the_decision_comes_first_and_details_has_the_whole_of_the_last_hand():
    sitting = Sitting("holdem")
    assert ENGLISH.word(SCREENS.private(sitting.table, ANN).brief).splitlines() == [
        "**Your turn:** 10 to call",
        "**Hold'em, hand 1.** Blinds 10/20",
        "-# Raise to: 60 (pot) · 1,000 (all-in)",
    ]
    for move in [*CHECKED_DOWN, "call"]:
        sitting.move(move)
    details = ENGLISH.word(SCREENS.details(sitting.table, BEN).text)
    assert details.count("checks.") == 7 and "> <@1> calls 10." in details and "river" in details
    players = Players(sitting.table.seats, in_words=True)
    in_words = worded(HOLDEM.details(sitting.table.match.seen_by(0), players, 0, over=False))
    assert all(card.name in in_words for card in sitting.table.match.seen_by(0).results[0].board)
    assert not re.search(r"\b(10|[2-9JQKA])[CDHS]\b", in_words)


def test_details_pictures_the_last_hand_if_it_came_to_a_showdown():
    sitting = Sitting("holdem")
    assert SCREENS.details(sitting.table, BEN).picture is None
    for move in [*CHECKED_DOWN, "raise 100"]:
        sitting.move(move)
    assert SCREENS.details(sitting.table, BEN).picture
    in_words = Screens({"holdem": HOLDEM}, reads_messages=True, wants_words=lambda _: True)
    assert in_words.details(sitting.table, BEN).picture is None

    view = sitting.table.match.seen_by(None)
    layout, [result] = HOLDEM.details_layout(view, Players(sitting.table.seats)), view.results
    assert layout.middle == result.board and ENGLISH.word(layout.caption) == "Hand 1"
    for hand in result.shown:
        chair, has_won = layout.chairs[hand.seat], hand.seat in result.pots[0].winners
        assert chair.piles[0].cards == hand.cards and chair.has_won == has_won
        assert ENGLISH.word(chair.score) == ("1,020" if has_won else "980")

    sitting.move("fold")
    assert SCREENS.details(sitting.table, BEN).picture is None


def test_a_new_player_is_told_first_where_the_cards_are():
    table = Sitting("holdem").table
    assert "**My hand**" in ENGLISH.word(SCREENS.public(table).brief).splitlines()[1]


def test_details_has_every_move_of_a_hand_among_eight():
    match = played(*["call"] * 7, *["check"] * 25, seats=8)
    told = worded(shown(HOLDEM.details, match, 0, 31, first_id=10**18))
    assert told.count(": call 20 / check / check / check") == 6 and "…" not in told
    assert all(codes(hand.cards) in told for hand in match.seen_by(0).results[0].shown)


def test_an_onlooker_is_offered_the_movers_buttons_in_two_rows():
    for match in (
        played("call"),
        played("fold", "raise 1000"),
        played("fold", "call", "raise 990"),
    ):
        legal = match.legal_moves_of(match.to_move)
        own, public = (
            [(ENGLISH.word(it.label), it.row) for it in HOLDEM.choices(view, legal, "")]
            for view in (match.seen_by(match.to_move), match.seen_by(None))
        )
        assert own == public and {row for _, row in own} <= {0, 1}


def test_a_player_is_told_that_they_are_out():
    match = played("raise 1000", "call", "fold", seats=3, wanted=lambda it: not it.scores[0])
    assert (
        text(match, 0, 0).splitlines()[-1] == "**You are out.** You lost your last chips in hand 1."
    )
    assert "You are out" not in text(match, 2, 0)


def test_a_place_goes_by_chips_or_by_the_hand_that_took_them():
    moves = "raise 1000", "call", "call", "fold"
    match = played(*moves, seats=4, wanted=lambda it: it.scores[0] == 3020)
    while match.to_move is not None:
        match = match.play(match.legal_moves_of(match.to_move)[-1])
    view = match.seen_by(None)
    assert ENGLISH.word(HOLDEM.score(view, match.scores.index(4000))) == "4,000 chips"
    assert ENGLISH.word(HOLDEM.score(view, 3)) == "out in hand 1"


def test_a_stopped_match_counts_the_chips_before_the_hand_and_shows_none_of_its_cards():
    match = played("fold", "call", "check", "raise 500")
    told, layout = text(match, 1, 3, over=True), glance(match, 1, 3, over=True).layout
    assert told.endswith("Hand 2 of hold'em was not finished, so its bets go back.")
    assert [ENGLISH.word(chair.score) for chair in layout.chairs] == ["990", "1,010"]
    assert not layout.hand and not layout.middle and "dealt" not in told


def test_ranks_are_in_words_before_the_flop_as_they_are_after_it():
    def has_sixes(match):
        return all(str(card)[0] == "6" for card in match.seen_by(0).seats[0].cards)

    assert "**. Pair of sixes" in text(match := played(wanted=has_sixes), 0, 0)
    assert ENGLISH.word(glance(match, 0, 0).layout.hand_caption) == "Pair of sixes"


@pytest.mark.parametrize("seed", [1, *map(slow, (0, 2, 3, 4, 5))])
def test_eight_seats_leave_room_in_the_message(seed):
    rng = Random(seed)
    match = Match.start("holdem", 8, rng.randbytes(32))
    while match.to_move is not None:
        legal = match.legal_moves_of(match.to_move)
        stay = "call" if "call" in legal else "check"
        match = match.play(rng.choices([stay, legal[0], legal[-1]], [30, 2, seed + 1])[0])
        count = len(match.moves)
        for seat, since in [(None, count - 1), (rng.randrange(8), rng.randrange(count))]:
            told = text(match, seat, since, made_by=MadeBy.STAND_IN * count, first_id=10**18)
            assert len(told) <= 1700
