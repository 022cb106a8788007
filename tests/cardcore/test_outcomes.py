"""Who has won a match, and who is still in it."""

from random import Random

import pytest

from cardcore import Match, Outcome
from cardcore.games.rules import highest_wins

WON, LOST, TIED = Outcome.WON, Outcome.LOST, Outcome.TIED
ZEROS = bytes(32)


@pytest.mark.parametrize(
    ("scores", "outcomes"),
    [
        ((0, 1, 0), (LOST, WON, LOST)),
        ((5, 2, 5), (WON, LOST, WON)),
        ((-3, -1), (LOST, WON)),
        ((0, 0), (TIED, TIED)),
        ((7, 7), (TIED, TIED)),
    ],
)
def test_the_highest_score_wins_unless_all_are_level(scores, outcomes):
    assert highest_wins(scores) == outcomes


def test_each_seat_at_blackjack_has_its_own_result_against_the_house():
    match = Match.start("blackjack", 3, ZEROS, ["banana"])
    assert (match.against_house, match.outcomes) == (True, (TIED, TIED, TIED))
    match = match.play("hit").play("hit").play("stand")
    assert (match.scores, match.outcomes) == ((2, -2, 0), (WON, LOST, TIED))
    assert match.still_in == (0, 1, 2)


def test_the_first_with_no_cards_wins_at_eights():
    match, rng = Match.start("eights", 3, ZEROS), Random(0)
    while match.to_move is not None:
        assert match.outcomes == (TIED, TIED, TIED)
        match = match.play(match.advice(rng))
    assert match.outcomes == tuple(LOST if held else WON for held in match.seen_by(None).counts)
    assert (match.against_house, match.still_in) == (False, (0, 1, 2))


def test_eights_that_nobody_wins_is_a_tie_for_all():
    match = Match.start("eights", 2, ZEROS)
    while match.to_move is not None:
        match = match.play(match.safe_moves_of(match.to_move)[0])
    assert match.outcomes == (TIED, TIED)


def test_a_seat_at_holdem_is_in_until_it_has_lost_its_chips():
    match = Match.start("holdem", 3, ZEROS).play("raise 1000").play("fold")
    assert (match.against_house, match.still_in) == (False, (0, 1, 2))  # all-in, or folded
    match = match.play("call")
    [out] = match.seen_by(None).results[0].knocked_out
    assert match.still_in == tuple(seat for seat in range(3) if seat != out)
    rng = Random(0)
    while match.to_move is not None:
        match = match.play(match.advice(rng))
    [winner] = match.still_in
    assert match.scores[winner] == 3000
    assert match.outcomes == tuple(WON if seat == winner else LOST for seat in range(3))
