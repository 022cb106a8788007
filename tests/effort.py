"""Random tests take a small sample in `make test`, and a large one in `make test-all`."""

import os

import pytest


def effort(brief, thorough):
    return thorough if os.environ.get("CARDBOT_TEST_THOROUGHLY") else brief


def slow(*case):
    """A further case of a parametrized test, whose behaviour `make test` tries in another."""
    return pytest.param(*case, marks=pytest.mark.slow)
