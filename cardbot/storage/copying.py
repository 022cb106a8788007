"""`cardbot backup` and `cardbot copy-data`."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, delete, select
from sqlalchemy.exc import DBAPIError

from cardbot.config.database_urls import describe, parse_url, sqlite_file
from cardbot.config.sharding import Shards
from cardbot.errors import RivalError, SetupError
from cardbot.storage.engines import (
    exclude_other_processes,
    make_engine,
    read_only_engine,
    transaction,
)
from cardbot.storage.opening import explained, open_database
from cardbot.storage.schema import bookkeeping, metadata
from cardbot.storage.shard_locks import lock_shards
from cardbot.storage.versions import stored_version

_BATCH = 2000


def back_up(url_text: str, destination: Path) -> None:
    """Copy a SQLite database as it is at one moment, whether or not a bot is writing to it."""
    url = parse_url(url_text)
    file = sqlite_file(url)
    if file is None:
        raise SetupError("This command backs up SQLite. For PostgreSQL, use pg_dump.")
    _require_existing(url)
    if destination.exists():
        raise SetupError(f"{destination} already exists. Name a new file.")
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        # Renamed into place, so that a backup that fails leaves no file to be mistaken for one.
        with TemporaryDirectory(dir=destination.parent) as folder:
            partial = Path(folder, "backup")
            with read_only_engine(file).connect() as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
            partial.chmod(0o600)
            partial.rename(destination)
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        raise SetupError(f"Cannot back up {file} to {destination}: {cause}.") from None


def copy_data(from_text: str, to_text: str) -> dict[str, int]:
    """Copy every row into an empty database, or else none. Return how many each table had."""
    from_url, to_url = _argument("FROM_URL", from_text), _argument("TO_URL", to_text)
    _require_existing(from_url)
    with ExitStack() as stack:
        try:
            stack.callback(lock_shards(from_text, Shards()).release)
        except RivalError:
            raise SetupError(
                "Stop the bot first, or what it writes from now on is left behind."
            ) from None
        source = open_database(from_text)
        stack.callback(source.dispose)
        target = open_database(to_text)
        stack.callback(target.dispose)
        if not sqlite_file(from_url):
            source = source.execution_options(isolation_level="REPEATABLE READ")
        with (
            explained(to_url),
            transaction(source, write=False) as reading,
            transaction(target, write=True) as writing,
        ):
            return _copy_rows(reading, writing)


def _copy_rows(reading: Connection, writing: Connection) -> dict[str, int]:
    exclude_other_processes(writing)
    for table in metadata.sorted_tables:
        if table is not bookkeeping and writing.execute(select(table).limit(1)).first():
            raise SetupError(
                f"The database {describe(writing.engine.url)} already holds data, so nothing was "
                "copied. Copy into an empty one."
            )
    writing.execute(delete(bookkeeping))
    counts = dict.fromkeys(metadata.tables, 0)
    for table in metadata.sorted_tables:
        for rows in reading.execute(select(table)).mappings().partitions(_BATCH):
            writing.execute(table.insert(), [dict(row) for row in rows])
            counts[table.name] += len(rows)
    return counts


def _argument(name: str, text: str) -> URL:
    try:
        return parse_url(text)
    except ValueError as wanted:
        raise SetupError(f"{name} takes {wanted}.") from None


def _require_existing(url: URL) -> None:
    file = sqlite_file(url)
    if file is None or file.is_file():
        engine = read_only_engine(file) if file else make_engine(url)
        with explained(url), engine.connect() as connection:
            version = stored_version(connection)
        engine.dispose()
        if version:
            return
    raise SetupError(
        f"There is no Cardbot database at {describe(url)}. Check the URL and the folder."
    )
