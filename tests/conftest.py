import gc
import os
from importlib.util import find_spec

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from cardcore.games.hearts import advice
from tests.effort import effort
from tests.postgres import find_programs, running_postgres

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=effort(15, 100)
)
settings.load_profile("seeded")
# In a fresh checkout, Hypothesis would parse all of our source for constants to try.
providers._get_local_constants = effort(providers.Constants, providers._get_local_constants)

_SHORT_SEARCH = {"_PLAYOUTS_FOR_A_CARD": 8, "_PLAYOUTS_FOR_A_PASS": 18}
_FULL_SEARCH = {name: getattr(advice, name) for name in _SHORT_SEARCH}
_LEFT_OUT = pytest.StashKey[int]()


def pytest_configure():
    """The computer barely thinks at Hearts, unless a test asks for `full_search`."""
    vars(advice).update(_SHORT_SEARCH)


@pytest.fixture
def full_search(monkeypatch):
    for name, playouts in _FULL_SEARCH.items():
        monkeypatch.setattr(advice, name, playouts)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    for item in filter(_is_slow_by_nature, items):
        item.add_marker("slow")
    slow = [item for item in items if item.get_closest_marker("slow")]
    yield  # `-m` selects here
    getattr(config, "workeroutput", {})["left out"] = len({*slow} - {*items})


def _is_slow_by_nature(item):
    """Whatever needs PostgreSQL, and the tests of real processes that are not marked `quick`."""
    if item.path.parent.name == "process" and not item.get_closest_marker("quick"):
        return True
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    names = [each for each in parameters if isinstance(each, str)]
    return "postgres" in item.fixturenames or "postgresql" in names


def pytest_testnodedown(node):
    node.config.stash[_LEFT_OUT] = getattr(node, "workeroutput", {}).get("left out", 0)


def pytest_terminal_summary(terminalreporter, config):
    if count := config.stash.get(_LEFT_OUT, 0):
        terminalreporter.line(f"Left out {count} slow tests. `make test-all` and .ci/run run them.")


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
