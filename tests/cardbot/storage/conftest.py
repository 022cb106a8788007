import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cardbot.config.database_urls import parse_url, sqlite_file
from cardbot.storage.opening import open_database
from cardbot.storage.store import Store


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/cardbot.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def opened():
    """Opens databases, and closes them after the test."""
    engines = []

    def opened(url):
        engines.append(open_database(url))
        return engines[-1]

    yield opened
    for engine in engines:
        engine.dispose()


@pytest.fixture(scope="session")
def new_file(tmp_path_factory):
    """An empty SQLite database to copy, which is quicker than making each."""
    file = tmp_path_factory.mktemp("new") / "cardbot.db"
    open_database(f"sqlite:///{file}").dispose()
    return file


@pytest.fixture
def engine(opened, url, new_file):
    if (file := sqlite_file(parse_url(url))) and not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(new_file, file)
    return opened(url)


@pytest.fixture
def store(engine):
    with closing(Store(engine)) as store:
        yield store


@pytest.fixture
def dumped_file(request, tmp_path):
    """A SQLite database as a released schema left it: 0004, unless a test asks for another."""
    return _load_dump(getattr(request, "param", "0004"), tmp_path / "old.db")


@pytest.fixture(scope="session")
def migrated_dump(tmp_path_factory):
    file = _load_dump("0004", tmp_path_factory.mktemp("migrated") / "cardbot.db")
    open_database(f"sqlite:///{file}").dispose()
    return file


@pytest.fixture
def stored(request, tmp_path):
    """The same data with the newest schema, unless a test names a released one."""
    if version := getattr(request, "param", None):
        return _load_dump(version, tmp_path / "old.db")
    return shutil.copy(request.getfixturevalue("migrated_dump"), tmp_path / "old.db")


def _load_dump(version, file):
    dump = Path(__file__).with_name(f"schema_{version}.sql").read_text()
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(f"PRAGMA synchronous = OFF; {dump}")
    return file
