"""Random tests take a small sample in `make test`, and a large one in `make test-all`."""

import os


def effort(brief, thorough):
    return thorough if os.environ.get("CARDBOT_TEST_THOROUGHLY") else brief
