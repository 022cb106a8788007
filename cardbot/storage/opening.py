"""Opening the database at start: create it, migrate it, or say why it cannot be used."""

import logging
import os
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
    may_create_tables,
    read_only_engine,
    transaction,
)
from cardbot.storage.schema import metadata
from cardbot.storage.snapshots import copy_before_migration

log = logging.getLogger(__name__)

# psycopg gives a refused login no error code, so its words are all there is to go by.
_REFUSED_LOGIN = re.compile(
    "authentication failed|no password|does not exist|pg_hba|permission denied"
)


def open_database(text: str) -> Engine:
    """Return an engine for a sound database with the newest schema.

    Raises `StoreUnavailableError` if waiting may help, and otherwise `SetupError`.
    """
    url = parse_url(text)
    engine = make_engine(url)
    try:
        with explained(url):
            if file := sqlite_file(url):
                file.parent.mkdir(parents=True, exist_ok=True)
                if file.exists():
                    _inspect_file(read_only_engine(file), url)
            _migrate(engine)
        _try_writing(engine)
    except Exception:
        engine.dispose()
        raise
    return engine


def examine_database(text: str) -> str:
    """Describe the database, or raise as `open_database` would, creating and changing nothing."""
    url = parse_url(text)
    with explained(url):
        file = sqlite_file(url)
        version = _examine_file(file, url) if file else _examine_server(url)
    if version is None:
        return f"{describe(url)}, which the bot will create when it starts"
    if version != versions.known_versions()[0]:
        return f"{describe(url)}, which the bot will migrate when it starts"
    return describe(url)


def require_existing(url: URL) -> None:
    """Raise `SetupError` unless the bot has already made a database at `url`."""
    file = sqlite_file(url)
    if file is None or file.is_file():
        engine = read_only_engine(file) if file else make_engine(url)
        with explained(url), engine.connect() as connection:
            version = versions.stored_version(connection)
        engine.dispose()
        if version:
            return
    raise SetupError(
        f"There is no Cardbot database at {describe(url)}. Check the URL and the folder."
    )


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


def _inspect_file(reader: Engine, url: URL) -> str | None:
    """Refuse a bad file before anything opens it for writing. Return its version."""
    with reader.connect() as connection:
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise _corrupt(url)
        version = _version(connection, url)
        if version == versions.known_versions()[0]:
            for table in metadata.sorted_tables:
                connection.execute(table.select().where(false()))
        return version


def _examine_file(file: Path, url: URL) -> str | None:
    folder = next(parent for parent in file.parents if parent.exists())
    if not folder.is_dir():
        raise OSError(f"{folder} is not a folder")
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError(f"{path} is read-only")
    if not file.exists():
        return None
    # Even a reader makes the -wal and -shm files, unless it is told that nothing is writing.
    idle = not Path(f"{file}-wal").exists()
    return _inspect_file(read_only_engine(file, immutable=idle), url)


def _examine_server(url: URL) -> str | None:
    engine = make_engine(url)
    try:
        with transaction(engine, write=False) as connection:
            version = _version(connection, url)
            if version is None and not may_create_tables(connection):
                raise OSError("this user may not create tables in it")
        if version == versions.known_versions()[0]:
            _try_writing(engine)
        return version
    finally:
        engine.dispose()


def _migrate(engine: Engine) -> None:
    newest, name = versions.known_versions()[0], describe(engine.url)
    with transaction(engine, write=False) as connection:
        if _version(connection, engine.url) == newest:
            return
    with transaction(engine, write=True) as connection:
        exclude_other_processes(connection)
        version = _version(connection, engine.url)
        if version == newest:  # another process was first
            return
        if version and (file := sqlite_file(engine.url)):
            copy_before_migration(file)  # under the write lock, so the copy misses nothing
        versions.migrate(connection)
    log.info("Migrated the database %s to version %s.", name, newest)
    if version is None:
        log.warning(
            "Created a new, empty database: %s. If the bot has run before, its data is elsewhere "
            "or was lost: check DATABASE_URL, the working folder, and that the disk persists.",
            name,
        )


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
