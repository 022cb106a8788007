"""`cardbot copy-data`."""

import glob
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import URL, Connection, delete, select

from cardbot.config.database_urls import describe, parse_url, sqlite_file
from cardbot.config.sharding import Shards
from cardbot.errors import RivalError, SetupError
from cardbot.storage.engines import exclude_other_processes, transaction
from cardbot.storage.erasure_log import copy_log
from cardbot.storage.files import files_of
from cardbot.storage.opening import explained, open_database, require_existing
from cardbot.storage.schema import bookkeeping, metadata
from cardbot.storage.shard_locks import lock_shards

_BATCH = 2000


def copy_data(from_text: str, to_text: str) -> dict[str, int]:
    """Copy every row into an empty database, or else none. Return how many each table had."""
    from_url, to_url = _argument("FROM_URL", from_text), _argument("TO_URL", to_text)
    require_existing(from_url)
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
            counts = _copy_rows(reading, writing)
            if (old := sqlite_file(from_url)) and (new := sqlite_file(to_url)):
                copy_log(old, new)
            return counts


def left_behind(from_text: str) -> list[str]:
    """Name what still holds the data that was copied, where no later erasure reaches it."""
    url = parse_url(from_text)
    file = sqlite_file(url)
    if file is None:
        return [f"the database {describe(url)}", "its dumps"]
    # Where the manual's recipes put them.
    folders = {Path("backups").resolve(), file.parent / "backups"}
    backups = [
        path for folder in folders for path in folder.glob(f"{glob.escape(file.stem)}-backup-*.db")
    ]
    return [*map(str, sorted({*files_of(file), *backups})), "any backups that you keep elsewhere"]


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
