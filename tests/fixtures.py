"""Fixtures for the tests that play the real bot on SimCord."""

import logging

import pytest

from cardbot.storage.opening import open_database
from tests.simulated import open_chat


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    file = tmp_path_factory.mktemp("empty") / "cardbot.db"
    open_database(f"sqlite:///{file}").dispose()
    return file.read_bytes()


@pytest.fixture
def database_url(tmp_path, empty_database, monkeypatch):
    monkeypatch.setattr("cardbot.storage.store._PATIENCE_SECONDS", 30)  # slow is not down
    monkeypatch.setattr("cardbot.storage.engines._LOCK_SECONDS", 0.05)
    (tmp_path / "cardbot.db").write_bytes(empty_database)
    return f"sqlite:///{tmp_path}/cardbot.db"


@pytest.fixture
async def chat(database_url, caplog):
    async with open_chat(database_url) as chat:
        yield chat
    # The boundary catches every fault, so this is where one shows. Tests that cause one clear it.
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
