"""Fixtures for the tests that play the real bot on SimCord."""

import logging

import pytest

from tests.simulated import open_chat


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/cardbot.db"


@pytest.fixture
async def chat(database_url, caplog):
    async with open_chat(database_url) as chat:
        yield chat
    # The boundary catches every fault, so this is where one shows. Tests that cause one clear it.
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
