import logging

import pytest

from tests.club import open_club


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/cardbot.db"


@pytest.fixture
async def club(database_url, caplog):
    async with open_club(database_url) as club:
        yield club
    # The boundary catches every fault, so this is where one shows. Tests that cause one clear it.
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
