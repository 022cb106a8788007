import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import event, inspect

from cardbot.config.database_urls import parse_url
from cardbot.config.sharding import Shards
from cardbot.errors import SetupError, StoreUnavailableError
from cardbot.storage import (
    bookkeeping,
    decks,
    game_records,
    matches,
    prompts,
    records,
    servers,
    versions,
)
from cardbot.storage.backups import back_up
from cardbot.storage.copying import copy_data
from cardbot.storage.engines import make_engine
from cardbot.storage.matches import Cut, Seat
from cardbot.storage.opening import examine_database, open_database
from cardbot.storage.records import Record
from cardbot.storage.schema import metadata
from cardbot.storage.shard_locks import lock_shards
from cardcore import JOKER, Card, Discard, Match, Table, parse_cards
from tests.wire.payloads import ALICE, BOB

SERVER = 1100000000000000001


@pytest.fixture(autouse=True)
def no_wait_for_a_lock_file(monkeypatch):
    monkeypatch.setattr("cardbot.storage.shard_locks._WAIT_SECONDS", 0)


def assert_holds_the_dump(engine):
    ace, two, nine, king = parse_cards("AD 2C 9H KS")
    with engine.connect() as connection:
        assert records.get(connection, SERVER, ALICE) == Record(ALICE, 3, 1, 1, 1, 2, 0, 1, 0)
        assert records.get(connection, 0, BOB) == Record(BOB, games_won=1)
        assert decks.get(connection, 11) == Table(
            (Card.parse("10C"), Card.parse("5S")),
            (Discard(ace, face_up=True), Discard(two, face_up=False)),
            {ALICE: (king,), BOB: (nine, JOKER)},
        )
        assert {
            p.message_id: (p.guild_id, p.user_id, p.kind, p.state) for p in prompts.load(connection)
        } == {
            21: (SERVER, ALICE, "another-hand", {"number": 2, "bare": False, "cards": "6C AC 10H"}),
            22: (SERVER, BOB, "challenge", {"full": True}),
            23: (None, BOB, "card", {"cards": "AS"}),
        }
        assert servers.prefixes(connection) == {SERVER: "?"}
        assert servers.reconcile(connection, Shards(), {SERVER}, 0) == {SERVER + 1: 1798000000.5}
        assert bookkeeping.get(connection, "commands:1") == "0f3a"


@pytest.mark.parametrize("dumped_file", ["0004", "0008"], indirect=True)
def test_the_dump_migrates_to_the_newest_schema_and_reads_back_whole(opened, dumped_file):
    assert_holds_the_dump(opened(f"sqlite:///{dumped_file}"))


def test_an_older_database_is_upgraded_except_by_check(opened, dumped_file):
    with closing(sqlite3.connect(dumped_file)) as connection:
        connection.executescript(
            "DROP TABLE servers; UPDATE alembic_version SET version_num = '0003'"
        )
        assert "will migrate" in examine_database(f"sqlite:///{dumped_file}")
        assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("0003",)]
        opened(f"sqlite:///{dumped_file}")
        assert connection.execute("SELECT server_id FROM servers").fetchall() == [(SERVER,)]


def schema_of(engine):
    """Whatever the database says of its tables, but for the order of their columns."""
    database, parts = inspect(engine), set()
    for table in database.get_table_names():
        parts.add(f"{table} {database.get_pk_constraint(table)}")
        for kind in ("columns", "foreign_keys", "indexes", "unique_constraints"):
            for part in getattr(database, f"get_{kind}")(table):
                options = {name: str(it) for name, it in part.pop("dialect_options", {}).items()}
                parts.add(f"{table} {part} {options}")
    return parts


def test_a_new_database_is_as_every_migration_would_have_made_it(engine):
    new = schema_of(engine)
    with engine.begin() as connection:
        metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        versions.migrate(connection)
    assert schema_of(engine) == new


def test_each_migration_is_named_for_its_version():
    scripts = ScriptDirectory(Path(versions.__file__).with_name("migrations")).walk_revisions()
    assert versions.known_versions() == tuple(script.revision for script in scripts)


def test_a_newer_database_is_refused(engine, url):
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SetupError, match="newer release"):
        open_database(url)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda data: b"not a database" * 100, "corrupt"),
        (lambda data: data[:-8192] + b"\xff" * 8192, "corrupt"),
        (lambda data: data[: len(data) // 2], "corrupt"),
        (lambda data: data.replace(b"0004", b"9999"), "newer release"),
    ],
)
def test_a_bad_file_is_named_and_left_untouched(dumped_file, damage, complaint):
    damaged = damage(dumped_file.read_bytes())
    dumped_file.write_bytes(damaged)
    for attempt in (examine_database, open_database):
        with pytest.raises(SetupError, match=rf"old\.db is .*{complaint}"):
            attempt(f"sqlite:///{dumped_file}")
    assert dumped_file.read_bytes() == damaged


