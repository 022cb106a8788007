import asyncio
import threading
import time
from contextlib import closing
from functools import partial
from random import Random

import pytest
from sqlalchemy import event
from sqlalchemy.exc import DBAPIError

from cardbot.config.sharding import Shards
from cardbot.errors import CommitUnknownError, StoreUnavailableError
from cardbot.storage import bookkeeping, decks, matches, prompts, records, servers
from cardbot.storage.erasing import erase_server, erase_user
from cardbot.storage.prompts import Prompt
from cardbot.storage.records import Record, Result
from cardbot.storage.store import Store
from cardcore import NotEnoughCardsError, Outcome, Table
from tests.decks import move_cards
from tests.wire.payloads import ALICE, BOB, guild_id

SERVER, OTHER = guild_id(0), guild_id(1)
WON, LOST, TIED = Outcome


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """So that a slow machine is not taken for an outage."""
    monkeypatch.setattr("cardbot.storage.store._PATIENCE_SECONDS", 30)


def move(store, channel_id, make_move, server_id=SERVER):
    place = decks.DeckPlace(channel_id, None, server_id)
    return store.write(move_cards, place, make_move, partial(Table.new, rng=Random(channel_id)))


async def test_concurrent_results_are_all_counted(store):
    pair = [Result(SERVER, ALICE, WON), Result(SERVER, BOB, LOST)]
    await asyncio.gather(*(store.write(records.add, pair[:: (-1) ** n]) for n in range(40)))
    assert await store.read(records.get, SERVER, ALICE) == Record(
        ALICE, won=40, streak=40, best_streak=40
    )
    assert await store.read(records.get, SERVER, BOB) == Record(BOB, lost=40)


async def test_results_in_one_write_keep_their_order(store):
    played = [(WON, False), (WON, False), (LOST, True), (WON, False), (TIED, False), (WON, False)]
    await store.write(records.add, [Result(SERVER, ALICE, *result) for result in played])
    expected = Record(ALICE, won=4, tied=1, streak=1, best_streak=3, games_lost=1)
    top, own = await store.read(records.leaders, SERVER, ALICE, 10)
    assert top == [own] and (own.place, own.record) == (1, expected)


async def test_sixty_draws_at_once(store):
    draws = await asyncio.gather(
        *(move(store, 1, Table.draw) for _ in range(60)), return_exceptions=True
    )
    assert len({table.top_discards(1)[0] for table in draws if isinstance(table, Table)}) == 52
    assert sum(isinstance(draw, NotEnoughCardsError) for draw in draws) == 8


async def test_prompts_are_saved_changed_and_closed(store):
    first, second = (
        Prompt(n, 2, SERVER, ALICE, BOB, "kind", {}, 1.5, n, True, False) for n in (1, 2)
    )
    await store.write(prompts.save, [first.as_row(), second.as_row()], [])
    first.state, first.deadline = {"cards": "AS"}, 1_800_000_000.25
    await store.write(prompts.save, [first.as_row()], [2])
    assert await store.read(prompts.load) == [first]


async def test_erasing_a_user_returns_their_cards_face_down(store):
    dealt = await move(store, 1, lambda table: table.deal(5, [ALICE, BOB]))
    await store.write(records.add, [Result(SERVER, ALICE, WON), Result(0, ALICE, WON)])
    await store.write(erase_user, ALICE)
    assert await store.read(decks.get, 1) == dealt.discard(ALICE, dealt.hand(ALICE))
    assert await store.read(records.get, 0, ALICE) == Record(ALICE)


async def test_erasing_a_server_leaves_the_others(store):
    for channel_id, server_id in enumerate((SERVER, OTHER), start=1):
        await move(store, channel_id, lambda table: table.deal(5, [ALICE]), server_id)
        await store.write(records.add, [Result(server_id, ALICE, WON)])
        await store.write(servers.set_prefix, server_id, "?")
    await store.write(erase_server, SERVER)
    assert [bool(await store.read(decks.get, n)) for n in (1, 2)] == [False, True]
    assert [(await store.read(records.get, s, ALICE)).won for s in (SERVER, OTHER)] == [0, 1]
    assert await store.read(servers.prefixes) == {OTHER: "?"}


async def test_the_roll_covers_only_this_processs_shards(store):
    await store.write(servers.reconcile, Shards(), {SERVER, OTHER}, 100)
    assert await store.write(servers.reconcile, Shards(2, (0,)), set(), 200) == {SERVER: 200}
    assert await store.write(servers.reconcile, Shards(), {OTHER}, 300) == {SERVER: 200}
    assert await store.write(servers.reconcile, Shards(), {SERVER, OTHER}, 400) == {}


