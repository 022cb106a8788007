"""What `DATABASE_URL` may be."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

DEFAULT_URL = "sqlite:///data/cardbot.db"

_NETWORK_PATH = "\\\\"


def check_url(text: str) -> str:
    """Return `text`, or raise a `ValueError` that says what a database URL takes."""
    parse_url(text)
    return text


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


def names_existing_file(text: str) -> bool:
    try:
        file = sqlite_file(parse_url(text))
        return file is not None and file.is_file()
    except (ValueError, OSError):
        return False


def describe(url: URL) -> str:
    """Name the database for a log line, without its password."""
    return str(sqlite_file(url) or f"{url.database} on {url.host or 'this machine'}")