def test_a_server_that_is_down_is_worth_waiting_for_but_a_wrong_name_is_not(postgres):
    url = postgres.new_database()
    with pytest.raises(SetupError, match="does not exist") as wrong:
        open_database(url + "x")
    with postgres.down(), pytest.raises(StoreUnavailableError) as down:
        open_database(url)
    assert "hunter2" not in f"{wrong.value}{down.value}"


def test_only_one_process_gets_each_shard(url):
    first, second = lock_shards(url, Shards(4, (0, 1))), lock_shards(url, Shards(4, (2,)))
    with pytest.raises(SetupError, match="shard 2"):
        lock_shards(url, Shards(4, (3, 2)))
    with pytest.raises(SetupError, match="another SHARD_COUNT"):
        lock_shards(url, Shards())
    first.release()
    second.release()
    lock_shards(url, Shards()).release()


def test_a_claim_is_renewed_after_the_server_restarts_unless_it_was_taken(postgres):
    url = postgres.new_database()
    kept, lost = lock_shards(url, Shards(2, (0,))), lock_shards(url, Shards(2, (1,)))
    with postgres.down():
        kept.renew()
        lost.renew()
    kept.renew()
    with pytest.raises(SetupError, match="shard 0"):
        lock_shards(url, Shards(2, (0,)))
    rival = lock_shards(url, Shards(2, (1,)))
    with pytest.raises(SetupError, match="shard 1"):
        lost.renew()
    for claim in (kept, lost, rival):
        claim.release()


def test_copy_data_moves_everything_but_only_into_an_empty_database(opened, dumped_file, url):
    copy_data(f"sqlite:///{dumped_file}", url)
    with pytest.raises(SetupError, match="already holds data"):
        copy_data(f"sqlite:///{dumped_file}", url)
    assert_holds_the_dump(opened(url))


def test_copying_refuses_to_invent_a_source_or_overwrite_a_file(dumped_file, tmp_path):
    missing = f"sqlite:///{tmp_path}/typo.db"
    with pytest.raises(SetupError, match="no Cardbot database at"):
        copy_data(missing, f"sqlite:///{tmp_path}/new.db")
    with pytest.raises(SetupError, match="no Cardbot database at"):
        back_up(missing, tmp_path / "backup.db")
    with pytest.raises(SetupError, match="already exists"):
        back_up(f"sqlite:///{dumped_file}", dumped_file)
    with pytest.raises(SetupError, match="pg_dump"):
        back_up("postgresql://127.0.0.1/cards", tmp_path / "backup.db")
    assert list(tmp_path.iterdir()) == [dumped_file]


def test_copy_data_leaves_alone_a_source_that_is_in_use_or_not_ours(dumped_file, tmp_path):
    source, target = f"sqlite:///{dumped_file}", f"sqlite:///{tmp_path}/new.db"
    running = lock_shards(source, Shards(2, (1,)))
    with pytest.raises(SetupError, match="Stop the bot first"):
        copy_data(source, target)
    running.release()
    dumped_file.write_bytes(b"")
    with pytest.raises(SetupError, match="no Cardbot database"):
        copy_data(source, target)
    assert dumped_file.read_bytes() == b""


def test_a_missing_table_is_found_at_start(engine, url):
    with engine.begin() as connection:
        connection.exec_driver_sql("DROP TABLE prompts")
    for attempt in (examine_database, open_database):
        with pytest.raises(SetupError, match="prompts"):
            attempt(url)


def test_check_makes_no_tables_on_a_server(postgres):
    url = postgres.new_database()
    assert "will create" in examine_database(url)
    engine = make_engine(parse_url(url))
    assert inspect(engine).get_table_names() == []
    engine.dispose()


def test_check_leaves_no_files_beside_a_database(tmp_path):
    file = tmp_path / "cards.db"
    open_database(f"sqlite:///{file}").dispose()
    assert examine_database(f"sqlite:///{file}") == f"ok, {file}"
    assert list(tmp_path.iterdir()) == [file]


def test_check_finds_a_folder_that_cannot_be_made(dumped_file):
    with pytest.raises(SetupError, match=r"old\.db is not a folder"):
        examine_database(f"sqlite:///{dumped_file}/data/cards.db")


