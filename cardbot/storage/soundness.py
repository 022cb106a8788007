"""Whether a database is whole, Cardbot's, and known to this release.

The start, `backup` and `restore` all ask here, so that none accepts what another would refuse.
"""

import sqlite3
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, false, inspect
from sqlalchemy.exc import DBAPIError

from cardbot.storage import versions
from cardbot.storage.engines import file_engine, sqlite_code, transaction
from cardbot.storage.schema import metadata

_TABLES_OF_EVERY_RELEASE = {"bookkeeping", "decks", "prompts", "records"}


class UnsoundError(Exception):
    """The message completes "it is ..."."""


class CorruptError(UnsoundError):
    pass


class ForeignError(UnsoundError):
    def __init__(self) -> None:
        super().__init__("not a Cardbot database")


class TooNewError(UnsoundError):
    def __init__(self) -> None:
        super().__init__("from a newer release of Cardbot")


def checked_version(connection: Connection) -> str | None:
    """Return the schema's version, or `None` if it has yet to be made."""
    tables = set(inspect(connection).get_table_names())
    # Other programs use Alembic too. With just one table missing, it is ours but damaged.
    if "alembic_version" in tables and len(_TABLES_OF_EVERY_RELEASE - tables) > 1:
        raise ForeignError
    version = versions.stored_version(connection)
    if version not in (None, *versions.known_versions()):
        raise TooNewError
    return version


def check_file(reader: Engine) -> str | None:
    """Check every page and index of a SQLite file, changing nothing. Return its version."""
    with _noticing_damage(), reader.connect() as connection:
        if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
            raise CorruptError("corrupt (damaged pages)")
        version = checked_version(connection)
        if version == versions.known_versions()[0]:
            _read_every_table(connection)
        return version


def check_copy(file: Path) -> None:
    """Check that the bot could start on `file`, a copy that nothing else is using.

    Its migration is tried and undone, so that the release which made it can still use it.
    """
    with _noticing_damage(), file_engine(file) as engine:
        if check_file(engine) is None:
            raise ForeignError
        with transaction(engine, write=True) as connection:
            versions.migrate(connection)
            _read_every_table(connection)
            connection.rollback()


def _read_every_table(connection: Connection) -> None:
    for table in metadata.sorted_tables:
        connection.execute(table.select().where(false()))


@contextmanager
def _noticing_damage() -> Generator[None]:
    try:
        yield
    except DBAPIError as error:
        match sqlite_code(error):
            case sqlite3.SQLITE_NOTADB:
                raise CorruptError("corrupt, or not a Cardbot database") from None
            case sqlite3.SQLITE_CORRUPT:
                raise CorruptError("corrupt (damaged pages)") from None
            case sqlite3.SQLITE_ERROR | sqlite3.SQLITE_CONSTRAINT:
                raise CorruptError(f"corrupt (damaged tables: {error.orig})") from None
            case _:
                raise
