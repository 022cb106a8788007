"""`cardbot restore`."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from cardbot.config.database_urls import parse_url, sqlite_file
from cardbot.config.sharding import Shards
from cardbot.errors import RivalError, SetupError
from cardbot.storage.engines import read_only_engine
from cardbot.storage.erasure_log import erase_again
from cardbot.storage.files import ENDINGS, give_to_owner, make_private, sync_folder
from cardbot.storage.shard_locks import lock_shards
from cardbot.storage.snapshots import cause_of, restore_copies, snapshot
from cardbot.storage.soundness import (
    CorruptError,
    ForeignError,
    TooNewError,
    check_copy,
    check_file,
)


class Restored(NamedTuple):
    aside: Path | None
    """Where the database that was replaced went, if there was one."""
    erased: int
    """How many players in the backup had since erased their data, and were erased again."""


def restore(url_text: str, backup: Path) -> Restored:
    """Make a copy of `backup` the database, or raise `SetupError`, having changed nothing."""
    file = sqlite_file(parse_url(url_text))
    if file is None:
        raise SetupError("This command restores SQLite. For PostgreSQL, use pg_restore.")
    try:
        source = _reader(backup, file)
        check_file(source)  # or copying it could hide the damage
        with ExitStack() as stack:
            stack.callback(lock_shards(url_text, Shards()).release)
            make_private(file)
            staged = Path(stack.enter_context(TemporaryDirectory(dir=file.parent)), "staged")
            snapshot(source, staged, check_copy)
            erased = erase_again(staged, file)
            give_to_owner(staged, file)
            return Restored(_replace(file, staged), erased)
    except RivalError:
        raise _refusal(backup, "the bot is running. Stop it first") from None
    except CorruptError as error:
        raise _refusal(backup, f"it is {error}. Try an older backup") from None
    except TooNewError as error:
        raise _refusal(backup, f"it is {error}. Upgrade first") from None
    except ForeignError as error:
        raise _refusal(backup, f"it is {error}") from None
    except (OSError, DBAPIError) as error:
        raise _refusal(backup, cause_of(error)) from None


def _reader(backup: Path, database: Path) -> Engine:
    if backup.is_dir():
        raise _refusal(backup, "it is a folder. Name one of the files in it")
    backup.open("rb").close()  # SQLite would not say why it cannot open a file
    if database.exists() and backup.samefile(database):
        raise _refusal(backup, "it is the bot's present database. Name a backup")
    # Even a reader makes the -wal and -shm files, unless it is told that nothing is writing.
    file = backup.resolve()
    return read_only_engine(file, immutable=not Path(f"{file}-wal").exists())


def _replace(file: Path, staged: Path) -> Path | None:
    aside = restore_copies(file).new()
    with ExitStack() as undo:
        for ending in ENDINGS:
            if (part := Path(f"{file}{ending}")).exists():
                undo.callback(part.rename(f"{aside}{ending}").rename, part)
        staged.rename(file)
        undo.pop_all()
    sync_folder(file.parent)
    return aside if aside.exists() else None


def _refusal(backup: Path, reason: str) -> SetupError:
    return SetupError(f"Cannot restore {backup}: {reason}. Nothing has changed.")
