"""Opening the database at start: create it, migrate it, or say why it cannot be used."""

import logging
import os
import re
import sqlite3
from collections.abc import Generator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, false
from sqlalchemy.exc import DBAPIError, OperationalError

from cardbot.config.database_urls import describe, parse_url, sqlite_file
from cardbot.errors import SetupError, StoreUnavailableError
from cardbot.storage import versions
from cardbot.storage.engines import (
    disk_may_be_full,
    exclude_other_processes,
    make_engine,
    may_create_tables,
    read_only_engine,
    sqlite_code,
    transaction,
)
from cardbot.storage.files import PRIVATE_FILE, copy_owner, make_folder, make_private
from cardbot.storage.schema import metadata
from cardbot.storage.snapshots import copy_before_migration
from cardbot.storage.soundness import (
    CorruptError,
    ForeignError,
    TooNewError,
    check_file,
    checked_version,
)

log = logging.getLogger(__name__)

# psycopg gives a refused login no error code, so its words are all there is to go by.
_REFUSED_LOGIN = re.compile(
    "authentication failed|no password|does not exist|pg_hba|permission denied"
)
_IF_CORRUPT = "Restore a backup, or move the file away to start empty."
_IF_NOT_NEW = (
    "If the bot has run before, its data is elsewhere or was lost: check DATABASE_URL, the "
    "working folder, and that the disk persists."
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
                make_folder(file.parent)
                if file.exists():
                    check_file(read_only_engine(file))  # before anything opens it for writing
                else:
                    file.touch(PRIVATE_FILE)  # SQLite gives its other files the same mode and owner
                    copy_owner(file.parent, file)
                make_private(file)
            _migrate(engine)
        _try_writing(engine)
    except Exception:
        engine.dispose()
        raise
    return engine


def examine_database(text: str) -> str:
    """Report on the database, or raise as `open_database` would, creating and changing nothing."""
    url = parse_url(text)
    with explained(url):
        file = sqlite_file(url)
        version = _examine_file(file) if file else _examine_server(url)
    if version is None:
        return (
            f"new. The bot will create an empty one when it starts: {describe(url)}. {_IF_NOT_NEW}"
        )
    if version != versions.known_versions()[0]:
        return f"ok, {describe(url)}, which the bot will migrate when it starts"
    return f"ok, {describe(url)}"


def require_existing(url: URL) -> None:
    """Raise `SetupError` unless the bot has already made a database at `url`."""
    with look_into(url):
        pass


@contextmanager
def look_into(url: URL) -> Generator[Connection]:
    """Connect to a database that the bot has made, creating and migrating nothing."""
    missing = f"There is no Cardbot database at {describe(url)}. Check the URL and the folder."
    with explained(url), ExitStack() as stack:
        file = sqlite_file(url)
        if file and not file.is_file():
            raise SetupError(missing)
        engine = _reader_of(file) if file else make_engine(url)
        stack.callback(engine.dispose)
        connection = stack.enter_context(engine.connect())
        if checked_version(connection) is None:
            raise SetupError(missing)
        yield connection


@contextmanager
def explained(url: URL) -> Generator[None]:
    """Turn a failure to use the database into its cause and its cure."""
    try:
        yield
    except CorruptError as error:
        raise _untouched(url, str(error), _IF_CORRUPT) from None
    except ForeignError as error:
        raise _untouched(url, str(error), "Give Cardbot a database of its own.") from None
    except TooNewError as error:
        cure = "Upgrade Cardbot, or restore a backup that this release made."
        raise _untouched(url, str(error), cure) from None
    except (OSError, DBAPIError) as error:
        cause, code = error.orig if isinstance(error, DBAPIError) else error, sqlite_code(error)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise _untouched(url, "corrupt", _IF_CORRUPT) from None
        problem = f"Cannot use the database {describe(url)}: {str(cause).splitlines()[0]}."
        if disk_may_be_full(error):
            raise StoreUnavailableError(f"{problem} The disk may be full.") from None
        if sqlite_file(url):
            passing = code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
        else:
            passing = isinstance(error, OperationalError) and not _REFUSED_LOGIN.search(str(cause))
        if passing:
            raise StoreUnavailableError(problem) from None
        raise SetupError(
            f"{problem} Point DATABASE_URL at one that the bot may write to."
        ) from None


def _examine_file(file: Path) -> str | None:
    folder = next(parent for parent in file.parents if parent.exists())
    if not folder.is_dir():
        raise OSError(f"{folder} is not a folder")
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError(f"{path} is read-only")
    if not file.exists():
        return None
    return check_file(_reader_of(file))


def _reader_of(file: Path) -> Engine:
    # Even a reader makes the -wal and -shm files, unless it is told that nothing is writing.
    idle = not Path(f"{file}-wal").exists()
    return read_only_engine(file, immutable=idle)


def _examine_server(url: URL) -> str | None:
    engine = make_engine(url)
    try:
        with transaction(engine, write=False) as connection:
            version = checked_version(connection)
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
        if checked_version(connection) == newest:
            return
    with transaction(engine, write=True) as connection:
        exclude_other_processes(connection)
        version = checked_version(connection)
        if version == newest:  # another process was first
            return
        if version is None:
            versions.create(connection)
        else:
            if file := sqlite_file(engine.url):
                copy_before_migration(file)  # under the write lock, so the copy misses nothing
            versions.migrate(connection)
    if version:
        log.info("Migrated the database %s to version %s.", name, newest)
    else:
        log.warning("Created a new, empty database: %s. %s", name, _IF_NOT_NEW)


def _try_writing(engine: Engine) -> None:
    """Find a read-only file or a missing table now. A lock will pass, so it is no obstacle."""
    with (
        suppress(StoreUnavailableError),
        explained(engine.url),
        transaction(engine, write=True) as connection,
    ):
        for table in metadata.sorted_tables:
            connection.execute(table.delete().where(false()))


def _untouched(url: URL, state: str, cure: str) -> SetupError:
    return SetupError(
        f"The database {describe(url)} is {state}, and has been left untouched. {cure}"
    )
