"""What `DATABASE_URL` may be."""

import os
import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

DEFAULT_URL = "sqlite:///data/cardbot.db"

_NETWORK_PATH = "\\\\"
# A comment in another style, the next line run on, or anything else after the file's ending.
_STRAY_TEXT = re.compile(r"[;=]|\.(?:db|sqlite3?)[^\w./\\-]")


def check_url(text: str) -> str:
    """Return `text`, or raise a `ValueError` that says what a database URL takes."""
    if sqlite_file(parse_url(text)):
        _check_file_name(str(make_url(text).database))
    return text


def _check_file_name(name: str) -> None:
    """Any name would do for SQLite, so a slip would start a new, empty database."""
    path = Path(name).expanduser()
    # A folder that is there is meant, whatever it is called. `Path.is_dir` can raise.
    doubtful = path.name if os.path.isdir(path.parent) else name  # noqa: PTH112
    if _STRAY_TEXT.search(doubtful) or not doubtful.isprintable():
        shown = "".join(char if char.isprintable() else f"<U+{ord(char):04X}>" for char in name)
        shown = re.sub(r"(?i)((?:TOKEN|URL)\s*=).*", r"\1...", shown)  # it may be a secret
        raise ValueError(
            f'a file name with nothing stray in it, but it was read as "{shown}". Give each '
            "setting its own line, and start a comment with a space and #"
            + (
                ". A database has that very name: rename it too"
                if existing_file(f"sqlite:///{name}")
                else ""
            )
        )


def parse_url(text: str) -> URL:
    wanted = ValueError(
        f"a URL like {DEFAULT_URL} or postgresql://user:password@host/database "
        "(write an @ in the password as %40)"
    )
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise wanted from None
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=_local_file(url.database))
    # With a bare @, part of the password would be taken for the host, and so get logged.
    if backend in ("postgresql", "postgres") and text.count("@") <= 1:
        return url.set(drivername="postgresql+psycopg")
    raise wanted


def _local_file(name: str) -> str:
    # On Windows, resolving turns a mapped drive, or //server/share, into \\server\share.
    file = name if name.startswith(_NETWORK_PATH) else str(Path(name).expanduser().resolve())
    if file.startswith(_NETWORK_PATH):
        raise ValueError(
            "a file on this computer's own disk, or a PostgreSQL URL, because SQLite can corrupt "
            "a database on a network share"
        )
    return file


def sqlite_file(url: URL) -> Path | None:
    """Return the database's file, or `None` for PostgreSQL."""
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def existing_file(text: str) -> Path | None:
    """Return the SQLite file that `text` names, if there is one."""
    try:
        file = sqlite_file(parse_url(text))
        return file if file and file.is_file() else None
    except (ValueError, OSError):
        return None


def describe(url: URL) -> str:
    """Name the database for a log line, without its password."""
    return str(sqlite_file(url) or f"{url.database} on {url.host or 'this machine'}")
