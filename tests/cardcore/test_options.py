"""Choosing options, and what a receipt says of them."""

import json
from random import Random

import pytest

from cardcore import Match, MatchSetupError, ReceiptError, verify


@pytest.mark.parametrize(
    ("game", "options", "why"),
    [
        ("blackjack", {"chips": 5}, "no options"),
        ("eights", {"chips": 5}, "stacking, keep_drawing, actions"),
        ("eights", {"stacking": 1}, "true or false"),
        ("eights", {"stacking": True, "actions": False}, "stacking or no actions"),
        ("holdem", {"blind": True}, "from 1 to 50,000"),
        ("holdem", {"chips": 500.0}, "whole number"),
        ("holdem", {"double_every": 101}, "from 1 to 100"),
        ("holdem", {"chips": 199}, "10/20 need 200 to 1,000,000"),
    ],
)
def test_a_bad_option_gets_the_choices(game, options, why):
    with pytest.raises(MatchSetupError, match=why):
        Match.start(game, 2, options=options)


def test_a_match_has_every_option_and_its_receipt_only_the_unusual():
    match = Match.start("holdem", 2, options={"chips": 500, "blind": 10}).play("fold").stop()
    assert match.options == {"chips": 500, "blind": 10, "double_every": 5}
    assert (match.scores, match.hands_finished) == ((490, 510), 1)
    assert json.loads(match.receipt())["options"] == {"chips": 500}
    assert "options" not in Match.start("holdem", 2).stop().receipt()


@pytest.mark.parametrize("options", [{}, None, [1], {"chips": 1000}, {"chips": "5"}, {"to": 5}])
def test_a_receipt_with_odd_options_is_refused(options):
    fields = json.loads(Match.start("holdem", 2).stop().receipt()) | {"options": options}
    with pytest.raises(ReceiptError, match="option"):
        verify(json.dumps(fields))


@pytest.mark.parametrize(("chips", "blind"), [(20, 1), (1_000_000, 1), (1_000_000, 50_000)])
def test_computers_finish_holdem_at_any_stakes(chips, blind):
    rng, options = Random(0), {"chips": chips, "blind": blind, "double_every": 1}
    match = Match.start("holdem", 3, bytes(32), options=options)
    while match.to_move is not None:
        match = match.play(match.advice(rng))
    assert max(match.scores) == 3 * chips
