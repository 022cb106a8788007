"""What the manual of a release has shown. Lines may be added here, but not changed or removed."""

from inspect import signature
from operator import attrgetter

import pytest

import cardcore

SIGNATURES = {
    "Card": "(rank, suit)",
    "Card.parse": "(text)",
    "COMPARE_ORDER.compare": "(a, b)",
    "Match.advice": "(self, rng=None, *, seat=None, level='hard')",
    "Match.hint": "(self, rng=None)",
    "Match.legal_moves_of": "(self, seat)",
    "Match.places": "(self, absent=())",
    "Match.play": "(self, move, *, seat=None)",
    "Match.receipt": "(self)",
    "Match.seen_by": "(self, seat)",
    "Match.start": "(game, seats, seed=None, cuts=(), *, version=None, options=None, rng=None)",
    "Match.transcript": "(self, names=None)",
    "deal": "(count, rng=None)",
    "parse_cards": "(text, limit=None)",
    "play_round": "(rng=None)",
    "poker_rank": "(cards)",
    "rank_value": "(rank)",
    "suit_value": "(suit)",
    "verify": "(text)",
}
OTHER_NAMES = [
    "BlackjackView.dealer", "BlackjackView.hands", "Card.rank", "Card.suit", "CardError",
    "DEAL_ORDER.key", "EightsView.hand", "EightsView.suit", "EightsView.top", "GAMES",
    "HeartsView.hand", "HeartsView.scores", "HeartsView.trick", "Hint.count", "Hint.kind",
    "Hint.move", "HoldemView.board", "HoldemView.seats", "HoldemView.to_call",
    "IllegalMoveError", "Match.movers", "Match.scores", "Match.to_move", "PokerRank.name",
    "Round.first", "Round.second", "WAR_ORDER.key",
]  # fmt: skip


@pytest.mark.parametrize("name", [*SIGNATURES, *OTHER_NAMES])
def test_a_name_in_the_manual_is_still_exported(name):
    assert name.partition(".")[0] in cardcore.__all__
    assert attrgetter(name)(cardcore) is not None


@pytest.mark.parametrize(("name", "released"), SIGNATURES.items())
def test_a_name_in_the_manual_takes_the_same_arguments(name, released):
    now = signature(attrgetter(name)(cardcore))
    bare = [parameter.replace(annotation=now.empty) for parameter in now.parameters.values()]
    while bare and bare[-1].default is not now.empty and bare[-1].name not in released:
        bare.pop()  # one added at the end, with a default, breaks no call
    assert str(now.replace(parameters=bare, return_annotation=now.empty)) == released


def test_the_games_keep_their_seats():
    seats = {"blackjack": range(1, 7), "eights": range(2, 7), "holdem": range(2, 9)}
    assert cardcore.GAMES.items() >= (seats | {"hearts": range(4, 5)}).items()


def test_the_levels_keep_their_names():
    assert {"easy", "medium", "hard"} <= {*cardcore.LEVELS}


def test_every_error_is_a_card_error_and_so_a_value_error():
    errors = [getattr(cardcore, name) for name in cardcore.__all__ if name.endswith("Error")]
    assert errors and all(issubclass(error, cardcore.CardError) for error in errors)
    assert issubclass(cardcore.CardError, ValueError)
