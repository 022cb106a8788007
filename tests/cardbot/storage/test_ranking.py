import pytest
from sqlalchemy import event

from cardbot.storage import game_records
from cardbot.storage.engines import transaction
from cardbot.storage.game_records import GameRecord


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_place_among_winners_is_counted_from_the_index_alone(engine):
    players = [GameRecord(user, won=user % 2, points=user) for user in range(1, 101)]
    asked = []
    with transaction(engine, write=True) as connection:
        game_records.add(connection, 1, "eights", players)
        event.listen(connection, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
        top, own = game_records.leaders(connection, 1, "eights", 1, 3)
        count, parameters = asked[-1]
        plan = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {count}", parameters).one()
    assert [row.record.user_id for row in top] == [99, 97, 95] and own.place == 50
    assert "COVERING INDEX" in plan.detail
