"""Under any order of presses, timeouts and restarts, the table keeps its promises."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.showing.screens import Screens
from cardcore import GAMES, verify
from tests.cardbot.matches.deciding import ANN, BEN, PEOPLE, Sitting
from tests.cardcore.views import cards_in
from tests.dealing import every_presenter
from tests.effort import effort
from tests.reading import all_words

SCREENS = Screens(every_presenter(), reads_messages=True)

person = st.sampled_from(PEOPLE)
steps = st.one_of(
    st.sampled_from(["move"] * 6 + ["time up", "time up", "restart", "show", "stale move"]),
    st.sampled_from(["move", "time up", "computer"]),
    *(st.builds(event, person) for event in (events.Join, events.Leave, events.Start)),
    *(st.builds(event, person) for event in (events.Return, events.OpenToAll)),
    st.builds(events.Invite, person, st.tuples(person)),
    st.builds(events.FreeSeat, person, st.none() | person, st.integers(2, 4)),
    st.builds(events.CutCards, person, st.just("banana")),
    st.builds(events.TimeUp, st.booleans()),
    st.just(events.PlayedAgain(2)),
)


def take(sitting, step):
    table = sitting.table
    if step == "move" and table.to_move is not None and sitting.mover:
        sitting.move(sitting.rng.choice(table.match.legal_moves_of(table.match.to_move)))
    elif step == "stale move" and table.to_move is not None and sitting.mover:
        with pytest.raises(RefusalError):
            sitting.take(events.Move(sitting.mover, table.match.advice(), table.turn_step - 1))
    elif step == "time up" and table.clock.due_at:
        sitting.time_up()
    elif step == "restart":
        sitting.restart()
    elif step == "show":
        sitting.show()
    elif step == "computer":
        sitting.take(events.AddComputer(ANN, len(table.seats)))
    elif not isinstance(step, str):
        sitting.take(step)


def assert_no_card_leaks(table):
    screen = SCREENS.public(table)
    shown = all_words(screen)
    named = set(re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b", shown))
    public = cards_in(table.match.seen_by(None)) if table.match else set()
    assert named <= set(map(str, public))
    assert not [c for c in every_card_held(table) if c not in public and c.name in shown]
    assert table.seed.hex() not in shown


def every_card_held(table):
    seats = range(table.match.seats) if table.match else ()
    return [card for seat in seats for card in cards_in(table.match.seen_by(seat))]


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=effort(6, 40))
@given(
    seed=st.integers(0, 1000),
    started=st.booleans(),
    shown=st.sampled_from([True, True, True, False]),
    rules=st.sampled_from([{}, {"clock": 30}, {"clock": 3 * 24 * 3600}, {"length": 300}]),
    steps=st.lists(steps, min_size=10, max_size=60),
    moderator=st.none() | st.none() | person,
)
def test_a_result_counts_once_no_card_leaks_and_every_table_ends(
    game, seed, started, shown, rules, steps, moderator
):
    seats = (ANN, BEN, *[None] * (GAMES[game][0] - 2))
    sitting = Sitting(game, seats, started=started, seed=seed, shown=shown, house_rules=rules)
    for step in [*steps, events.End(moderator)] if moderator else steps:
        with suppress(RefusalError):
            take(sitting, step)
        if sitting.table is None:
            break
        assert_no_card_leaks(sitting.table)
        assert sitting.table.finished_at or sitting.table.clock.due_at
    sitting.wait(60 * 24 * 3600)

    table, counted = sitting.table, sorted(record.user_id for record in sitting.records)
    if table is None or not table.started:
        assert counted == [] and (table is None or table.finished_at)
    else:
        assert table.finished_at and table.clock.due_at is None
        leavers = [seat.user_id for seat in table.seats if seat.has_left]
        assert counted == sorted(leavers if table.stopped == "moderator" else table.people)
        assert verify(table.match.receipt()) == table.match
        absent = [seat.user_id for seat in table.seats if seat.is_away or seat.has_left]
        assert table.match.against_house or "won" not in map(sitting.results.get, absent)
