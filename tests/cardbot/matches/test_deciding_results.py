"""Leaving, and who wins, as `decide` has it."""

import pytest

from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.table import MadeBy, Stop
from cardbot.storage.matches import Seat
from cardcore import Outcome, verify
from tests.cardbot.matches.deciding import ANN, BEN, CAT, DAN, Sitting
from tests.dealing import everyone_moves

WEEK = 7 * 24 * 3600
AWAY_ANN = Seat(ANN, misses=2)

between_players = pytest.mark.parametrize("game", ["eights", "holdem"])


def blackjack(seats):
    sittings = (Sitting("blackjack", seats, seed=seed) for seed in range(1000))
    return next(each for each in sittings if everyone_moves(each.table.match))


def play_out(sitting):
    while not sitting.table.finished_at:
        sitting.move()
    return sitting


def assert_stopped(sitting, reason):
    table = sitting.table
    assert table.stopped == reason and table.finished_at and table.clock.due_at is None
    assert verify(table.match.receipt()).moves == table.moves
    sitting.restart()


@between_players
def test_leaving_is_a_loss_at_once_and_the_computer_takes_the_seat(game):
    sitting = Sitting(game, (ANN, BEN, CAT))
    leaver = sitting.mover
    table = sitting.take(events.Leave(leaver))
    assert sitting.results == {leaver: "lost"} and not table.finished_at
    assert set(table.made_by) == {MadeBy.STAND_IN} and sitting.mover != leaver
    sitting.restart()
    assert sorted(record.user_id for record in play_out(sitting).records) == [ANN, BEN, CAT]


def test_a_leaver_cannot_come_back_or_leave_twice_nor_a_stranger_leave():
    sitting = Sitting("eights", (ANN, BEN, CAT))
    table = sitting.take(events.Leave(BEN))
    assert sitting.take(events.Return(BEN)) is table and not table.has_a_seat(BEN)
    for user_id, why in [(BEN, "have left"), (DAN, "no seat")]:
        with pytest.raises(RefusalError, match=why):
            sitting.take(events.Leave(user_id))


def test_at_blackjack_a_leavers_hand_stands_and_counts_as_it_falls():
    results = set()
    for seed in range(30):
        sitting = Sitting("blackjack", seed=seed)
        if sitting.table.to_move == 0 and sitting.table.match.play("stand").to_move == 1:
            assert sitting.take(events.Leave(ANN)).moves == ("stand",) and not sitting.records
            scores = play_out(sitting).table.match.scores
            assert [record.points for record in sitting.records] == [*scores]
            results.add(sitting.results[ANN])
    assert results >= {"won", "lost"}


@between_players
def test_the_last_one_at_a_table_of_people_wins(game):
    sitting = Sitting(game, (ANN, BEN, CAT))
    sitting.take(events.Leave(ANN))
    sitting.take(events.Leave(CAT))
    assert sitting.results == {ANN: "lost", BEN: "won", CAT: "lost"}
    assert_stopped(sitting, Stop.ONE_LEFT)


@between_players
def test_beside_a_computer_the_last_person_must_play_on(game):
    sitting = Sitting(game, (ANN, BEN, None))
    assert not sitting.take(events.Leave(ANN)).finished_at
    assert sitting.mover == BEN and sitting.results == {ANN: "lost"}


@between_players
@pytest.mark.parametrize("returns", [True, False])
def test_the_last_person_wins_only_by_coming_back(game, returns):
    sitting = Sitting(game, (AWAY_ANN, BEN))
    moves = sitting.take(events.Leave(BEN)).moves
    sitting.wait(WEEK - 1)
    assert sitting.results == {BEN: "lost"} and sitting.table.moves == moves
    if returns:
        sitting.take(events.Return(ANN))
    sitting.wait(1)
    assert sitting.results == {ANN: "won" if returns else "lost", BEN: "lost"}


@pytest.mark.parametrize("ann", [AWAY_ANN, Seat(ANN, has_left=True)])
def test_whoever_is_away_or_has_left_does_not_get_the_computers_win(ann):
    ended = (play_out(Sitting("eights", (ann, BEN, CAT), seed=seed)) for seed in range(50))
    sitting = next(each for each in ended if each.table.match.outcomes[0] is Outcome.WON)
    assert sitting.results == {ANN: "lost", BEN: "lost", CAT: "lost"}
    assert not any(record.points for record in sitting.records)


@between_players
def test_the_computer_does_not_play_on_once_the_last_person_has_left(game):
    sitting = Sitting(game, (ANN, None, None))
    moves = sitting.table.moves
    assert sitting.take(events.Leave(ANN)).moves == moves and sitting.results == {ANN: "lost"}
    assert_stopped(sitting, Stop.NOBODY_LEFT)


def test_nor_once_the_last_person_is_knocked_out():
    for seed in range(20):
        sitting = Sitting("holdem", (ANN, None, None, None), seed=seed)
        while not sitting.table.finished_at:
            sitting.move(sitting.table.match.legal_moves_of(sitting.table.match.to_move)[-1])
        if sitting.table.stopped:
            break
    still_in = sitting.table.match.still_in
    assert 0 not in still_in and len(still_in) > 1 and sitting.results == {ANN: "lost"}
    assert_stopped(sitting, Stop.NOBODY_LEFT)


@between_players
@pytest.mark.parametrize("seats", [(ANN, None), (AWAY_ANN, Seat(BEN, misses=2))])
def test_a_match_with_nobody_waiting_stands_still_for_seven_days(game, seats):
    sitting = Sitting(game, seats)
    before = sitting.table
    sitting.wait(WEEK - 1)
    assert sitting.table is before
    sitting.wait(1)
    assert sitting.table.moves == before.moves
    assert sitting.results == dict.fromkeys(before.people, "lost")
    assert_stopped(sitting, Stop.ABANDONED)


def test_the_seven_days_run_from_the_last_move():
    sitting = Sitting("eights", (ANN, None))
    sitting.wait(WEEK - 1)
    sitting.move()
    sitting.wait(WEEK - 1)
    assert not sitting.table.finished_at


@between_players
def test_people_who_all_walk_away_win_nothing(game):
    sitting = Sitting(game, (ANN, BEN, CAT))
    sitting.wait(WEEK)
    assert sitting.results == {ANN: "lost", BEN: "lost", CAT: "lost"}


def test_after_seven_days_a_blackjack_hand_stands():
    sitting = blackjack((ANN,))
    sitting.wait(WEEK - 1)
    assert sitting.table.moves == ()
    sitting.wait(1)
    assert sitting.table.moves == ("stand",)
    assert [record.points for record in sitting.records] == [*sitting.table.match.scores]
