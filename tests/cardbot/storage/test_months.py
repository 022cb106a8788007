from dataclasses import replace

import pytest
from sqlalchemy import event

from cardbot.storage import game_records, matches, monthly, records
from cardbot.storage.engines import transaction
from cardbot.storage.game_records import GameRecord
from cardbot.storage.matches import COMPUTER, Seat, StoredMatch
from cardbot.storage.monthly import Month
from cardbot.storage.records import Result
from cardbot.storage.schema import monthly_records
from cardcore import Outcome
from tests.wire.payloads import ALICE, BOB, guild_id

SERVER = guild_id(0)
MATCH = StoredMatch(1, "eights", 1, bytes(32), SERVER, SERVER, 1, True, (Seat(ALICE), Seat(BOB)))
WIN = GameRecord(ALICE, won=1, points=1)


def test_a_match_counts_if_a_second_person_holds_or_held_a_seat(engine):
    rivals = [
        (COMPUTER, 0),
        (Seat(BOB, is_invited=True), 0),
        (Seat(BOB), 1),
        (Seat(BOB, misses=2), 1),
        (Seat(BOB, has_left=True), 1),
        (Seat(None, last_move=3), 1),
    ]
    with transaction(engine, write=True) as connection:
        for number, (rival, counted) in enumerate(rivals, 1):
            match = replace(MATCH, id=number, server_id=number, seats=(Seat(ALICE), rival))
            matches.save(connection, None, match, [WIN])
            top, _ = monthly.leaders(connection, number, Month.current(), "eights", ALICE, 10)
            assert [each.record for each in top] == [WIN] * counted, rival


def test_nothing_is_kept_for_a_month_away_from_a_server(engine):
    with transaction(engine, write=True) as connection:
        records.add_challenge(connection, [Result(0, ALICE, Outcome.WON)])
        assert connection.execute(monthly_records.select()).all() == []


async def test_a_failure_to_write_the_month_undoes_the_all_time_record(store, monkeypatch):
    def fail(*_):
        raise OSError

    monkeypatch.setattr(monthly, "add", fail)
    with pytest.raises(OSError):
        await store.write(matches.save, None, MATCH, [WIN])
    with pytest.raises(OSError):
        await store.write(records.add_challenge, [Result(SERVER, ALICE, Outcome.WON)])
    assert await store.read(game_records.by_game, SERVER, ALICE) == {}
    assert (await store.read(records.get, SERVER, ALICE)).rounds == 0


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_month_is_ranked_and_dropped_by_its_indexes(engine):
    players = [GameRecord(user, won=user % 2, points=user) for user in range(1, 101)]
    asked = []
    with transaction(engine, write=True) as connection:
        monthly.add(connection, 1, "eights", players)
        event.listen(connection, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
        top, own = monthly.leaders(connection, 1, Month.current(), "eights", 1, 3)
        monthly.drop_old(connection)
        best, _, ahead, dropping = (
            connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", parameters).one().detail
            for sql, parameters in list(asked)
        )
    assert [row.record.user_id for row in top] == [99, 97, 95] and own.place == 50
    assert "by_points" in best and "COVERING INDEX" in ahead and dropping.startswith("SEARCH")
