import re
from contextlib import ExitStack
from dataclasses import replace
from threading import Timer

import pytest
from filelock import FileLock

from cardbot.clock import now
from cardbot.config.settings import Settings
from cardbot.config.sharding import Shards
from cardbot.errors import RivalError, SetupError
from cardbot.hosting.status import HEALTHY, health, status
from cardbot.storage import heartbeats, matches, records
from cardbot.storage.matches import Seat, StoredMatch
from cardbot.storage.records import Result
from cardbot.storage.shard_locks import lock_shards
from cardcore import Outcome


def play(connection, number, game, *, started=True, finished=True):
    """A solo match, which is saved once more after its end."""
    before = None
    match = StoredMatch(
        number, game, 1, bytes(32), 5, 5, 1, True, (Seat(9),), message_id=7, started=started
    )
    for finished_at in (None, now(), now()) if finished else (None,):
        after = replace(match, finished_at=finished_at)
        matches.save(connection, before, after)
        before = after


def test_each_match_counts_once_and_outlives_its_row(engine, url):
    with engine.begin() as connection:
        for number, game in enumerate(["blackjack", "hearts", "hearts"]):
            play(connection, number, game)
        play(connection, 3, "eights", started=False)  # a lobby that closed
        play(connection, 4, "holdem", finished=False)
        matches.drop_finished(connection, now() + 1)
        records.add(connection, [Result(server, 9, Outcome.WON) for server in (0, 5, 6)])
    lines = status(Settings(database_url=url)).splitlines()
    assert float(re.search(r"([\d.]+) MB$", lines[2])[1]) > 0
    assert lines[4:] == [
        "Servers that have played: 2",
        "Open tables: 1 (holdem 1)",
        "Matches finished this month: 3 (hearts 2, blackjack 1)",
    ]


def test_health_needs_the_lock_and_a_recent_heartbeat(engine, url, monkeypatch):
    settings = Settings(database_url=url)
    assert health(settings) == "not running"
    with ExitStack() as stack:
        stack.callback(lock_shards(url, Shards()).release)
        assert health(settings).startswith("running, but")
        with engine.begin() as connection:
            heartbeats.beat(connection, Shards())
        assert health(settings) == HEALTHY
        monkeypatch.setattr(heartbeats, "now", lambda: now() + 151)
        assert health(settings).startswith("running, but")
        with pytest.raises(RivalError):
            lock_shards(url, Shards())


def test_a_start_waits_for_a_status_that_is_testing_the_lock(tmp_path):
    probe = FileLock(tmp_path / "a.db.shard-0-of-1.lock", thread_local=False)
    probe.acquire()
    Timer(0.05, probe.release).start()
    lock_shards(f"sqlite:///{tmp_path}/a.db", Shards()).release()
    assert not probe.is_locked


def test_nothing_is_created_or_migrated(dumped_file, tmp_path):
    before = dumped_file.read_bytes()
    assert "Schema: 0004" in status(Settings(database_url=f"sqlite:///{dumped_file}"))
    with pytest.raises(SetupError, match="no Cardbot database"):
        status(Settings(database_url=f"sqlite:///{tmp_path}/data/cardbot.db"))
    assert list(tmp_path.iterdir()) == [dumped_file] and dumped_file.read_bytes() == before
