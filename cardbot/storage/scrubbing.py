"""Getting erased rows out of SQLite's files.

Deleting overwrites a row, but copies stay in the write-ahead log, and now and then in the unused
part of a page that the row was once moved from, which `secure_delete` does not reach. Emptying the
log is quick. Clearing the pages means rebuilding the file, and nothing can be stored meanwhile.
So a small file is rebuilt at once, and a large one in a lull, or after nearly a day without one.
"""

import logging
import secrets
import sqlite3
import threading
import time
from collections.abc import Generator
from contextlib import contextmanager
from typing import cast

from sqlalchemy import Connection, Engine, delete
from sqlalchemy.exc import DBAPIError

from cardbot.storage import bookkeeping, schema

log = logging.getLogger(__name__)

_DUE, _DUE_SINCE = "scrub_due", "scrub_due_since"
_SMALL_BYTES = 5_000_000
_LULL_SECONDS = 20
_OVERDUE_SECONDS = 23 * 3600
# However often players ask, rebuilding gets only this much of the time.
_REBUILDING_SHARE = 0.05
_LOG_WAIT_MS = 200
_STEPS_BETWEEN_CHECKS = 50_000  # of SQLite's virtual machine: a few milliseconds


def mark_due(connection: Connection) -> None:
    """Call this in the transaction that erases, so that a crash cannot skip the scrub."""
    if connection.dialect.name == "sqlite":
        bookkeeping.put(connection, _DUE, secrets.token_hex(4))
        if bookkeeping.get(connection, _DUE_SINCE) is None:
            bookkeeping.put(connection, _DUE_SINCE, str(time.time()))


class Scrubber:
    def __init__(self, engine: Engine, writing: threading.Lock) -> None:
        self._engine, self._writing = engine, writing
        self._used_at = time.monotonic()
        self._may_rebuild_at = 0.0

    def give_way(self) -> None:
        """Say, from any thread, that somebody is waiting for the database."""
        self._used_at = time.monotonic()

    def scrub_if_due(self) -> None:
        """Do what can be done now. The rest stays due, as all of it does during a backup."""
        try:
            with self._engine.connect() as connection:
                mark = bookkeeping.get(connection, _DUE)
            if mark:
                # For SQLite, `begin` starts no transaction.
                with self._writing, self._engine.begin() as connection:
                    if _empty_log(connection) and self._rebuild(connection):
                        _mark_done(connection, mark)
        except DBAPIError as error:
            if getattr(error.orig, "sqlite_errorcode", 0) != sqlite3.SQLITE_INTERRUPT:
                log.warning(
                    "Could not yet clear erased data from the database's files: %s", error.orig
                )

    def _rebuild(self, connection: Connection) -> bool:
        began = time.monotonic()
        can_wait = _size(connection) > _SMALL_BYTES and not _is_overdue(connection)
        if began < self._may_rebuild_at or (can_wait and self._is_busy()):
            return False
        driver = cast(sqlite3.Connection, connection.connection.driver_connection)
        # SQLite abandons the statement, with nothing changed, once the handler returns true.
        driver.set_progress_handler(self._is_busy if can_wait else None, _STEPS_BETWEEN_CHECKS)
        try:
            connection.exec_driver_sql("VACUUM")
        finally:
            driver.set_progress_handler(None, 0)
            self._may_rebuild_at = began + (time.monotonic() - began) / _REBUILDING_SHARE
        return _empty_log(connection)

    def _is_busy(self) -> bool:
        return time.monotonic() - self._used_at < _LULL_SECONDS


def _size(connection: Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return connection.exec_driver_sql(query).scalar_one()


def _is_overdue(connection: Connection) -> bool:
    # A mark from an earlier release has no time, so it may be of any age.
    return time.time() - float(bookkeeping.get(connection, _DUE_SINCE) or 0) >= _OVERDUE_SECONDS


def _empty_log(connection: Connection) -> bool:
    # A backup keeps the log in use for as long as it reads, and players would wait behind us.
    with _waiting_briefly(connection):
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()


@contextmanager
def _waiting_briefly(connection: Connection) -> Generator[None]:
    usual = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {_LOG_WAIT_MS}")
    try:
        yield
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {usual:d}")


def _mark_done(connection: Connection, mark: str) -> None:
    """Leave the scrub due if another process has erased something since it began."""
    name = schema.bookkeeping.c.name
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    if bookkeeping.get(connection, _DUE) == mark:
        connection.execute(delete(schema.bookkeeping).where(name.in_([_DUE, _DUE_SINCE])))
