"""A turn in which several seats move at the same time, as in the pass at Hearts."""

import pytest

from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.decide import deadlines
from cardbot.matches.decide.play import OutdatedError
from cardbot.matches.table import MadeBy
from cardcore import verify
from tests.cardbot.matches.deciding import ANN, BEN, CAT, Sitting


def passing(seats=(ANN, BEN, CAT, None), **fields):
    return Sitting("hearts", seats, **fields)


def a_pass(table, person):
    """As it would be chosen from the hand that is on show now."""
    return events.Move(
        person, table.match.legal_moves_of(table.seat_of(person))[0], len(table.moves)
    )


def test_one_pass_never_makes_another_stale_even_across_a_restart():
    sitting = passing()
    assert sitting.table.movers == (0, 1, 2)  # the computer has not waited for them
    passes = [a_pass(sitting.table, person) for person in (CAT, ANN, BEN)]
    for event in passes:
        sitting.take(event)
        sitting.restart()
        with pytest.raises(OutdatedError):
            sitting.take(event)
    assert sitting.table.moves[1:4] == tuple(event.move for event in passes)
    stopped = sitting.table.match.stop()
    assert verify(stopped.receipt()) == stopped


def test_nobody_can_pass_anothers_cards_or_pass_twice():
    sitting = passing()
    with pytest.raises(RefusalError, match="can't be made"):
        sitting.move(a_pass(sitting.table, ANN).move, BEN)
    sitting.move(person=BEN)
    with pytest.raises(RefusalError, match=f"<@{ANN}> and <@{CAT}> have yet to choose"):
        sitting.move("pass 2C 3C 4C", BEN)


def test_each_has_the_same_time_whatever_the_others_do():
    sitting = passing()
    sitting.wait(50)
    sitting.move(person=BEN)
    sitting.wait(10)
    assert sitting.table.display.reminder_wanted and deadlines.to_remind(sitting.table) == [
        ANN,
        CAT,
    ]
    sitting.wait(60)
    assert sitting.table.made_by[:4] == MadeBy.COMPUTER + MadeBy.PERSON + 2 * MadeBy.CLOCK
    assert [seat.misses for seat in sitting.table.seats] == [1, 0, 1, 0]


def test_alone_with_computers_there_is_no_clock():
    sitting = passing((ANN, None, None, None))
    sitting.wait(3600)
    assert sitting.table.movers == (0,) and len(sitting.table.moves) == 3


def test_a_slow_pass_pings_whoever_has_not_passed_two_minutes_after_start():
    sitting = passing((ANN, BEN, CAT), started=False, house_rules={"clock": 3600})
    sitting.take(events.Start(ANN))
    assert [seat.user_id for seat in sitting.table.seats] == [ANN, BEN, CAT, None]
    sitting.wait(120)
    assert sitting.table.display.reminder_wanted
    assert deadlines.to_remind(sitting.table) == [ANN, BEN, CAT]


def test_the_computer_passes_at_once_for_somebody_who_leaves():
    sitting = passing()
    sitting.take(events.Leave(CAT))
    assert sitting.table.movers == (0, 1) and sitting.results == {CAT: "lost"}
