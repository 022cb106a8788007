"""The computer's play. Its measured strength is in the benchmarks."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from cardcore import DECK, HeartsPlay, HeartsTrick, Match, parse_cards
from cardcore.games.hearts.advice import advise
from cardcore.games.hearts.bits import BIT, bits_of, cards_of
from cardcore.games.hearts.memory import Memory
from cardcore.games.hearts.playouts import Position, play_out
from tests.cardcore.hearts.rivals import at_random, ducker, hands_against


def moments(seed):
    """Each moment of one hand of random play, after the pass."""
    rng = Random(seed)
    match = Match.start("hearts", 4, rng.randbytes(32), options={"to": 1})
    while match.to_move is not None:
        if not (view := match.seen_by(match.to_move)).choosing:
            yield match
        match = match.play(at_random(view, rng))


@pytest.mark.slow
def test_it_beats_a_ducker_on_the_same_deals_and_sometimes_shoots_the_moon(full_search):
    ours, duckers = (list(hands_against(ducker, player, 24)) for player in (None, ducker))
    assert mean(it.points[n] for n, it in ours) < mean(it.points[n] for n, it in duckers)
    assert any(result.moon == seat for seat, result in ours)


def test_a_guess_agrees_with_all_that_the_seat_has_seen():
    rng = Random(0)
    for match in (match for seed in range(5) for match in moments(seed)):
        view = match.seen_by(match.to_move)
        real = [match.seen_by(seat).hand for seat in range(4)]
        guess = [cards_of(hand) for hand in Memory(view).guess(rng)]
        assert [*map(len, guess)] == [*map(len, real)] and guess[view.seat] == list(view.hand)
        assert {card for hand in guess for card in hand} == {card for hand in real for card in hand}
        receiver = (view.seat + 1) % 4
        assert set(view.passed) & set(real[receiver]) <= set(guess[receiver])
        for lead, *others in (trick.plays for trick in view.tricks):
            for play in (play for play in others if play.card.suit is not lead.card.suit):
                assert all(card.suit is not lead.card.suit for card in guess[play.seat])


def test_a_playout_from_any_moment_shares_out_every_point():
    for match in moments(9):
        view = match.seen_by(None)
        gone = bits_of(play.card for trick in view.tricks for play in trick.plays)
        leader = view.trick[0].seat if view.trick else view.to_move
        position = Position(leader, tuple(BIT[it.card] for it in view.trick), view.points, gone)
        hands = [bits_of(match.seen_by(seat).hand) for seat in range(4)]
        assert sum(play_out(position, hands)) in (26, 78)


def test_it_takes_points_on_purpose_to_stop_a_moon(full_search):
    """Seat 0 has every point so far, and leads the king of hearts."""
    mine, unseen, lead = (
        parse_cards("2D 2H AH"),
        parse_cards("3C 4C 5C 6C JC QC KC AC"),
        parse_cards("KH"),
    )
    gone = sorted(set(DECK) - {*mine, *unseen, *lead})
    view = replace(
        Match.start("hearts", 4, bytes(32)).seen_by(1),
        hand=tuple(mine),
        choosing=(),
        tricks=tuple(HeartsTrick((HeartsPlay(0, n % 4, it),), 0, 0) for n, it in enumerate(gone)),
        trick=(HeartsPlay(0, 0, *lead),),
        points=(23, 0, 0, 0),
        playable=tuple(mine[1:]),
    )
    assert advise(view, Random(0)) == "play AH"
    assert advise(replace(view, points=(22, 0, 1, 0)), Random(0)) == "play 2H"


def test_it_sees_a_moon_coming_and_keeps_a_high_card_to_stop_it(full_search):
    """Seat 0 has all 21 points so far, and leads a low spade. The ace would be a waste."""
    view = [*moments(205)][29].seen_by(1)
    assert view.points == (21, 0, 0, 0) and view.playable == tuple(parse_cards("5S AS"))
    assert advise(view, Random(0)) == "play 5S"


def test_the_same_chance_gives_the_same_move_and_the_clock_makes_one_too():
    match = Match.start("hearts", 4, bytes(32))
    advice = match.advice(Random(0), seat=2)
    assert match.advice(Random(0), seat=2) == advice
    assert match.safe_moves_of(2) == (advice,)
