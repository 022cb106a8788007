import logging
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import discord
import pytest

from cardbot.errors import SetupError, StoreUnavailableError
from cardbot.storage import backups, snapshots, versions
from cardbot.storage.backups import back_up, back_up_into
from cardbot.storage.opening import open_database
from cardbot.storage.restoring import restore
from tests.cardbot.storage.released import contents, run_sql

NEW_YEAR = datetime(2027, 1, 1, 4, tzinfo=UTC)
from_the_first_release = pytest.mark.parametrize("stored", ["0004"], indirect=True)


@pytest.fixture
def set_day(monkeypatch):
    def set_day(day):
        monkeypatch.setattr(discord.utils, "utcnow", lambda: NEW_YEAR + timedelta(days=day - 1))

    set_day(1)
    return set_day


@pytest.fixture
def database(stored):
    return f"sqlite:///{stored}"


@pytest.fixture
def backup(database, tmp_path):
    back_up(database, tmp_path / "backup.db")
    return tmp_path / "backup.db"


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.suffix != ".lock")
    return {file.name: file.is_file() and file.read_bytes() for file in files}


def full_disk(*_):
    raise OSError(28, "No space left on device")


def test_only_the_oldest_dated_backups_are_removed(database, tmp_path, set_day):
    folder = tmp_path / "backups [1]"
    folder.mkdir()
    others = {
        "monday.db",
        "old-backup-2020-01-01T040000Z.db.gz",
        "old-backup-2020-1-1T040000Z.db",
        "old-before-restore-2020-01-01T040000Z.db",
        "other-backup-2020-01-01T040000Z.db",
        "2020-01-01T040000Z.db",
    }
    for name in others:
        (folder / name).touch()
    for day in (1, 2, 3, 4):
        set_day(day)
        back_up_into(database, folder, keep=2)
    newest = {"old-backup-2027-01-03T040000Z.db", "old-backup-2027-01-04T040000Z.db"}
    assert set(files_in(folder)) == others | newest


def test_a_clock_that_stands_still_or_is_behind_costs_no_new_backup(database, tmp_path, set_day):
    folder = tmp_path / "backups"
    back_up_into(database, folder)
    back_up_into(database, folder)
    assert len(files_in(folder)) == 2
    set_day(-100)
    new, _ = back_up_into(database, folder, keep=1)
    assert list(folder.iterdir()) == [new]


def test_a_backup_that_fails_removes_none(database, tmp_path, monkeypatch):
    made = {back_up_into(database, tmp_path / "backups")[0] for _ in range(2)}
    monkeypatch.setattr(backups, "snapshot", full_disk)
    with pytest.raises(SetupError, match="No space left"):
        back_up_into(database, tmp_path / "backups", keep=1)
    assert set((tmp_path / "backups").iterdir()) == made


STALE_INDEX = """PRAGMA writable_schema = ON;
UPDATE sqlite_master SET sql = replace(sql, '(user_id)', '(won)') WHERE name = 'records_by_user'"""


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (STALE_INDEX, "damaged pages"),
        ("DROP TABLE hands", "damaged.*hands"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer release"),
    ],
)
@from_the_first_release
def test_a_copy_that_could_not_be_restored_does_not_count(
    database, stored, tmp_path, damage, complaint
):
    good, _ = back_up_into(database, tmp_path / "backups")
    run_sql(stored, damage)
    with pytest.raises(SetupError, match=complaint):
        back_up_into(database, good.parent, keep=1)
    with pytest.raises(SetupError, match=complaint):
        back_up(database, good.with_name("monday.db"))
    assert list(good.parent.iterdir()) == [good]


def test_the_start_refuses_the_damage_that_a_backup_does(database, stored):
    run_sql(stored, STALE_INDEX)
    with pytest.raises(SetupError, match="damaged pages"):
        open_database(database)


