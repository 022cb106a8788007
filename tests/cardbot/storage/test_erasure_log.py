"""A restore erases again whoever has asked since its backup was made."""

import json
import os
from datetime import UTC, datetime
from pathlib import Path

import discord
import pytest

from cardbot.errors import SetupError, StoreUnavailableError
from cardbot.storage import records
from cardbot.storage.backups import back_up
from cardbot.storage.copying import copy_data
from cardbot.storage.engines import transaction
from cardbot.storage.erasure_log import erase_and_record
from cardbot.storage.opening import open_database
from cardbot.storage.records import Result
from cardbot.storage.restoring import restore
from cardcore import Outcome
from tests.cardbot.storage.released import contents
from tests.effort import slow
from tests.wire.payloads import ALICE, BOB


@pytest.fixture
def database(stored):
    return f"sqlite:///{stored}"


@pytest.fixture
def log(stored):
    return Path(f"{stored}.erased")


@pytest.fixture
def backup(database, tmp_path):
    back_up(database, tmp_path / "backup.db")
    return tmp_path / "backup.db"


def write(url, work, *args):
    engine = open_database(url)
    try:
        with transaction(engine, write=True) as connection:
            work(connection, *args)
    finally:
        engine.dispose()


def holds(file, user):
    return any(form in file.read_bytes() for form in (user.to_bytes(8), str(user).encode()))


@pytest.mark.parametrize("stored", ["0004", slow("0008")], indirect=True)
def test_a_backup_from_any_release_loses_them_each_time(database, stored, backup):
    write(database, erase_and_record, ALICE)
    for _ in range(2):
        assert restore(database, backup).erased == 1
        assert not holds(stored, ALICE) and holds(stored, BOB)


def test_a_player_who_came_back_before_the_backup_stays(database, stored, tmp_path, monkeypatch):
    write(database, erase_and_record, ALICE)
    write(database, records.add, [Result(0, ALICE, Outcome.WON)])
    back_up(database, tmp_path / "later.db")
    monkeypatch.setattr(discord.utils, "utcnow", lambda: datetime(2001, 1, 1, tzinfo=UTC))
    write(database, erase_and_record, BOB)  # with the clock put back
    restore(database, tmp_path / "later.db")
    assert holds(stored, ALICE) and not holds(stored, BOB)


@pytest.mark.parametrize("stored", ["0008"], indirect=True)
def test_a_backup_that_holds_none_of_them_is_not_migrated(database, stored, backup):
    write(database, erase_and_record, ALICE + 999)
    assert restore(database, backup).erased == 0
    assert contents(stored) == contents(backup)


def test_the_log_is_private_and_has_one_entry_for_a_player_but_not_their_id(database, log):
    for player in (ALICE, BOB, ALICE):
        write(database, erase_and_record, player)
    assert len(json.loads(log.read_text())["erased_at"]) == 2 and not holds(log, ALICE)
    assert os.name != "posix" or log.stat().st_mode & 0o777 == 0o600


def test_the_log_follows_the_data_to_another_file(database, backup, tmp_path):
    write(database, erase_and_record, ALICE)
    copy_data(database, f"sqlite:///{tmp_path}/new.db")
    assert restore(f"sqlite:///{tmp_path}/new.db", backup).erased == 1


def test_a_damaged_log_is_not_taken_for_an_empty_one(database, stored, backup, log):
    log.write_text("rubble")
    with pytest.raises(SetupError, match="log of erasures, is damaged"):
        restore(database, backup)
    with pytest.raises(StoreUnavailableError):
        write(database, erase_and_record, ALICE)
    assert holds(stored, ALICE)
