"""Erased IDs leave the bytes of SQLite's files, without holding players up."""

import asyncio
import sqlite3
import threading
import time
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import event

from cardbot.storage import bookkeeping, records, scrubbing
from cardbot.storage.erasing import erase_user
from cardbot.storage.records import Result
from cardbot.storage.store import Store
from cardcore import Outcome
from tests.effort import effort, slow
from tests.wire.payloads import ALICE, BOB

USERS = Random(1).sample(range(10**17, 10**18), 3000)
ERASED, KEPT = USERS[: effort(80, 300)], USERS[300]
HOUR = 3600


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """So that a slow machine is taken for neither an outage nor a lull."""
    monkeypatch.setattr("cardbot.storage.store._PATIENCE_SECONDS", 30)
    monkeypatch.setattr(scrubbing, "_LULL_SECONDS", HOUR)


@pytest.fixture
def url(tmp_path):
    (tmp_path / "data").mkdir()
    return f"sqlite:///{tmp_path}/data/cardbot.db"


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr(scrubbing, "_SMALL_BYTES", 0)


@pytest.fixture
def let_pass(monkeypatch):
    class Clock:
        ahead = 0

        def time(self):
            return time.time() + self.ahead

        def monotonic(self):
            return time.monotonic() + self.ahead

        def advance(self, seconds):
            self.ahead += seconds

    clock = Clock()
    monkeypatch.setattr(scrubbing, "time", clock)
    return clock.advance


@pytest.fixture
def on_disk(tmp_path):
    def on_disk(users):
        stored = b"".join(file.read_bytes() for file in (tmp_path / "data").glob("cardbot.db*"))
        return [user for user in users if user.to_bytes(8) in stored]

    return on_disk


def play_and_erase(connection):
    """Rows that grow are moved between pages, which is what leaves copies behind."""
    rng = Random(1)
    for _ in range(30):
        played = rng.sample(USERS, 500)
        records.add(connection, [Result(rng.randrange(2), user, Outcome.WON) for user in played])
    for user in ERASED:
        erase_user(connection, user)


async def test_a_small_file_is_cleared_at_once(store, on_disk):
    await store.write(play_and_erase)
    await store.scrub()
    assert on_disk([*ERASED, KEPT]) == [KEPT]


async def test_a_large_file_loses_the_rows_at_once_and_stray_copies_in_a_lull(
    large, let_pass, store, on_disk
):
    await store.write(records.add, [Result(0, user, Outcome.WON) for user in ERASED])
    await store.write(play_and_erase)
    await store.scrub()
    assert 0 < len(on_disk(ERASED)) < len(ERASED) / 4
    let_pass(HOUR)
    await store.scrub()
    assert on_disk([*ERASED, KEPT]) == [KEPT]


@pytest.mark.slow
async def test_with_no_lull_it_is_cleared_within_a_day_of_the_first_erasure(
    large, let_pass, store, engine, on_disk
):
    await store.write(play_and_erase)
    let_pass(22 * HOUR)
    await store.write(erase_user, ALICE)
    await store.scrub()
    assert on_disk(ERASED)
    let_pass(1.5 * HOUR)
    with closing(Store(engine)) as restarted:
        await restarted.scrub()
        assert on_disk([*ERASED, KEPT]) == [KEPT]
        assert await restarted.read(bookkeeping.get, "scrub_due_since") is None


@pytest.mark.slow
async def test_a_rebuild_gives_way_to_a_player_and_is_done_later(
    large, let_pass, store, engine, on_disk, monkeypatch, caplog
):
    monkeypatch.setattr(scrubbing, "_STEPS_BETWEEN_CHECKS", 100)
    begun, asked = threading.Event(), threading.Event()

    @event.listens_for(engine, "before_cursor_execute")
    def hold(_connection, _cursor, statement, *_):
        if statement == "VACUUM":
            begun.set()
            asked.wait(30)

    await store.write(play_and_erase)
    let_pass(HOUR)
    scrub = asyncio.create_task(store.scrub())
    assert await asyncio.to_thread(begun.wait, 30)
    play = asyncio.create_task(store.write(records.add, [Result(0, BOB, Outcome.WON)]))
    await asyncio.sleep(0)
    asked.set()
    await asyncio.gather(scrub, play)
    assert on_disk(ERASED) and "Could not" not in caplog.text
    let_pass(HOUR)
    await store.scrub()
    assert on_disk([*ERASED, BOB]) == [BOB]


async def test_what_a_backup_keeps_in_the_log_goes_after_it(store, engine, on_disk):
    await store.write(records.add, [Result(0, ALICE, Outcome.WON)])
    with closing(sqlite3.connect(engine.url.database)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM records").fetchall()
        await store.write(erase_user, ALICE)
        await store.scrub()
        assert on_disk([ALICE])
    await store.scrub()
    assert not on_disk([ALICE])


@pytest.mark.parametrize("dumped_file", [slow("0004"), "0008"], indirect=True)
@pytest.mark.parametrize("small_bytes", [0, 10**9], ids=["large", "small"])
async def test_a_file_written_without_secure_delete_is_cleared(
    dumped_file, small_bytes, let_pass, opened, url, tmp_path, monkeypatch
):
    monkeypatch.setattr(scrubbing, "_SMALL_BYTES", small_bytes)
    with closing(sqlite3.connect(dumped_file)) as old:
        old.execute("PRAGMA secure_delete = OFF")
        rows = [(server, ALICE) for server in range(1, 5000)]
        old.executemany("INSERT INTO records VALUES (?, ?, 1, 0, 0, 0, 0, 0, 0, 0)", rows)
        old.commit()
        old.execute("DELETE FROM records WHERE server_id BETWEEN 1 AND 5000")
        old.commit()
    file = dumped_file.rename(tmp_path / "data" / "cardbot.db")
    with closing(Store(opened(url))) as store:
        await store.write(erase_user, ALICE)
        let_pass(HOUR)
        await store.scrub()
        stored = file.read_bytes() + file.with_name("cardbot.db-wal").read_bytes()
    assert ALICE.to_bytes(8) not in stored and BOB.to_bytes(8) in stored


@pytest.mark.slow
async def test_a_scrub_that_an_earlier_release_left_due_is_done(large, store, on_disk):
    await store.write(play_and_erase)
    forget_when = "DELETE FROM bookkeeping WHERE name = 'scrub_due_since'"
    await store.write(lambda connection: connection.exec_driver_sql(forget_when).close())
    await store.scrub()
    assert on_disk([*ERASED, KEPT]) == [KEPT]


async def test_a_checkpoint_and_a_write_take_turns(store, engine):
    order, checkpointing = [], threading.Event()

    @event.listens_for(engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            order.append("checkpoint")
            checkpointing.set()

    def slow_write(_connection):
        writing.set()
        checkpointing.wait(0.3)
        order.append("write")

    await store.write(erase_user, ALICE)
    writing = threading.Event()
    write = asyncio.create_task(store.write(slow_write))
    await asyncio.to_thread(writing.wait, 30)
    await asyncio.gather(store.scrub(), write)
    assert order[:2] == ["write", "checkpoint"]
