"""Slow clocks and finishing times, on a fake clock."""

import pytest

from cardbot.matches import events
from cardbot.matches.decide import deadlines
from cardbot.matches.showing.screens import Screens
from cardbot.matches.table import MadeBy, Stop
from cardbot.storage.matches import Seat
from cardbot.wording import ENGLISH
from cardcore import verify
from tests.cardbot.matches.deciding import ANN, BEN, CAT, Sitting
from tests.dealing import every_presenter

HOUR, DAY = 3600, 24 * 3600
SCREENS = Screens(every_presenter(), reads_messages=True)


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


def test_a_slow_turn_begins_with_a_ping_which_is_put_off_if_the_player_has_just_pressed():
    sitting = slow()
    sitting.move("call")
    assert sitting.mover == BEN and sitting.table.display.reminder_wanted
    sitting.wait(30)
    sitting.move("raise 60")
    assert sitting.mover == ANN and not sitting.table.display.reminder_wanted
    sitting.restart()
    assert reminders_over(sitting, DAY - 1) == [120, 0.8 * DAY]
    assert SCREENS.reminder(sitting.table).pings == [ANN]
    sitting.move("raise 200")
    assert sitting.mover == BEN and sitting.table.display.reminder_wanted


def test_alone_at_a_slow_table_ones_own_move_draws_no_ping():
    sitting = slow((ANN, None))
    sitting.move()
    assert not sitting.table.display.reminder_wanted and reminders_over(sitting, DAY) == []


def end_notice(sitting):
    return SCREENS.reminder(sitting.table) if sitting.table.display.reminder_wanted else None


@pytest.mark.parametrize(("quiet_for", "pinged"), [(59, []), (60, [BEN])])
def test_the_end_of_a_slow_game_names_all_and_pings_once_whoever_was_not_there(quiet_for, pinged):
    sitting = slow()
    sitting.take(events.Return(BEN))
    sitting.wait(quiet_for)
    wanted = sitting.take(events.Leave(ANN)).display.reminder_wanted
    assert end_notice(sitting).pings == pinged
    assert ENGLISH.word(end_notice(sitting).text) == (
        "<@1> and <@2>, your game of Hold'em is over.\nhttps://discord.com/channels/9/8/77"
    )
    sitting.take(events.Reminded(wanted, 78))
    sitting.restart()
    for event in (events.Return(BEN), events.TimeUp(), events.PlayedAgain(2)):
        assert not sitting.take(event).display.reminder_is_behind


@pytest.mark.parametrize(("quiet_for", "pinged"), [(0, [CAT]), (HOUR, [ANN, BEN, CAT])])
def test_a_moderators_end_of_a_quick_game_pings_the_away_and_the_quiet(quiet_for, pinged):
    sitting = Sitting("eights", (ANN, BEN, Seat(CAT, misses=2)))
    sitting.now += quiet_for
    sitting.take(events.End(99))
    assert end_notice(sitting).pings == pinged


@pytest.mark.parametrize(("seats", "clock"), [((ANN, BEN), 120), ((ANN, None), DAY)])
def test_an_end_that_everyone_saw_needs_no_notice(seats, clock):
    sitting = slow(seats, clock)
    assert sitting.take(events.Leave(ANN)).finished_at and not end_notice(sitting)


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


@pytest.mark.parametrize(
    "seats",
    [(ANN, Seat(BEN, misses=2)), (Seat(ANN, misses=2), Seat(BEN, misses=2)), (ANN, None)],
    ids=["one away", "all away", "alone"],
)
def test_once_time_is_up_the_clock_finishes_the_last_hand_whoever_has_gone(seats):
    sitting = Sitting("holdem", seats, house_rules={"length": HOUR})
    moves = sitting.table.moves
    sitting.wait(HOUR - 1)
    assert sitting.table.moves == moves
    sitting.wait(120)
    if sitting.table.seats[0].is_present:  # who gets a whole turn
        assert sitting.table.moves == moves and sitting.table.display.reminder_wanted
    sitting.wait(121)
    assert sitting.table.stopped == Stop.TIME and sitting.table.match.hands_finished == 1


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