def test_only_a_new_database_is_warned_of(opened, dumped_file, tmp_path, caplog):
    for file in (tmp_path / "new.db", tmp_path / "new.db", dumped_file):
        opened(f"sqlite:///{file}")
    [warning] = [record.message for record in caplog.records if record.levelname == "WARNING"]
    assert f"new, empty database: {tmp_path / 'new.db'}." in warning


def test_a_missing_driver_is_explained_for_pipx_and_pip(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(SetupError, match=r"(?s)pipx inject cardbot.*-m pip install"):
        open_database("postgresql://127.0.0.1/cards")


@pytest.mark.parametrize("dumped_file", ["0008"], indirect=True)
def test_what_schema_0008_added_reads_back_whole(opened, dumped_file, url):
    copy_data(f"sqlite:///{dumped_file}", url)
    with opened(url).connect() as connection:
        table = decks.get(connection, 13)
        assert (table.board, table.latest) == (tuple(parse_cards("4C 5C")), 2)
        playing, finished, lobby = (matches.get(connection, number) for number in (31, 32, 33))
        assert playing.seats == (Seat(ALICE), Seat(BOB, 1), Seat(None))
        assert (playing.cuts, playing.moves) == ((Cut(BOB, "banana"),), ("hit",))
        match = Match.start(finished.game, 3, finished.seed, ["banana"], version=finished.version)
        for move in finished.moves:
            match = match.play(move)
        assert (match.scores, finished.next_id, lobby.started) == ((2, -2, 0), 33, False)
        assert game_records.get(connection, SERVER, "blackjack", BOB) == (BOB, 0, 1, 0, -2)


def test_a_server_that_may_have_had_only_the_commands_gets_a_full_term(opened, dumped_file):
    with closing(sqlite3.connect(dumped_file, isolation_level=None)) as connection:
        connection.execute("UPDATE servers SET left_at = 1000")
    with opened(f"sqlite:///{dumped_file}").connect() as connection:
        left_at = servers.reconcile(connection, Shards(), set(), 0)
    assert left_at[SERVER] > 1_700_000_000 and left_at[SERVER + 1] == 1000


def test_check_does_not_call_a_new_database_ok(url):
    assert examine_database(url).startswith("new. ")


def test_a_commit_waits_for_the_disk(opened, tmp_path):
    with opened(f"sqlite:///{tmp_path}/cards.db").connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


@pytest.mark.parametrize("versions", [["9f2c1ab7"], ["0004"], ["a", "b"], []])
def test_the_database_of_another_program_is_not_taken_for_ours(url, versions):
    other = make_engine(parse_url(url))
    with other.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num text)")
        for version in versions:
            connection.exec_driver_sql(f"INSERT INTO alembic_version VALUES ('{version}')")
    for attempt in (examine_database, open_database):
        with pytest.raises(SetupError, match="not a Cardbot database"):
            attempt(url)
    assert inspect(other).get_table_names() == ["alembic_version"]
    other.dispose()


@pytest.mark.parametrize("name", ["new.db", "current.db", "old.db"])
def test_a_full_disk_is_worth_waiting_for(opened, dumped_file, name):
    resource = pytest.importorskip("resource")
    open_database(f"sqlite:///{dumped_file.with_name('current.db')}").dispose()
    url, usual = (
        f"sqlite:///{dumped_file.with_name(name)}",
        resource.getrlimit(resource.RLIMIT_FSIZE),
    )
    with pytest.raises(StoreUnavailableError, match="The disk may be full"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
        try:
            opened(url)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    opened(url)


@pytest.mark.parametrize(("query", "seconds"), [("", "3"), ("?connect_timeout=20", "20")])
def test_a_timeout_in_the_url_is_used(postgres, query, seconds):
    engine, used = make_engine(parse_url(postgres.new_database() + query)), {}
    event.listen(engine, "do_connect", lambda _dialect, _record, _args, given: used.update(given))
    engine.connect().close()
    engine.dispose()
    assert str(used["connect_timeout"]) == seconds


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_a_deleted_lock_file_is_made_again_unless_another_copy_was_first(tmp_path):
    url, file = f"sqlite:///{tmp_path}/cards.db", tmp_path / "cards.db.shard-0-of-1.lock"
    first = lock_shards(url, Shards())
    file.unlink()
    first.renew()
    with pytest.raises(SetupError, match="Another copy"):
        lock_shards(url, Shards())
    file.unlink()
    second = lock_shards(url, Shards())
    with pytest.raises(SetupError, match="Another copy"):
        first.renew()
    second.renew()
    second.release()
