"""Everything that depends on which database is in use."""

import sqlite3
from collections.abc import Generator
from contextlib import contextmanager

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event
from sqlalchemy.dialects import sqlite

# Below `Store`'s patience, so that a lock usually fails with its own name.
_LOCK_SECONDS = 1


def make_engine(url: URL) -> Engine:
    # Parameters are hidden because errors get logged, and a parameter can be a player's cards.
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": _LOCK_SECONDS})
    event.listen(engine, "connect", _tune_sqlite)
    return engine


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `transaction` says BEGIN itself
    connection.execute("PRAGMA journal_mode = WAL")
    # Commits survive a killed process. A power cut may undo the last few, but corrupts nothing.
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # what a player erases is overwritten


@contextmanager
def transaction(engine: Engine, *, write: bool) -> Generator[Connection]:
    with engine.begin() as connection:
        # A writer takes the lock first: SQLite will not wait for it once a read has begun.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
        yield connection


def insert(dialect: str, table: Table) -> sqlite.Insert:
    """Start an INSERT that can take an ON CONFLICT clause."""
    return sqlite.insert(table)
