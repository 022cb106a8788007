"""Whole copies of a SQLite file, and names for them that say when they were made."""

import filecmp
import logging
import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from cardbot.clock import now
from cardbot.errors import SetupError
from cardbot.storage.engines import read_only_engine

log = logging.getLogger(__name__)

# A copy still holds the players who have since erased their data.
_MIGRATION_COPY_LIFE = timedelta(days=30)
# In UTC, so that names stay in order when the clocks change. Windows allows no colon.
_DATE = "%Y-%m-%dT%H%M%SZ"


@dataclass(frozen=True)
class DatedFiles:
    """The files in `folder` that are named like `<stem>-2027-01-31T040000Z.db`."""

    folder: Path
    stem: str

    def new(self) -> Path:
        """Return an unused name for a file that is made now."""
        moment = datetime.fromtimestamp(now(), UTC)
        while (file := self._named(moment)).exists():
            moment += timedelta(seconds=1)
        return file

    def existing(self) -> dict[Path, datetime]:
        """Return when each file was made, newest first."""
        found: dict[Path, datetime] = {}
        for file in sorted(self.folder.iterdir(), reverse=True):
            with suppress(ValueError):
                moment = datetime.strptime(file.stem.removeprefix(f"{self.stem}-"), _DATE)
                if file == self._named(moment) and file.is_file():
                    found[file] = moment.replace(tzinfo=UTC)
        return found

    def _named(self, moment: datetime) -> Path:
        return self.folder / f"{self.stem}-{moment:{_DATE}}.db"


def snapshot(source: Engine, destination: Path) -> None:
    """Copy a SQLite database as it is at one moment, whether or not a bot is writing to it."""
    # Renamed into place, so that a copy that fails leaves no file to be mistaken for one.
    with TemporaryDirectory(dir=destination.parent) as folder:
        partial = Path(folder, "partial")
        with source.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
        partial.chmod(0o600)
        with partial.open("r+b") as stream:
            os.fsync(stream.fileno())  # older releases of SQLite leave that to the caller
        partial.rename(destination)


def cause_of(error: OSError | DBAPIError) -> str:
    """Say why a file could not be copied, without the SQL or the temporary names."""
    return str(error.orig if isinstance(error, DBAPIError) else error.strerror or error)


def copy_before_migration(file: Path) -> None:
    """Save a copy beside `file`, or raise `SetupError`."""
    copies = _migration_copies(file)
    try:
        copy = copies.new()
        snapshot(read_only_engine(file), copy)
        # A migration that fails at every restart must not fill the disk with the same copy.
        for earlier in copies.existing():
            if earlier != copy and filecmp.cmp(earlier, copy, shallow=False):
                earlier.unlink()
    except (OSError, DBAPIError) as error:
        raise SetupError(
            f"The database {file} has not been migrated, because a copy of it could not be saved "
            f"first: {cause_of(error)}. Make sure that the bot may write to {file.parent}, and "
            "that there is room for the copy."
        ) from None
    log.info(
        "Saved the database as %s before migrating it. That copy is removed after %d days.",
        copy,
        _MIGRATION_COPY_LIFE.days,
    )


def remove_old_migration_copies(file: Path) -> None:
    try:
        for copy, made in _migration_copies(file).existing().items():
            if now() >= (made + _MIGRATION_COPY_LIFE).timestamp():
                copy.unlink(missing_ok=True)  # another process may have been first
                log.info("Removed %s, the copy from before a migration.", copy)
    except OSError as error:
        log.warning("Could not remove an old copy of the database: %s", error)


def _migration_copies(file: Path) -> DatedFiles:
    return DatedFiles(file.parent, f"{file.stem}-before-migration")
