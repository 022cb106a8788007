"""Slow clocks and finishing times, on a fake clock."""

import pytest

from cardbot.matches import events
from cardbot.matches.decide import deadlines
from cardbot.matches.table import MadeBy, Stop
from cardcore import verify
from tests.cardbot.matches.deciding import ANN, BEN, CAT, Sitting

HOUR, DAY = 3600, 24 * 3600


def slow(seats=(ANN, BEN), clock=DAY, **fields):
    return Sitting("holdem", seats, house_rules={"clock": clock}, **fields)


def reminders_over(sitting, seconds):
    """When each new reminder falls due, from now."""
    began, times, last = sitting.now, [], sitting.table.display.reminder_wanted
    while sitting.table.clock.due_at and sitting.table.clock.due_at <= began + seconds:
        sitting.time_up()
        if sitting.table.display.reminder_wanted not in (0, last):
            times.append(sitting.now - began)
        last = sitting.table.display.reminder_wanted
    return times


@pytest.mark.parametrize(("clock", "reminded_at"), [(30, 15), (599, 299.5), (600, 480)])
def test_the_clock_sets_the_time_for_a_move(clock, reminded_at):
    sitting = slow(clock=clock)
    assert bool(sitting.table.display.reminder_wanted) == (clock >= 600)
    assert reminders_over(sitting, clock - 1) == [reminded_at]
    assert not sitting.table.moves
    sitting.time_up()
    assert sitting.table.made_by == MadeBy.CLOCK and sitting.now == 1_000_000 + clock


def test_a_slow_turn_begins_with_a_ping_unless_the_player_has_just_pressed_something():
    sitting = slow()
    sitting.move("call")
    assert sitting.mover == BEN and sitting.table.display.reminder_wanted
    sitting.wait(30)
    sitting.move("raise 60")
    assert sitting.mover == ANN and not sitting.table.display.reminder_wanted
    sitting.wait(HOUR)
    sitting.move("raise 200")
    assert sitting.mover == BEN and sitting.table.display.reminder_wanted


def test_a_restart_or_a_look_at_the_table_repeats_no_ping():
    sitting = slow()
    ping = sitting.table.display.reminder_wanted
    sitting.restart()
    sitting.take(events.Return(BEN))
    sitting.show()
    assert sitting.table.display.reminder_wanted == ping
    assert reminders_over(sitting, DAY - 1) == [0.8 * DAY]


def test_a_slow_lobby_stays_open_for_a_day():
    sitting = slow(started=False)
    sitting.wait(DAY - 1)
    assert not sitting.table.finished_at
    sitting.wait(1)
    assert sitting.table.is_closed_lobby


def test_a_week_of_slow_timeouts_does_not_cost_the_last_player_their_turn():
    sitting = slow(clock=3 * DAY)
    while not any(seat.is_away for seat in sitting.table.seats):
        sitting.time_up()
    assert sitting.now - sitting.table.clock.active_at > 7 * DAY
    assert sitting.table.display.reminder_wanted and not sitting.table.finished_at
    sitting.wait(7 * DAY)
    assert sitting.table.stopped == Stop.ABANDONED


def timed():
    return Sitting("holdem", (ANN, BEN, CAT), house_rules={"length": 300, "clock": 500})


def check_or_call(sitting):
    sitting.move(
        "check"
        if "check" in sitting.table.match.legal_moves_of(sitting.table.match.to_move)
        else "call"
    )


@pytest.mark.parametrize("clock_is_late", [False, True])
def test_the_hand_in_play_at_the_finishing_time_is_the_last(clock_is_late):
    sitting = timed()
    while sitting.table.match.hands_finished < 2:
        check_or_call(sitting)
    sitting.move("fold")
    sitting.wait(299)
    assert sitting.table.clock.last_hand is None
    if clock_is_late:
        sitting.now += 1
    else:
        shown = sitting.table.display.table_wanted
        sitting.wait(1)
        assert sitting.table.clock.last_hand == 2 and sitting.table.display.table_wanted > shown
        sitting.restart()
    assert not sitting.table.finished_at
    sitting.move("fold")
    table, scores = sitting.table, sitting.table.match.scores
    assert table.stopped == Stop.TIME and table.match.hands_finished == 3
    assert sitting.results == {
        person: "won" if chips == max(scores) else "lost"
        for person, chips in zip((ANN, BEN, CAT), scores, strict=True)
    }
    assert verify(table.match.receipt()).scores == scores


def test_the_length_runs_from_the_deal():
    sitting = Sitting("holdem", started=False, house_rules={"length": 300})
    sitting.wait(400)
    sitting.take(events.Start(ANN))
    assert sitting.table.clock.ends_at == sitting.now + 300


def test_a_return_gives_a_fresh_clock_to_a_mover_who_was_under_none():
    sitting = Sitting("holdem", (ANN, BEN))
    other = 1 - sitting.table.to_move
    sitting.table = sitting.table.with_seat(other, misses=2)
    sitting.now += 1000
    sitting.take(events.Return(sitting.table.seats[other].user_id))
    assert deadlines.move_due_at(sitting.table) == sitting.now + 120
