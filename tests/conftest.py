import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def require():
    """Skips a test that lacks something optional. `.ci/run` asks for a failure instead."""

    def require(present, what):
        if not present:
            (pytest.fail if os.environ.get("CARDBOT_TEST_EVERYTHING") else pytest.skip)(
                f"needs {what}"
            )

    return require
