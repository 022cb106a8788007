"""OpenSpiel's `hearts`, at its defaults, referees the turns, the legal moves and the points."""

from importlib.util import find_spec
from random import Random

import pytest

from cardcore import DECK, Match, Rank, Suit
from tests.cardcore.hearts.rivals import ducker

# Its cards run 2C 2D 2H 2S 3C, and its first chance move is how many seats up the cards are passed.
ACTION = {card: 4 * list(Rank).index(card.rank) + list(Suit).index(card.suit) for card in DECK}
ACTION_OF_CODE = {str(card): action for card, action in ACTION.items()}


@pytest.fixture(scope="module")
def referee(require):
    require(find_spec("pyspiel"), "open_spiel, which is in requirements-ci.txt")
    import pyspiel

    return pyspiel.load_game("hearts")


def refereed_hand(referee, match, rng):
    """Play one hand in both. In some, only seat 0 tries for tricks, so that moons come up."""
    is_lopsided = rng.random() < 0.5
    state, number = referee.new_initial_state(), match.hands_finished
    state.apply_action((1, 3, 2, 0)[number % 4])
    for cards in zip(*(match.seen_by(seat).hand for seat in range(4)), strict=True):
        for card in cards:
            state.apply_action(ACTION[card])
    passes = {seat: rng.choice(match.legal_moves_of(seat)) for seat in match.seen_by(0).choosing}
    for seat in rng.sample(list(passes), len(passes)):
        match = match.play(passes[seat], seat=seat)
    for seat, move in passes.items():
        for code in move.split()[1:]:
            assert state.current_player() == seat
            state.apply_action(ACTION_OF_CODE[code])
    before = match.scores
    while not state.is_terminal():
        moves = {
            ACTION_OF_CODE[move.split()[1]]: move for move in match.legal_moves_of(match.to_move)
        }
        assert (match.movers, sorted(moves)) == ((state.current_player(),), state.legal_actions())
        if not is_lopsided:
            action = rng.choice(sorted(moves))
        elif match.to_move == 0:
            action = max(moves)
        else:
            action = ACTION_OF_CODE[ducker(match.seen_by(match.to_move), rng).split()[1]]
        state.apply_action(action)
        match = match.play(moves[action])
    assert match.hands_finished == number + 1
    scored = [after - earlier for after, earlier in zip(match.scores, before, strict=True)]
    assert scored == [26 - reward for reward in state.returns()]
    return match


def refereed_results(referee, matches):
    rng, results = Random(1), []
    for _ in range(matches):
        match = Match.start("hearts", 4, rng.randbytes(32), options={"to": 200})
        for _ in range(4):
            match = refereed_hand(referee, match, rng)
        results += match.seen_by(None).results
    return results


def test_no_disagreement_in_20_hands(referee):
    assert len(refereed_results(referee, 5)) == 20


@pytest.mark.slow
def test_no_disagreement_in_400_hands(referee):
    results = refereed_results(referee, 100)
    assert {result.hand_number for result in results if result.moon is not None} == {0, 1, 2, 3}
