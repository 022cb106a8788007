"""Whole copies of a SQLite file, and names for them that say when they were made."""

import filecmp
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from cardbot.clock import now
from cardbot.errors import SetupError, StoreUnavailableError
from cardbot.storage.engines import disk_may_be_full, read_only_engine
from cardbot.storage.files import ENDINGS, PRIVATE_FILE, give_to_owner, sync_folder

log = logging.getLogger(__name__)

# A copy still holds the players who have since erased their data.
COPY_LIFE = timedelta(days=30)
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


def snapshot(
    source: Engine, destination: Path, check: Callable[[Path], None] | None = None
) -> None:
    """Copy a SQLite database as it is at one moment, whether or not a bot is writing to it."""
    # Renamed into place, so that a copy that fails leaves no file to be mistaken for one.
    with TemporaryDirectory(dir=destination.parent) as folder:
        partial = Path(folder, "partial")
        with source.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
        partial.chmod(PRIVATE_FILE)
        if check:
            check(partial)
        with partial.open("r+b") as stream:
            os.fsync(stream.fileno())  # older releases of SQLite leave that to the caller
        partial.rename(destination)
    sync_folder(destination.parent)


def cause_of(error: OSError | DBAPIError) -> str:
    """Say why a file could not be copied, without the SQL or the temporary names."""
    return str(error.orig if isinstance(error, DBAPIError) else error.strerror or error)


def copy_before_migration(file: Path) -> None:
    """Save a copy beside `file`, or raise as `open_database` does."""
    copies = _migration_copies(file)
    try:
        copy = copies.new()
        snapshot(read_only_engine(file), copy)
        give_to_owner(copy, file)
        # A migration that fails at every restart must not fill the disk with the same copy.
        for earlier in copies.existing():
            if earlier != copy and filecmp.cmp(earlier, copy, shallow=False):
                earlier.unlink()
    except (OSError, DBAPIError) as error:
        problem = (
            f"The database {file} has not been migrated, because a copy of it could not be saved "
            f"first: {cause_of(error)}."
        )
        if disk_may_be_full(error):
            raise StoreUnavailableError(f"{problem} The disk may be full.") from None
        raise SetupError(f"{problem} Make sure that the bot may write to {file.parent}.") from None
    log.info(
        "Saved the database as %s before migrating it. That copy is removed after %d days.",
        copy,
        COPY_LIFE.days,
    )


def remove_old_copies(file: Path) -> None:
    """Remove what a migration or a restore set aside, once its time is up."""
    try:
        for copy, made in (
            _migration_copies(file).existing() | restore_copies(file).existing()
        ).items():
            if now() >= (made + COPY_LIFE).timestamp():
                for ending in reversed(ENDINGS):
                    # Another process may have been first.
                    Path(f"{copy}{ending}").unlink(missing_ok=True)
                log.info("Removed %s, which was over %d days old.", copy, COPY_LIFE.days)
    except OSError as error:
        log.warning("Could not remove an old copy of the database: %s", error)


def restore_copies(file: Path) -> DatedFiles:
    return DatedFiles(file.parent, f"{file.stem}-before-restore")


def _migration_copies(file: Path) -> DatedFiles:
    return DatedFiles(file.parent, f"{file.stem}-before-migration")
