"""Getting erased rows out of SQLite's files.

Deleting overwrites a row, but copies stay in the write-ahead log, and in the unused parts of pages
that it was once moved from. Only rebuilding the file and emptying the log clears them all.
"""

import logging
import secrets
import time

from sqlalchemy import Connection, Engine, delete
from sqlalchemy.exc import DBAPIError

from cardbot.storage import bookkeeping, schema

log = logging.getLogger(__name__)

_DUE = "scrub_due"


def mark_due(connection: Connection) -> None:
    """Call this in the transaction that erases, so that a crash cannot skip the scrub."""
    if connection.dialect.name == "sqlite":
        bookkeeping.put(connection, _DUE, secrets.token_hex(4))


def scrub_if_due(engine: Engine) -> float:
    """Return the seconds that it took. It stays due if it fails, as it may during a backup."""
    began, mark = time.monotonic(), None
    try:
        with engine.begin() as connection:  # which for SQLite starts no transaction
            if mark := bookkeeping.get(connection, _DUE):
                connection.exec_driver_sql("VACUUM")
                if not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                    row = schema.bookkeeping.c
                    done = delete(schema.bookkeeping).where(row.name == _DUE, row.value == mark)
                    connection.execute(done)
    except DBAPIError as error:
        log.warning("Could not yet clear erased data from the database's files: %s", error.orig)
    return time.monotonic() - began if mark else 0
