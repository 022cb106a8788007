from random import Random

import pytest

from cardcore import DECK, IllegalMoveError, Match, MatchSetupError, Outcome, parse_cards, verify
from cardcore.shuffling import Shuffler
from tests.cardcore.hearts.rivals import ducker
from tests.cardcore.views import cards_in


def start(**options):
    return Match.start("hearts", 4, bytes(32), options=options)


def passed(match, order=(0, 1, 2, 3)):
    for seat in order:
        match = match.play(match.legal_moves_of(seat)[0], seat=seat)
    return match


def test_the_deal_is_a_card_at_a_time_from_seat_0():
    assert set(parse_cards("10D QH")) <= set(start().seen_by(0).hand)
    assert set(parse_cards("JH 8C")) <= set(start().seen_by(3).hand)


def test_all_pass_at_once_and_nobody_sees_what_comes_until_the_last():
    match = start()
    assert (match.movers, match.to_move) == ((0, 1, 2, 3), 0)
    waiting = passed(match, (2, 0, 3))
    assert (waiting.movers, waiting.legal_moves_of(0)) == ((1,), ())
    assert cards_in(waiting.seen_by(1)) == set(match.seen_by(1).hand)
    assert not cards_in(waiting.seen_by(None))
    done = passed(waiting, [1])
    assert done.seen_by(1).received == match.seen_by(0).hand[:3]
    assert done.legal_moves_of(done.to_move) == ("play 2C",)
    assert [done.seen_by(n).hand for n in range(4)] == [
        passed(match).seen_by(n).hand for n in range(4)
    ]


def test_a_receipt_has_the_passes_in_the_order_made():
    stopped = passed(start(), (3, 1)).stop()
    assert verify(stopped.receipt()).seen_by(None).choosing == (0, 2)
    first_pass = stopped.moves[0].removeprefix("pass ")
    assert stopped.transcript(["A", "B", "C", "D"])[-3] == f"D passes {first_pass} to A."


def test_a_pass_is_three_of_ones_own_cards_in_any_order():
    match = start()
    a, b, c, *_ = match.seen_by(0).hand
    assert match.play(f"PASS {c} {a.name} {b}").moves == (f"pass {a} {b} {c}",)
    for move, seat in [(f"pass {a} {b}", 0), (f"pass {a} {a} {b}", 0), (f"play {a}", 0),
                       (f"pass {a} {b} {c}", 1), (f"pass {a} {b} {c}", 4), ("", 0)]:  # fmt: skip
        with pytest.raises(IllegalMoveError):
            match.play(move, seat=seat)


def test_a_moon_ends_a_short_match_and_the_lowest_wins(monkeypatch):
    """After the pass each seat has a whole suit, so nobody can follow seat 0's clubs."""
    by_rank = sorted(DECK, key=lambda card: DECK.index(card) % 13)
    queens_up = [by_rank[first + n] for first in (40, 44, 48) for n in (1, 2, 3, 0)]
    monkeypatch.setattr(Shuffler, "shuffle", lambda *_: (*by_rank[:40], *queens_up))
    match = start(to=26)
    for seat in range(4):
        match = match.play("pass {} {} {}".format(*queens_up[seat::4]))
    while match.to_move is not None:
        match = match.play(match.legal_moves_of(match.to_move)[-1])
    assert (match.scores, match.seen_by(None).results[0].moon) == ((0, 26, 26, 26), 0)
    assert match.outcomes == (Outcome.WON, *[Outcome.LOST] * 3)


def test_equal_lowest_scores_share_the_win():
    for number in range(50):
        match = Match.start("hearts", 4, Random(number).randbytes(32), options={"to": 1})
        while match.to_move is not None:
            match = match.play(ducker(match.seen_by(match.to_move), None))
        if match.scores.count(0) == 2:
            break
    assert match.hands_finished == 1 and match.outcomes.count(Outcome.WON) == 2


@pytest.mark.parametrize("target", [0, 201])
def test_the_target_has_limits(target):
    with pytest.raises(MatchSetupError, match="1 to 200"):
        start(to=target)
