"""Opening the database at start: create it, migrate it, or say why it cannot be used."""

import logging
import re
import sqlite3
from collections.abc import Generator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, false
from sqlalchemy.exc import DBAPIError, OperationalError

from cardbot.config.database_urls import describe, parse_url, sqlite_file
from cardbot.errors import SetupError, StoreUnavailableError
from cardbot.storage import versions
from cardbot.storage.engines import (
    exclude_other_processes,
    make_engine,
    read_only_engine,
    transaction,
)
from cardbot.storage.schema import metadata

log = logging.getLogger(__name__)

# psycopg gives a refused login no error code, so its words are all there is to go by.
_REFUSED_LOGIN = re.compile(
    "authentication failed|no password|does not exist|pg_hba|permission denied"
)


def open_database(text: str, *, upgrade: bool = True) -> Engine:
    """Return an engine for a sound database. Without `upgrade`, an older one stays as it is.

    Raises `StoreUnavailableError` if waiting may help, and otherwise `SetupError`.
    """
    url = parse_url(text)
    engine = make_engine(url)
    try:
        with explained(url):
            if file := sqlite_file(url):
                _inspect_file(file, url)
            current = _migrate(engine, upgrade)
        if current:
            _try_writing(engine)
    except Exception:
        engine.dispose()
        raise
    return engine


@contextmanager
def explained(url: URL) -> Generator[None]:
    """Turn a failure to use the database into its cause and its cure."""
    try:
        yield
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise _corrupt(url) from None
        problem = f"Cannot use the database {describe(url)}: {str(cause).splitlines()[0]}."
        if sqlite_file(url):
            passing = code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL)
        else:
            passing = isinstance(error, OperationalError) and not _REFUSED_LOGIN.search(str(cause))
        if passing:
            raise StoreUnavailableError(problem) from None
        raise SetupError(
            f"{problem} Point DATABASE_URL at one that the bot may write to."
        ) from None


def _inspect_file(file: Path, url: URL) -> None:
    """Refuse a bad file before anything opens it for writing."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.exists():
        with read_only_engine(file).connect() as connection:
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise _corrupt(url)
            _version(connection, url)


def _migrate(engine: Engine, upgrade: bool) -> bool:
    """Return whether the schema is now the newest."""
    newest = versions.known_versions()[0]
    with transaction(engine, write=False) as connection:
        version = _version(connection, engine.url)
    if version == newest or (version and not upgrade):
        return version == newest
    with transaction(engine, write=True) as connection:
        exclude_other_processes(connection)
        if _version(connection, engine.url) != newest:  # another process may have been first
            versions.migrate(connection)
            log.info("Migrated the database %s to version %s.", describe(engine.url), newest)
    return True


def _try_writing(engine: Engine) -> None:
    """Find a read-only file or a missing table now. A lock will pass, so it is no obstacle."""
    with (
        suppress(StoreUnavailableError),
        explained(engine.url),
        transaction(engine, write=True) as connection,
    ):
        for table in metadata.sorted_tables:
            connection.execute(table.delete().where(false()))


def _version(connection: Connection, url: URL) -> str | None:
    version = versions.stored_version(connection)
    if version not in (None, *versions.known_versions()):
        raise SetupError(
            f"The database {describe(url)} is from a newer release of Cardbot, and has been left "
            "untouched. Upgrade Cardbot, or restore a backup that this release made."
        )
    return version


def _corrupt(url: URL) -> SetupError:
    return SetupError(
        f"The database {describe(url)} is corrupt, and has been left untouched. "
        "Restore a backup, or move the file away to start empty."
    )
