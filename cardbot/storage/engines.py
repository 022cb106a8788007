"""Connecting, and the few things that SQLite and PostgreSQL do differently."""

import errno
import sqlite3
import sys
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, Table, create_engine, event, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError, OperationalError

from cardbot.config.database_urls import sqlite_file
from cardbot.errors import SetupError

POSTGRES_CONNECTIONS = 4

# Below `Store`'s patience, so that a lock usually fails with its own name.
_LOCK_SECONDS = 1
_EXCLUSIVE_LOCK = int.from_bytes(b"cardbot")
# 0 is for an error from Python's own module, such as a parameter of the wrong type.
_SQLITE_MISTAKES = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)
_POSTGRES_REFUSALS = ("25006", "42501")  # the server has become read-only; a privilege was revoked
_POSTGRES_DEFAULTS = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10}


def make_engine(url: URL) -> Engine:
    # Parameters are hidden because errors get logged, and a parameter can be a player's cards.
    if sqlite_file(url):
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": _LOCK_SECONDS})
        event.listen(engine, "connect", _tune_sqlite)
        return engine
    defaults = {name: value for name, value in _POSTGRES_DEFAULTS.items() if name not in url.query}
    try:
        engine = create_engine(
            url,
            hide_parameters=True,
            pool_size=POSTGRES_CONNECTIONS,
            pool_pre_ping=True,
            connect_args={**defaults, "client_encoding": "utf8"},
        )
    except ImportError:
        raise SetupError(
            'PostgreSQL needs its driver. With pipx, run: pipx inject cardbot "psycopg[binary]"\n'
            f'Otherwise: "{sys.executable}" -m pip install "psycopg[binary]"'
        ) from None
    event.listen(engine, "connect", _tune_postgres)
    return engine


@contextmanager
def file_engine(file: Path) -> Generator[Engine]:
    """For working on a copy, which is left as one file that can be read on a read-only disk."""
    engine = make_engine(URL.create("sqlite", database=str(file)))
    try:
        yield engine
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = DELETE").close()
    finally:
        engine.dispose()


def read_only_engine(file: Path, *, immutable: bool = False) -> Engine:
    """For looking at a SQLite file with no risk of changing it."""
    uri = f"{file_uri(file)}?mode=ro&immutable={immutable:d}"
    return create_engine(
        "sqlite://",
        poolclass=NullPool,
        creator=lambda: sqlite3.connect(uri, timeout=_LOCK_SECONDS, uri=True),
    )


def file_uri(file: Path) -> str:
    """SQLite refuses a URI that names a host, so a Windows share's server goes in the path."""
    uri = file.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `transaction` says BEGIN itself
    connection.execute("PRAGMA journal_mode = WAL")
    # A result is shown once it is committed, so a commit must survive a power cut.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # macOS otherwise stops at the drive's cache
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # what a player erases is overwritten


def _tune_postgres(connection: DBAPIConnection, _record: object) -> None:
    # So that the server frees the locks of a process that is stuck, or whose machine has died.
    connection.cursor().execute(
        f"SET lock_timeout = '{_LOCK_SECONDS}s'; SET idle_in_transaction_session_timeout = '1min'; "
        "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; "
        "SET tcp_keepalives_count = 3"
    )
    connection.commit()


@contextmanager
def transaction(engine: Engine, *, write: bool) -> Generator[Connection]:
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # A writer takes the lock first: SQLite will not wait for it once a read has begun.
            connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
        yield connection


def exclude_other_processes(connection: Connection) -> None:
    """Make writers that call this take turns. In SQLite all writers do anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_EXCLUSIVE_LOCK)))


def may_create_tables(connection: Connection) -> bool:
    """For PostgreSQL, where from version 15 a new user by default may not."""
    allowed = func.has_schema_privilege(func.current_schema(), "CREATE")
    return bool(connection.scalar(select(allowed)))


def sqlite_code(error: OSError | DBAPIError) -> int:
    """Return SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(getattr(error, "orig", None), "sqlite_errorcode", 0) & 0xFF


def disk_may_be_full(error: OSError | DBAPIError) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    # With no room for its log's index, or over a quota, SQLite says only "disk I/O error".
    return sqlite_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def is_outage(error: DBAPIError) -> bool:
    """Tell a database that cannot be used just now from a mistake in our SQL."""
    if isinstance(error.orig, sqlite3.Error):
        return sqlite_code(error) not in _SQLITE_MISTAKES
    state: str = getattr(error.orig, "sqlstate", None) or ""
    lost = error.connection_invalidated or isinstance(error, OperationalError)
    return lost or state in _POSTGRES_REFUSALS


def insert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    """Start an INSERT that can take an ON CONFLICT clause."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
