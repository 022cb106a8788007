"""Who may read the database's files, and who owns them."""

import os
import shutil
import stat

import pytest

from cardbot.config.sharding import Shards
from cardbot.storage.backups import back_up, back_up_into
from cardbot.storage.restoring import restore
from cardbot.storage.shard_locks import lock_shards

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes and owners")
BOT_USER = 4321


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def database(stored, tmp_path):
    (tmp_path / "data").mkdir()
    return stored.rename(tmp_path / "data" / "cardbot.db")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_new_database_is_private(opened, tmp_path):
    url = f"sqlite:///{tmp_path}/data/cardbot.db"
    locks = lock_shards(url, Shards())
    opened(url)
    back_up_into(url, tmp_path / "backups")
    assert mode(tmp_path / "data") == mode(tmp_path / "backups") == 0o700
    assert [mode(file) for file in tmp_path.glob("*/*")] == [0o600] * 5
    locks.release()


def test_what_an_earlier_release_made_is_tightened(opened, database):
    for name in ("cardbot-before-restore-2027-01-01T040000Z.db", "cardbot.db.shard-0-of-1.lock"):
        database.with_name(name).touch()
    opened(f"sqlite:///{database}")
    assert mode(database.parent) == 0o700
    assert {mode(file) for file in database.parent.iterdir()} == {0o600}


def test_a_folder_that_holds_other_things_is_left_alone(opened, database):
    notes = database.with_name("cardbot.db.txt")
    notes.touch()
    opened(f"sqlite:///{database}")
    assert (mode(database.parent), mode(notes), mode(database)) == (0o755, 0o644, 0o600)


@pytest.mark.parametrize("lost", [None, "the file", "the folder"])
def test_what_root_makes_for_the_bot_is_the_bots(database, tmp_path, lost):
    if os.geteuid():
        pytest.skip("needs root")
    url = f"sqlite:///{database}"
    for path in (tmp_path, database.parent, database):
        os.chown(path, BOT_USER, BOT_USER)
    back_up(url, tmp_path / "backups" / "monday.db")
    if lost:
        database.unlink()
    if lost == "the folder":
        shutil.rmtree(database.parent)
    restore(url, tmp_path / "backups" / "monday.db")
    owners = {(path.stat().st_uid, path.stat().st_gid) for path in tmp_path.rglob("*")}
    assert owners == {(BOT_USER, BOT_USER)}


def test_root_does_not_shut_the_bot_out_of_a_folder_that_it_was_lent(database, tmp_path):
    if os.geteuid():
        pytest.skip("needs root")
    database.parent.chmod(0o777)
    os.chown(database, BOT_USER, BOT_USER)
    back_up(f"sqlite:///{database}", tmp_path / "monday.db")
    restore(f"sqlite:///{database}", tmp_path / "monday.db")
    assert (mode(database.parent), database.stat().st_uid) == (0o777, BOT_USER)
