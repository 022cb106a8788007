import gc
import os
from importlib.util import find_spec

import pytest
from hypothesis import settings

from tests.postgres import find_programs, running_postgres

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spare the garbage collector all that has been imported, which it would scan often."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def require():
    """Skips a test that lacks something optional. `.ci/run` asks for a failure instead."""

    def require(present, what):
        if not present:
            (pytest.fail if os.environ.get("CARDBOT_TEST_EVERYTHING") else pytest.skip)(
                f"needs {what}"
            )

    return require


@pytest.fixture(scope="session")
def postgres(require):
    require(find_programs() and find_spec("psycopg"), "PostgreSQL (Debian's postgresql package)")
    with running_postgres() as server:
        yield server
