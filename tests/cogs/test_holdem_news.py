"""What the scene tells somebody who looked away."""

from random import Random

import pytest

from cardbot.matches.presenters import Players
from cardbot.matches.table import MadeBy
from cardbot.storage.matches import Seat
from cardbot.wording import ENGLISH
from cardcore import Match
from cogs.holdem.presenter import HoldemPresenter

CHECKED_DOWN = ["call", *["check"] * 7]


def played(*moves, seats=2, wanted=lambda _: True):
    for number in range(1000):
        match = Match.start("holdem", seats, Random(number).randbytes(32))
        for move in moves:
            match = match.play(move)
        if wanted(match):
            return match
    raise AssertionError("no such deal")


def scene(match, seat, since, *, made_by="", over=False, first_id=1):
    view = match.seen_by(seat)
    players = Players([Seat(first_id + n) for n in range(len(view.seats))], made_by)
    shown = HoldemPresenter().scene(view, players, since, over=over or match.to_move is None)
    return shown._replace(lines="\n".join(map(ENGLISH.word, shown.lines)).split("\n"))


def text(shown):
    return "\n".join(shown.lines)


def pictured(shown):
    return {card for row in shown.rows for group in row for card in group.cards if card}


def dealt(match, seat):
    first, second = match.seen_by(seat).seats[seat].cards
    return f"You were dealt the {first.name} and the {second.name}."


def test_the_hand_that_a_player_was_in_is_told_however_many_have_ended_since():
    match = played("raise 60", "raise 200", "fold", "fold", "fold", "fold")
    lines = scene(match, 0, 0, made_by=MadeBy.PERSON * 2 + MadeBy.CLOCK).lines
    assert lines[:8] == [
        "> **Hand 1** ended",
        f"> {dealt(played(), 0)}",
        "> <@1> raises to 60.",
        "> <@2> raises to 200.",
        "> <@1> folds. (Time ran out.)",
        "> <@2> takes back 140, which nobody called.",
        "> <@2> **wins 120**",
        "2 more hands went by.",
    ]
    assert dealt(match, 0) in lines
    assert "dealt" not in text(scene(match, None, 0))


def test_a_card_that_comes_up_is_news_before_anyone_moves_on_it():
    match = played(*CHECKED_DOWN[:4])
    turn = match.seen_by(None).board[3]
    assert scene(match, 0, 3).lines[1:3] == ["<@1> checks.", f"The turn is the {turn.name}."]


def test_a_showdown_is_pictured_while_it_is_news():
    match = played(*CHECKED_DOWN)
    [result] = match.seen_by(None).results
    shown = {*result.board, *(card for hand in result.shown for card in hand.cards)}
    assert pictured(scene(match, None, 7)) == shown
    assert pictured(scene(match, 1, 6)) == shown | set(match.seen_by(1).seats[1].cards)
    assert not pictured(scene(match.play("call"), None, 8))
    assert "takes back" not in text(scene(match, None, 7))


def test_a_player_is_told_that_they_are_out():
    match = played("raise 1000", "call", "fold", seats=3, wanted=lambda it: not it.scores[0])
    assert scene(match, 0, 0).lines[-1] == "**You are out.** You lost your last chips in hand 1."
    assert "You are out" not in text(scene(match, 2, 0))


def test_places_go_by_chips_and_then_by_who_lasted_and_equals_share_one():
    moves = "raise 1000", "call", "call", "fold"
    match = played(*moves, seats=4, wanted=lambda it: it.scores[0] == 3020)
    while match.to_move is not None:
        match = match.play(match.legal_moves_of(match.to_move)[-1])
    winner = match.scores.index(4000)
    places = [line.split(" ", 2) for line in scene(match, None, 0).lines[-4:]]
    assert [place for place, _, _ in places] == ["**1st**", "**2nd**", "**3rd**", "**3rd**"]
    assert places[0][2] == f"<@{winner + 1}>: 4,000 chips"
    assert places[3][2] == "<@4>: out in hand 1"


def test_a_stopped_match_counts_the_chips_before_the_hand_and_shows_none_of_its_cards():
    shown = scene(played("fold", "call", "check", "raise 500"), 1, 3, over=True)
    assert shown.lines[-4:] == [
        "Hand 2 of hold'em was not finished, so its bets go back.",
        "**Final places**",
        "**1st** 2️⃣ <@2>: 1,010 chips",
        "**2nd** 1️⃣ <@1>: 990 chips",
    ]
    assert not pictured(shown) and "dealt" not in text(shown)


def test_ranks_are_in_words_before_the_flop_as_they_are_after_it():
    def has_sixes(match):
        return all(str(card)[0] == "6" for card in match.seen_by(0).seats[0].cards)

    assert scene(played(wanted=has_sixes), 0, 0).lines[-1].endswith("Pair of sixes")


@pytest.mark.parametrize("seed", range(6))
def test_eight_seats_leave_room_in_the_message(seed):
    rng = Random(seed)
    match = Match.start("holdem", 8, rng.randbytes(32))
    while match.to_move is not None:
        legal = match.legal_moves_of(match.to_move)
        stay = "call" if "call" in legal else "check"
        match = match.play(rng.choices([stay, legal[0], legal[-1]], [30, 2, seed + 1])[0])
        count = len(match.moves)
        for seat, since in [(None, count - 1), (rng.randrange(8), rng.randrange(count))]:
            shown = scene(match, seat, since, made_by=MadeBy.STAND_IN * count, first_id=10**18)
            assert len(text(shown)) <= 1700
