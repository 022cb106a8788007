"""How the computer plays. How often it wins is for the benchmark."""

from collections import Counter
from random import Random

import pytest

from cardcore import Match, parse_cards
from cardcore.shuffling import Shuffler


@pytest.fixture
def advice(monkeypatch):
    """Counts the computer's answers to `moves`, holding `hole` in the seat that they lead to."""

    def advice(hole, moves, seats=2, board="KD 9S 8H QC 4D"):
        def play(cards):
            monkeypatch.setattr(Shuffler, "shuffle", lambda *_: tuple(cards))
            match = Match.start("holdem", seats)
            for move in filter(None, moves.split(", ")):
                match = match.play(move)
            return match

        # It cannot see the other hands, so every seat may as well hold the same.
        first, second = parse_cards(hole)
        match, rng = play([first] * seats + [second] * seats + parse_cards(board)), Random(0)
        return Counter(match.advice(rng) for _ in range(60))

    return advice


def raises(answers):
    return sum(count for move, count in answers.items() if move.startswith("raise"))


def test_it_sometimes_bluffs_with_the_worst_hand_on_the_river(advice):
    assert 0 < raises(advice("2C 3H", "call" + ", check" * 6)) < 30


def test_it_mostly_raises_with_aces_but_varies_the_size_and_sometimes_traps(advice):
    answers = advice("AC AH", "")
    assert raises(answers) > 40
    assert answers["call"] > 0 == answers["fold"]
    assert len(answers) > 3


@pytest.mark.parametrize(("hole", "answer"), [("AC AH", "call"), ("7C 2H", "fold")])
def test_it_calls_an_all_in_only_with_good_cards(advice, hole, answer):
    assert set(advice(hole, "raise 1000")) == {answer}


def test_it_plays_fewer_hands_at_a_full_table(advice):
    assert advice("9C 5H", "")["fold"] == 0
    assert advice("9C 5H", "", seats=8)["fold"] > 50


@pytest.mark.parametrize("seats", [3, 8])
def test_computers_finish_a_match_without_throwing_it_away_at_once(seats):
    rng = Random(seats)
    match = Match.start("holdem", seats, rng.randbytes(32))
    while match.to_move is not None:
        match = match.play(match.advice(rng))
    results = match.seen_by(None).results
    assert len(results) > 8
    assert {bool(result.shown) for result in results} == {True, False}
