"""A blackjack table's picture, and the few words that go with it."""

from random import Random

from cardbot.matches.presenters import Players
from cardbot.storage.matches import Seat
from cardbot.wording import ENGLISH
from cardcore import Match
from cogs.blackjack.presenter import BlackjackPresenter


def played(*moves, seats=1, wanted=lambda _: True):
    for number in range(5000):
        match = Match.start("blackjack", seats, Random(number).randbytes(32))
        for move in moves:
            if match.to_move is None or move not in match.legal_moves_of(match.to_move):
                break
            match = match.play(move)
        if len(match.moves) == len(moves) and wanted(match):
            return match
    raise AssertionError("no such deal")


def glance(match):
    players = Players([Seat(n + 1) for n in range(len(match.scores))])
    return BlackjackPresenter().glance(match.seen_by(None), players, 0, over=match.to_move is None)


def worded(rows):
    return [*map(ENGLISH.word, rows)]


def test_in_play_the_hole_card_is_down_and_the_movers_hand_is_marked():
    match = played("stand", "split", seats=2, wanted=lambda it: it.seen_by(None).active == 1)
    view, seen = match.seen_by(None), glance(match)
    assert seen.layout.middle == (view.dealer[0], None)
    assert [[pile.marked for pile in it.piles] for it in seen.layout.chairs] == [
        [False],
        [True, False],
    ]
    assert worded(it.score for it in seen.layout.chairs) == ["2 at stake", "4 at stake"]
    assert worded(seen.news) == [f"<@1> stands on {view.hands[0].total}."]


def test_at_the_end_each_hand_of_a_split_has_its_result():
    def wins_one(match):
        return [hand.points for hand in match.seen_by(None).hands] == [2, -2]

    match = played("split", "stand", "stand", wanted=wins_one)
    (first, second), seen = match.seen_by(None).hands, glance(match)
    [chair] = seen.layout.chairs
    assert worded(it.caption for it in chair.piles) == [f"{first.total}: +2", f"{second.total}: -2"]
    assert ENGLISH.word(chair.score) == "breaks even" and None not in seen.layout.middle
    net, won, lost = worded(seen.results)
    assert net == "**In all, <@1> breaks even.**" and "Wins 2" in won and "Loses 2" in lost


def test_a_full_table_has_every_seats_points_in_one_line():
    match = played(*["stand"] * 6, seats=6)
    _, points = worded(glance(match).results)
    for seat, score in enumerate(match.scores):
        assert f"<@{seat + 1}> **{score:+}**".replace("+0", "0") in points
