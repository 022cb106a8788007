"""Which release of Cardbot this is."""

import tomllib
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path


@cache
def version() -> str:
    """Return the release's number, which only `pyproject.toml` states.

    A checkout is not installed, and an installed copy has no `pyproject.toml`, so both are tried.
    """
    with suppress(OSError, KeyError, ValueError):
        file = Path(__file__).parent.with_name("pyproject.toml")
        project = tomllib.loads(file.read_text(encoding="utf-8"))["project"]
        if project["name"] == "cardbot":
            return project["version"]
    try:
        return metadata.version("cardbot")
    except metadata.PackageNotFoundError:
        return "(version unknown)"
