"""Making sure that only one process serves each shard of a database.

They are locks that the operating system or PostgreSQL frees when their process dies, so there
is nothing to clean up after a crash. Shards are comparable only under one count, so a process
with another count is a rival too.
"""

import glob
import logging
import os
import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, text
from sqlalchemy.exc import DBAPIError

from cardbot.config.database_urls import describe, parse_url, sqlite_file
from cardbot.config.sharding import MAX_SHARDS, Shards
from cardbot.errors import RivalError
from cardbot.storage.engines import make_engine
from cardbot.storage.files import PRIVATE_FILE, give_to_owner, make_folder
from cardbot.storage.opening import explained

log = logging.getLogger(__name__)

# A file's lock can be tested only by taking it, as `any_are_held` does, so a start waits that out.
_WAIT_SECONDS = 0.5
_ADVISORY_BASE = 0x43420000
_HELD_UNDER_OTHER_KEYS = text(
    "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 "
    "AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) "
    "AND classid::bigint BETWEEN :low AND :high AND classid::bigint <> :key"
).bindparams(low=_ADVISORY_BASE, high=_ADVISORY_BASE + MAX_SHARDS)


class ShardLocks(Protocol):
    def take(self) -> None: ...
    def renew(self) -> None: ...
    def release(self) -> None: ...


def lock_shards(url_text: str, shards: Shards) -> ShardLocks:
    """Raises `RivalError` if another process has any of `shards`."""
    url = parse_url(url_text)
    file = sqlite_file(url)
    locks = _FileLocks(url, file, shards) if file else _AdvisoryLocks(url, shards)
    try:
        with explained(url):
            locks.take()
    except Exception:
        locks.release()
        raise
    return locks


def any_are_held(url: URL, connection: Connection) -> bool:
    """Whether some process is serving a shard of the database that `connection` is to."""
    if file := sqlite_file(url):
        return any(map(_is_locked, _lock_files(file)))
    return bool(connection.scalar(_HELD_UNDER_OTHER_KEYS, {"key": 0}))


def _lock_files(database: Path) -> Iterator[Path]:
    return database.parent.glob(f"{glob.escape(database.name)}.shard-*.lock")


def _is_locked(path: Path) -> bool:
    try:
        with FileLock(path, mode=PRIVATE_FILE, blocking=False):
            return False
    except Timeout:
        return True


def _rival(url: URL, doing: str) -> RivalError:
    return RivalError(
        f"Another copy of Cardbot is already running {doing} on the database {describe(url)}, so "
        "both would answer everything. Stop it first, or give each copy its own SHARD_IDS under "
        "the same SHARD_COUNT."
    )


class _FileLocks:
    def __init__(self, url: URL, file: Path, shards: Shards) -> None:
        self._url, self._file, self._shards = url, file, shards
        self._held: list[tuple[FileLock, os.stat_result]] = []

    def take(self) -> None:
        make_folder(self._file.parent)
        ending = f"-of-{self._shards.count}.lock"
        for shard in self._shards.ids:
            path = Path(f"{self._file}.shard-{shard}{ending}")
            self._held.append((self._lock(path, f"shard {shard}"), path.stat()))
            give_to_owner(path, self._file)
        for path in _lock_files(self._file):
            if not path.name.endswith(ending):
                self._lock(path, "with another SHARD_COUNT").release()

    def renew(self) -> None:
        """Take the locks again if a file was deleted, since another copy could lock a new one."""
        with suppress(OSError):
            if self._held and all(
                os.path.samestat(Path(lock.lock_file).stat(), locked) for lock, locked in self._held
            ):
                return
        self.release()
        try:
            self.take()
        except OSError:
            self.release()  # to try again next time

    def release(self) -> None:
        while self._held:
            lock, _ = self._held.pop()
            lock.release()

    def _lock(self, path: Path, rival_is_running: str) -> FileLock:
        lock = FileLock(path, mode=PRIVATE_FILE, thread_local=False)
        try:
            lock.acquire(_WAIT_SECONDS)
        except Timeout:
            raise _rival(self._url, rival_is_running) from None
        return lock


class _AdvisoryLocks:
    """Holds one connection open. A lock's keys are `_ADVISORY_BASE` plus the count, and a shard."""

    _TAKE = text("SELECT pg_try_advisory_lock(:key, :shard)")
    _END_OWN_STALE_SESSION = text(
        "SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity "
        "WHERE application_name = :name AND pid <> pg_backend_pid()"
    )

    def __init__(self, url: URL, shards: Shards) -> None:
        self._url, self._shards = url, shards
        self._name = f"cardbot-{uuid.uuid4().hex}"
        self._engine = make_engine(url.update_query_dict({"application_name": self._name}))
        self._connection: Connection | None = None

    def take(self) -> None:
        connection = self._connection = self._engine.connect()
        connection.execution_options(isolation_level="AUTOCOMMIT")
        # After a network fault the server may still hold this process's locks.
        connection.execute(self._END_OWN_STALE_SESSION, {"name": self._name})
        key = _ADVISORY_BASE + self._shards.count
        for shard in self._shards.ids:
            if not connection.scalar(self._TAKE, {"key": key, "shard": shard}):
                raise _rival(self._url, f"shard {shard}")
        if connection.scalar(_HELD_UNDER_OTHER_KEYS, {"key": key}):
            raise _rival(self._url, "with another SHARD_COUNT")

    def renew(self) -> None:
        """Take the locks again if their connection was lost, as it is when the server restarts."""
        try:
            if self._connection is None:
                self.take()
                log.info("Claimed this process's shards again.")
            else:
                self._connection.execute(text("SELECT 1"))
        except DBAPIError:
            self.release()

    def release(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(DBAPIError):
                connection.close()
        self._engine.dispose()