async def test_slots_are_spaced(store):
    waits = await asyncio.gather(*(store.write(bookkeeping.book_slot, "x", 100) for _ in range(3)))
    assert [round(wait, -2) for wait in sorted(waits)] == [0, 100, 200]


async def test_a_locked_database_is_reported_and_recovers(store, engine):
    result = [Result(SERVER, ALICE, WON)]
    with engine.connect() as other:
        sqlite = engine.dialect.name == "sqlite"
        other.exec_driver_sql("BEGIN IMMEDIATE" if sqlite else "LOCK TABLE records")
        with pytest.raises(StoreUnavailableError):
            await store.write(records.add, result)
    await store.write(records.add, result)
    assert (await store.read(records.get, SERVER, ALICE)).won == 1


async def test_a_write_that_was_given_up_on_never_lands(engine, monkeypatch):
    monkeypatch.setattr("cardbot.storage.store._PATIENCE_SECONDS", 0.1)
    given_up = threading.Event()

    def slow(connection):
        records.add(connection, [Result(SERVER, ALICE, WON)])
        given_up.wait(5)

    with closing(Store(engine)) as store:
        with pytest.raises(StoreUnavailableError):
            await store.write(slow)
        given_up.set()
    with engine.connect() as connection:
        assert records.get(connection, SERVER, ALICE).won == 0


async def test_a_commit_that_hangs_is_not_reported_as_undone(engine, monkeypatch):
    monkeypatch.setattr("cardbot.storage.store._PATIENCE_SECONDS", 0.3)
    given_up = threading.Event()
    event.listen(engine, "commit", lambda _: given_up.wait(5))
    with closing(Store(engine)) as store:
        with pytest.raises(CommitUnknownError):
            await store.write(records.add, [Result(SERVER, ALICE, WON)])
        given_up.set()


async def test_a_mistake_in_sql_is_no_outage(store, caplog):
    for sql in ("SELEKT 1", "SELECT * FROM nowhere", "SELECT nothing FROM records"):
        with pytest.raises(DBAPIError):
            await store.read(lambda connection, sql=sql: connection.exec_driver_sql(sql))
    assert not caplog.text


async def test_a_server_with_only_the_commands_never_counts_as_absent(store):
    await store.write(servers.set_left_at, SERVER, 100)
    await store.write(servers.set_commands_only, SERVER)
    assert await store.write(servers.reconcile, Shards(), set(), 200) == {}
    await store.write(servers.reconcile, Shards(), {SERVER}, 300)  # until the bot has joined
    assert await store.write(servers.reconcile, Shards(), set(), 400) == {SERVER: 400}


async def test_a_servers_channels_and_prefix_are_kept_apart(store):
    await store.write(servers.set_channels, SERVER, [2**62 + 1, 5])
    await store.write(servers.set_prefix, SERVER, "?")
    await store.write(servers.set_prefix, SERVER + 1, "$")
    assert await store.read(servers.channels) == {SERVER: [2**62 + 1, 5]}
    await store.write(servers.set_channels, SERVER, [])
    assert await store.read(servers.channels) == {}
    assert (await store.read(servers.prefixes))[SERVER] == "?"


async def test_a_long_queue_that_moves_is_no_outage(engine, monkeypatch):
    def slow(connection):
        time.sleep(0.05)
        return True

    monkeypatch.setattr("cardbot.storage.store._PATIENCE_SECONDS", 0.7)
    count = 20 if engine.dialect.name == "sqlite" else 80
    with closing(Store(engine)) as store:
        assert all(await asyncio.gather(*(store.read(slow) for _ in range(count))))


def test_a_read_leaves_no_snapshot_open_to_refuse_a_later_write(engine):
    match = matches.StoredMatch(1, "blackjack", 1, bytes(32), 5, 5, 1, True, (matches.Seat(9),))
    with engine.begin() as connection:
        matches.save(connection, None, match)
    results = []  # kept, as the garbage collector may keep them for a while
    with engine.connect() as first, engine.connect() as second:
        event.listen(first, "after_execute", lambda *arguments: results.append(arguments[-1]))
        assert matches.get_settled(first, 1) == match
        first.commit()
        for connection, value in ((second, "one"), (first, "two")):
            bookkeeping.put(connection, "name", value)
            connection.commit()
        assert bookkeeping.get(second, "name") == "two"
