"""`cardbot backup`."""

from pathlib import Path

from sqlalchemy.exc import DBAPIError

from cardbot.config.database_urls import parse_url, sqlite_file
from cardbot.errors import SetupError
from cardbot.storage.engines import read_only_engine
from cardbot.storage.files import give_to_owner, make_folder
from cardbot.storage.opening import require_existing
from cardbot.storage.snapshots import DatedFiles, cause_of, snapshot
from cardbot.storage.soundness import UnsoundError, check_copy


def back_up(url_text: str, destination: Path) -> None:
    """Copy the SQLite database to a new file."""
    file = _database_file(url_text)
    try:
        if destination.exists():
            raise SetupError(f"{destination} already exists. Name a new file.")
        make_folder(destination.parent)
        _save(file, destination)
    except (OSError, DBAPIError) as error:
        raise SetupError(f"Cannot back up {file} to {destination}: {cause_of(error)}.") from None


def back_up_into(url_text: str, folder: Path, keep: int | None = None) -> tuple[Path, list[Path]]:
    """Add a dated backup to `folder`, and only once it is checked remove the oldest beyond `keep`.

    Return the new file, and those removed.
    """
    file = _database_file(url_text)
    backups = DatedFiles(folder, f"{file.stem}-backup")
    try:
        make_folder(folder)
        new = backups.new()
        _save(file, new)
    except (OSError, DBAPIError) as error:
        raise SetupError(f"Cannot back up {file} to {folder}: {cause_of(error)}.") from None
    if keep is None:
        return new, []
    try:
        # The new one stays whatever its date, because the machine's clock may be behind.
        surplus = [backup for backup in backups.existing() if backup != new][keep - 1 :]
        for backup in surplus:
            backup.unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(
            f"Backed up to {new}, but cannot remove older backups: {cause_of(error)}."
        ) from None
    return new, surplus


def _save(file: Path, destination: Path) -> None:
    try:
        snapshot(read_only_engine(file), destination, check_copy)
    except UnsoundError as error:
        raise SetupError(
            f"Cannot back up {file}: it is {error}, so the copy could not be restored. "
            "No backup was made, and none was removed."
        ) from None
    if destination.parent.stat().st_uid == file.stat().st_uid:
        give_to_owner(destination, file)


def _database_file(url_text: str) -> Path:
    url = parse_url(url_text)
    file = sqlite_file(url)
    if file is None:
        raise SetupError("This command backs up SQLite. For PostgreSQL, use pg_dump.")
    require_existing(url)
    return file
