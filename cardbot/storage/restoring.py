"""`cardbot restore`."""

import sqlite3
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Engine, false, inspect
from sqlalchemy.exc import DBAPIError

from cardbot.config.database_urls import parse_url, sqlite_file
from cardbot.config.sharding import Shards
from cardbot.errors import RivalError, SetupError
from cardbot.storage import versions
from cardbot.storage.engines import make_engine, read_only_engine, transaction
from cardbot.storage.schema import metadata
from cardbot.storage.shard_locks import lock_shards
from cardbot.storage.snapshots import DatedFiles, cause_of, snapshot

# Other programs use Alembic too, so its version number alone does not show whose a file is.
_TABLES_OF_EVERY_RELEASE = {"alembic_version", "decks", "prompts", "records"}
# After a crash, part of a database is in the files beside it that have these endings.
_ENDINGS = ("", "-wal", "-shm", "-journal")


def restore(url_text: str, backup: Path) -> Path | None:
    """Make a copy of `backup` the database. Return where the present one went, if there was one.

    Raises `SetupError`, having changed nothing.
    """
    file = sqlite_file(parse_url(url_text))
    if file is None:
        raise SetupError("This command restores SQLite. For PostgreSQL, use pg_restore.")
    try:
        source = _checked(backup, file)
        with ExitStack() as stack:
            stack.callback(lock_shards(url_text, Shards()).release)
            staged = Path(stack.enter_context(TemporaryDirectory(dir=file.parent)), "staged")
            snapshot(source, staged)
            _rehearse_start(staged)
            return _replace(file, staged)
    except RivalError:
        raise _refusal(backup, "the bot is running. Stop it first") from None
    except (OSError, DBAPIError) as error:
        raise _refusal(backup, _explain(error)) from None


def _checked(backup: Path, database: Path) -> Engine:
    """Return a reader of `backup`, if that is a sound database which this release knows."""
    if backup.is_dir():
        raise _refusal(backup, "it is a folder. Name one of the files in it")
    backup.open("rb").close()  # SQLite would not say why it cannot open a file
    if database.exists() and backup.samefile(database):
        raise _refusal(backup, "it is the bot's present database. Name a backup")
    # Even a reader makes the -wal and -shm files, unless it is told that nothing is writing.
    file = backup.resolve()
    source = read_only_engine(file, immutable=not Path(f"{file}-wal").exists())
    with source.connect() as connection:
        if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
            raise _refusal(backup, "it is damaged. Try an older backup")
        ours = _TABLES_OF_EVERY_RELEASE.issubset(inspect(connection).get_table_names())
        version = versions.stored_version(connection) if ours else None
    if version is None:
        raise _refusal(backup, "it is not a Cardbot database")
    if version not in versions.known_versions():
        raise _refusal(backup, "it is from a newer release. Upgrade Cardbot first")
    return source


def _rehearse_start(file: Path) -> None:
    """Fail now if the bot could not start on `file`.

    The migration is undone, so that the release which made the backup can still use it.
    """
    engine = make_engine(URL.create("sqlite", database=str(file)))
    try:
        with transaction(engine, write=True) as connection:
            versions.migrate(connection)
            for table in metadata.sorted_tables:
                connection.execute(table.select().where(false()))
            connection.rollback()
    finally:
        engine.dispose()


def _replace(file: Path, staged: Path) -> Path | None:
    aside = DatedFiles(file.parent, f"{file.stem}-before-restore").new()
    with ExitStack() as undo:
        for ending in _ENDINGS:
            if (part := Path(f"{file}{ending}")).exists():
                undo.callback(part.rename(f"{aside}{ending}").rename, part)
        staged.rename(file)
        undo.pop_all()
    return aside if aside.exists() else None


def _explain(error: OSError | DBAPIError) -> str:
    match getattr(getattr(error, "orig", None), "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return "it is not a Cardbot database, or is damaged"
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_ERROR:
            return f"it is damaged ({cause_of(error)}). Try an older backup"
        case _:
            return cause_of(error)


def _refusal(backup: Path, reason: str) -> SetupError:
    return SetupError(f"Cannot restore {backup}: {reason}. Nothing has changed.")
