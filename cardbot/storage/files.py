"""The files round a SQLite database: which they are, who owns them and who may read them."""

import os
import re
import stat
import sys
from contextlib import suppress
from pathlib import Path

# After a crash, part of a database is in the files beside it that have these endings.
ENDINGS = ("", "-wal", "-shm", "-journal")
PRIVATE_FILE, _PRIVATE_FOLDER = 0o600, 0o700


def files_of(database: Path) -> list[Path]:
    """Return the database, and all that Cardbot has put beside it."""
    name, stem = re.escape(database.name), re.escape(database.stem)
    ours = re.compile(
        rf"({name}|{stem}-(backup|before-migration|before-restore)-[\dTZ-]+\.db)"
        rf"({'|'.join(ENDINGS)})|{name}\.(erased|shard-.*\.lock)"
    )
    return sorted(file for file in database.parent.iterdir() if ours.fullmatch(file.name))


def make_folder(folder: Path) -> None:
    """Make whichever of `folder` and its parents are missing, private."""
    for part in (*reversed(folder.parents), folder):
        if not part.exists():
            part.mkdir(_PRIVATE_FOLDER, exist_ok=True)
            copy_owner(part.parent, part)


def make_private(database: Path) -> None:
    """Close the database's files to other accounts, and its folder if that is Cardbot's own."""
    files = files_of(database)
    for path in (*files, database.parent) if _is_own_folder(database.parent, files) else files:
        with suppress(OSError):  # it has just gone, is somebody else's, or its disk has no modes
            path.chmod(path.stat().st_mode & stat.S_IRWXU)


def _is_own_folder(folder: Path, files: list[Path]) -> bool:
    status = folder.stat()
    with suppress(OSError):
        return (
            {*folder.iterdir()} <= {*files, folder / "backups"}
            and all(file.stat().st_uid == status.st_uid for file in files)
            and not status.st_mode & stat.S_ISVTX  # as /tmp is, for everyone's use
            and folder != Path.cwd()
        )
    return False


def give_to_owner(path: Path, database: Path) -> None:
    """Let the bot use a file that root has made for it."""
    copy_owner(database if database.exists() else database.parent, path)


def sync_folder(folder: Path) -> None:
    """Make a rename survive a power cut, where the system has a way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def copy_owner(model: Path, path: Path) -> None:
    """Give `path` the owner of `model`, if this is root."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = model.stat()
        with suppress(PermissionError):  # some disks have no owners
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
