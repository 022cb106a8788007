"""Who has erased their data, kept beside a SQLite database so that a restore cannot undo it.

The log has a salted digest of each ID, and the time. The database has the time of the last erasure
that it has seen. So has every copy of it, whatever becomes of the copy's name and date.
"""

import hmac
import json
import logging
import os
import re
import secrets
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import JSON, BigInteger, Connection, Text, cast, select

from cardbot.clock import now
from cardbot.config.database_urls import sqlite_file
from cardbot.errors import StoreUnavailableError
from cardbot.storage import bookkeeping, versions
from cardbot.storage.engines import file_engine, transaction
from cardbot.storage.erasing import erase_user
from cardbot.storage.files import PRIVATE_FILE, give_to_owner, sync_folder
from cardbot.storage.matches import StoredMatch
from cardbot.storage.schema import metadata

log = logging.getLogger(__name__)

_LAST_ERASURE = "last_erasure"
_ID = re.compile(r"\d{15,20}")


@dataclass
class _Log:
    salt: str = field(default_factory=lambda: secrets.token_hex(16))
    erased_at: dict[str, int] = field(default_factory=dict[str, int])

    def digest(self, user_id: int) -> str:
        return hmac.digest(self.salt.encode(), str(user_id).encode(), "sha256").hex()

    @property
    def latest(self) -> int:
        return max(self.erased_at.values(), default=0)


def erase_and_record(connection: Connection, user_id: int) -> list[StoredMatch]:
    """`erase_user`, noted in the log before it commits. The write lock guards the log too."""
    unfinished = erase_user(connection, user_id)
    if database := sqlite_file(connection.engine.url):
        try:
            erasures = _read(database)
            # Later than all before it, even if the clock has been put back.
            time = max(int(now()), erasures.latest + 1, _last_erasure(connection) + 1)
            erasures.erased_at[erasures.digest(user_id)] = time
            _write(erasures, database)
        except OSError as error:
            log.warning("Could not record an erasure, so nothing was erased: %s", error)
            raise StoreUnavailableError from error
        bookkeeping.put(connection, _LAST_ERASURE, str(time))
    return unfinished


def erase_again(copy: Path, database: Path) -> int:
    """Erase from `copy` whoever has asked since it was made. Return how many of them it held.

    Only then is it migrated, because erasing needs today's schema.
    """
    erasures = _read(database)
    with file_engine(copy) as engine:
        with transaction(engine, write=True) as connection:
            seen = _last_erasure(connection)
            if erasures.latest <= seen:
                return 0
            versions.migrate(connection)
            due = [
                user_id
                for user_id in sorted(_stored_ids(connection))
                if erasures.erased_at.get(erasures.digest(user_id), 0) > seen
            ]
            if not due:
                connection.rollback()
                return 0
            for user_id in due:
                erase_user(connection, user_id)
            bookkeeping.put(connection, _LAST_ERASURE, str(erasures.latest))
        with engine.connect() as connection:
            connection.exec_driver_sql("VACUUM")  # so that no stray copy of a row stays
    return len(due)


def copy_log(source: Path, target: Path) -> None:
    """Let the backups of one database be restored over another."""
    if _file(source).exists():
        _write(_read(source), target)


def _last_erasure(connection: Connection) -> int:
    return int(bookkeeping.get(connection, _LAST_ERASURE) or 0)


def _stored_ids(connection: Connection) -> set[int]:
    """Return all that could be an ID, in any column, so that a new table cannot be missed."""
    found: set[int] = set()
    for table in metadata.sorted_tables:
        for column in table.columns:
            if isinstance(column.type, BigInteger):
                found.update(connection.scalars(select(column).where(column > 0).distinct()))
            elif isinstance(column.type, Text | JSON):
                for text in connection.scalars(select(cast(column, Text)).distinct()):
                    found.update(map(int, _ID.findall(text or "")))
    return found


def _file(database: Path) -> Path:
    return Path(f"{database}.erased")


def _read(database: Path) -> _Log:
    file = _file(database)
    try:
        return _Log(**json.loads(file.read_bytes()))
    except FileNotFoundError:
        return _Log()
    except (ValueError, TypeError):
        raise OSError(
            f"{file}, the log of erasures, is damaged. Put back a copy of it, or delete it"
        ) from None


def _write(erasures: _Log, database: Path) -> None:
    with TemporaryDirectory(dir=database.parent) as folder:
        partial = Path(folder, "partial")
        partial.touch(PRIVATE_FILE)
        with partial.open("w", encoding="utf-8") as stream:
            json.dump(asdict(erasures), stream)
            stream.flush()
            os.fsync(stream.fileno())
        give_to_owner(partial, database)
        partial.replace(_file(database))
    sync_folder(database.parent)