@from_the_first_release
def test_a_migration_is_preceded_by_a_copy(opened, database, stored, tmp_path, caplog):
    caplog.set_level(logging.INFO, "cardbot")
    before = contents(stored)
    for url in (database, database, f"sqlite:///{tmp_path}/new.db"):
        opened(url)
    [copy] = tmp_path.glob("*before-migration*")
    assert str(copy) in caplog.text
    assert contents(copy) == before != contents(stored)


@from_the_first_release
def test_without_a_copy_there_is_no_migration(database, stored, monkeypatch):
    before = contents(stored)
    monkeypatch.setattr(snapshots, "snapshot", full_disk)
    with pytest.raises(StoreUnavailableError, match=r"has not been migrated.*No space left"):
        open_database(database)
    assert contents(stored) == before


@from_the_first_release
def test_a_migration_that_keeps_failing_leaves_one_copy(database, tmp_path, monkeypatch):
    monkeypatch.setattr(versions, "migrate", full_disk)
    for _ in range(3):
        with pytest.raises(StoreUnavailableError, match="No space left"):
            open_database(database)
    assert len(list(tmp_path.glob("*before-migration*"))) == 1


def rewritten(change):
    return lambda file: file.write_bytes(change(file.read_bytes()))


def foreign(file):
    file.unlink()
    run_sql(file, "CREATE TABLE alembic_version AS SELECT '0004' AS version_num")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (Path.unlink, "No such file"),
        (lambda file: (file.unlink(), file.mkdir()), "is a folder"),
        (rewritten(lambda data: b""), "not a Cardbot database"),
        (rewritten(lambda data: b"a shopping list" * 100), "not a Cardbot database"),
        (foreign, "not a Cardbot database"),
        (rewritten(lambda data: data[: len(data) // 2]), "damaged"),
        (rewritten(lambda data: data[:-8192] + b"\xff" * 8192), "damaged"),
        (lambda file: run_sql(file, "DROP TABLE hands"), "damaged.*hands"),
        (lambda file: run_sql(file, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(database, backup, tmp_path, spoil, complaint):
    spoil(backup)
    before = files_in(tmp_path)
    with pytest.raises(SetupError, match=rf"backup\.db: .*{complaint}.*Nothing has changed"):
        restore(database, backup)
    assert files_in(tmp_path) == before


def test_restore_refuses_postgresql_and_the_database_itself(database, stored):
    with pytest.raises(SetupError, match="pg_restore"):
        restore("postgresql://127.0.0.1/cards", stored)
    with pytest.raises(SetupError, match="present database"):
        restore(database, stored)


@from_the_first_release
def test_a_backup_is_restored_on_a_new_machine(backup, tmp_path):
    file = tmp_path / "new" / "data" / "cardbot.db"
    assert restore(f"sqlite:///{file}", backup).aside is None
    assert contents(file) == contents(backup)


def test_a_corrupt_database_is_moved_aside_as_it_is(database, stored, backup):
    stored.write_bytes(b"rubble")
    assert restore(database, backup).aside.read_bytes() == b"rubble"
    assert contents(stored) == contents(backup)


def test_what_a_crash_left_in_the_log_goes_aside_too(database, stored, backup, tmp_path):
    with closing(sqlite3.connect(stored)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; UPDATE servers SET prefix = '$'")
        latest = contents(stored)
        crashed = {file: file.read_bytes() for file in tmp_path.glob("old.db*")}
    for file, data in crashed.items():
        file.write_bytes(data)

    aside = restore(database, backup).aside
    assert contents(stored) == contents(backup) != latest
    restore(database, aside)
    assert contents(stored) == latest


def test_a_restore_that_fails_at_the_end_is_undone(database, backup, tmp_path, monkeypatch):
    before, rename = files_in(tmp_path), Path.rename
    monkeypatch.setattr(
        Path, "rename", lambda file, to: full_disk() if file.name == "staged" else rename(file, to)
    )
    with pytest.raises(SetupError, match="No space left"):
        restore(database, backup)
    assert files_in(tmp_path) == before
