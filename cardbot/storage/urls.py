"""What `DATABASE_URL` may be."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

DEFAULT_URL = "sqlite:///data/cardbot.db"


def check_url(text: str) -> str:
    """Return `text`, or raise a `ValueError` that says what a database URL takes."""
    parse_url(text)
    return text


def parse_url(text: str) -> URL:
    wanted = ValueError(f"a URL like {DEFAULT_URL}")
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise wanted from None
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).expanduser().absolute()))
    raise wanted


def describe(url: URL) -> str:
    """Name the database for a log line, without its password."""
    return str(url.database)
