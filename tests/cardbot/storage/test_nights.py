from dataclasses import replace

import pytest

from cardbot.config.sharding import Shards
from cardbot.storage import deadlines, game_records, nights, schema
from cardbot.storage.erasing import erase_user
from cardbot.storage.game_records import GameRecord
from cardbot.storage.matches import ChangedError
from cardbot.storage.nights import Night, Phase, Player
from tests.wire.payloads import ALICE, BOB

OURS, THEIRS = Shards(2, (1,)), Shards(2, (0,))
SERVER = 1 << 22
NIGHT = Night(
    id=1,
    server_id=SERVER,
    guild_id=SERVER,
    channel_id=2,
    game="eights",
    rounds=1,
    length=300,
    house_rules={},
    seed=bytes(32),
    players=(Player(ALICE, table_number=1, seat=0), Player(BOB, table_number=1, seat=1)),
    phase=Phase.PLAYING,
    table_sizes=(2,),
    due_at=500,
)


def due(connection, shards):
    return [each.id for each in deadlines.due(connection, shards, 100, 5, schema.nights)[0]]


def test_an_erasure_by_any_process_reaches_the_one_that_has_the_night(engine):
    with engine.begin() as connection:
        nights.save(connection, None, NIGHT)
        assert [nights.unsettled(connection, each, None) for each in (OURS, THEIRS)] == [[1], []]
        assert due(connection, OURS) == []
        erase_user(connection, ALICE)
    with pytest.raises(ChangedError), engine.begin() as connection:
        nights.save(connection, NIGHT, replace(NIGHT, revision=1), [GameRecord(ALICE, won=1)])
    with engine.begin() as connection:
        assert [due(connection, each) for each in (OURS, THEIRS)] == [[1], []]
        assert nights.get_settled(connection, 1).seats_at(1) == [None, BOB]
        assert game_records.by_game(connection, SERVER, ALICE) == {}
