"""Cardbot, a Discord bot that is a server's deck of cards."""

# The bot's own modules are imported where they are used. Loading them takes a second, in which
# a stop signal must already be handled, and the real bot must never load the demo's simulator.
# Each of the computer's workers also imports this file, and should stay small.

import argparse
import io
import logging
import os
import signal
import sys
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, cast

from cardbot.errors import SetupError, StoreUnavailableError
from cardbot.version import version

if TYPE_CHECKING:
    from cardbot.client import Cardbot
    from cardbot.config.settings import Settings
    from cardbot.matches.computer import NewPool
    from cardbot.storage.store import Store
    from cardbot.wording.languages import Languages

__all__ = ["main"]

# `!help` lists the commands in this order.
_COGS = (
    "compare",
    "deal",
    "war",
    "games",
    "blackjack",
    "eights",
    "holdem",
    "hearts",
    "daily",
    "night",
    "tables",
    "deck",
    "tarot",
    "records",
    "privacy",
    "prefix",
    "settings",
    "help",
    "housekeeping",
)


def main() -> int:
    """Run the command line, and return its exit code."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    arguments = _parser().parse_args()
    # Windows pipes default to a code page that has no ✅.
    cast("io.TextIOWrapper", sys.stdout).reconfigure(errors="replace", line_buffering=True)
    try:
        if arguments.run is _verify:  # for players too, who have no settings
            _verify(arguments)
        else:
            arguments.run(arguments, _settings())
    except (SetupError, StoreUnavailableError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        if arguments.run not in (_serve, _demo):  # for those two, stopping is the normal end
            print("Stopped before it had finished.", file=sys.stderr)
            return 130
    except BrokenPipeError:  # the output's reader has had enough, as `head` does
        if arguments.run is _serve:
            raise
        # Or Python would try to flush the rest as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0 if arguments.run is _verify else 141  # a report is printed only once it is proved
    return 0


def create_bot(
    settings: "Settings",
    store: "Store",
    *,
    message_content: bool,
    rng: Random | None = None,
    languages: "Languages | None" = None,
    translates_commands: bool = True,
    new_pool: "NewPool | None" = None,
) -> "Cardbot":
    """Wire up the bot, the same for Discord, the demo and the tests. Internal.

    A simulated Discord has no use for translated slash commands, which need every catalogue.
    """
    from cardbot.client import Cardbot
    from cardbot.matches.computer import process_pool
    from cardbot.wording.languages import Languages

    extensions = [f"cogs.{name}" for name in _COGS]
    return Cardbot(
        settings,
        store,
        extensions,
        message_content=message_content,
        rng=rng,
        languages=languages or Languages(),
        translates_commands=translates_commands,
        new_pool=new_pool or process_pool,
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="With no command, it runs the bot."
    )
    parser.add_argument(
        "--or-demo", action="store_true", help="start the demo if there is no token"
    )
    parser.add_argument("--version", action="version", version=f"Cardbot {version()}")
    parser.set_defaults(run=_serve, browser=False)
    commands = parser.add_subparsers(metavar="command")

    demo = commands.add_parser("demo", help="play with the real bot, without Discord")
    demo.add_argument("--browser", action="store_true", help="play in a browser, with pictures")
    demo.set_defaults(run=_demo)

    check = commands.add_parser("check", help="test the settings, database and Discord application")
    check.set_defaults(run=_check)

    status = commands.add_parser(
        "status", help="say whether the bot is running, and how busy it is"
    )
    status.set_defaults(run=_status)

    health = commands.add_parser("health", help="exit 0 if the bot is connected, and 1 if not")
    health.set_defaults(run=_health)

    backup = commands.add_parser("backup", help="copy the SQLite database, even while it is in use")
    backup.add_argument(
        "destination",
        metavar="FOLDER|FILE",
        help="a folder for a dated backup (end a new one with /), or the name of a new file",
    )
    backup.add_argument(
        "--keep", type=_count, metavar="N", help="keep only the folder's newest N dated backups"
    )
    backup.set_defaults(run=_backup)

    restore = commands.add_parser("restore", help="replace the SQLite database with a backup")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.set_defaults(run=_restore)

    copy = commands.add_parser("copy-data", help="copy everything into an empty database")
    copy.add_argument("from_url", metavar="FROM_URL")
    copy.add_argument("to_url", metavar="TO_URL")
    copy.set_defaults(run=_copy_data)

    verify = commands.add_parser("verify", help="replay a match from its receipt, offline")
    verify.add_argument("file", type=Path, metavar="FILE")
    verify.set_defaults(run=_verify)
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("it takes a whole number, 1 or more")
    return int(text)


def _settings() -> "Settings":
    from cardbot.config.settings import load_settings
    from cardbot.hosting.logs import start_logging

    settings = load_settings(os.environ, Path.cwd())
    start_logging(settings)
    return settings


def _serve(arguments: argparse.Namespace, settings: "Settings") -> None:
    from cardbot.config.settings import no_token
    from cardbot.hosting.running import run
    from cardbot.hosting.signals import run_until_stopped

    log = logging.getLogger("cardbot")
    if settings.discord_token:
        log.info("Cardbot %s is starting.", version())
    for note in settings.notes:
        log.warning(note)
    if arguments.or_demo and settings.discord_token is None:
        print(f"{no_token(Path.cwd())}\nUntil then, here is the demo.\n")
        _demo(arguments, settings)
    else:
        run_until_stopped(run(settings, create_bot))


def _demo(arguments: argparse.Namespace, settings: "Settings") -> None:
    logging.disable(logging.INFO)  # the chat is the output; only trouble is logged
    # On import SimCord makes a client with no intents as a probe, which discord.py warns about.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    logging.getLogger("cardbot.storage.opening").setLevel(logging.ERROR)  # it is meant to be new
    from cardbot.demo import play
    from cardbot.hosting.signals import run_until_stopped

    run_until_stopped(play(settings, create_bot, browser=arguments.browser))


def _check(_: argparse.Namespace, settings: "Settings") -> None:
    import asyncio

    from cardbot.hosting.checkup import check

    logging.disable(logging.INFO)
    asyncio.run(check(settings))


def _status(_: argparse.Namespace, settings: "Settings") -> None:
    from cardbot.hosting.status import status

    print(status(settings))


def _health(_: argparse.Namespace, settings: "Settings") -> None:
    from cardbot.hosting.status import HEALTHY, health

    state = health(settings)
    print(f"Bot: {state}")
    if state != HEALTHY:
        sys.exit(1)


def _backup(arguments: argparse.Namespace, settings: "Settings") -> None:
    from cardbot.storage.backups import back_up, back_up_into

    path = Path(arguments.destination)
    # Unlike `Path.is_dir`, this does not raise for a path that may not be read.
    is_folder = os.path.isdir(path) or arguments.destination.endswith(("/", os.sep))  # noqa: PTH112
    if is_folder or (arguments.keep and not path.suffix):
        path, removed = back_up_into(settings.database_url, path, arguments.keep)
        for old in removed:
            print(f"Removed {old}.")
    elif arguments.keep:
        raise SetupError(f"--keep needs a folder, such as backups/, and {path} names a file.")
    else:
        back_up(settings.database_url, path)
    print(f"Backed up to {path}.")


def _restore(arguments: argparse.Namespace, settings: "Settings") -> None:
    from cardbot.storage.restoring import restore
    from cardbot.storage.snapshots import COPY_LIFE

    aside, erased = restore(settings.database_url, arguments.file)
    print(f"Restored {arguments.file}. You can start the bot.")
    if erased:
        print(f"Players who used !forgetme after that backup, and were erased again: {erased}.")
    if aside:
        print(f"The database that it replaced is now {aside}, for {COPY_LIFE.days} days.")


def _copy_data(arguments: argparse.Namespace, _: "Settings") -> None:
    from cardbot.storage.copying import copy_data, left_behind

    logging.getLogger("cardbot.storage.opening").setLevel(logging.ERROR)  # it is meant to be new
    counts = copy_data(arguments.from_url, arguments.to_url)
    print("Copied rows: " + ", ".join(f"{table} {count}" for table, count in counts.items()))
    print("Set DATABASE_URL to the new database, and start the bot. Once all is well, delete")
    print("what is left of the old one, which !forgetme no longer reaches:")
    for leftover in left_behind(arguments.from_url):
        print(f"  {leftover}")
    if arguments.to_url.startswith("postgres"):
        print("Back up with pg_dump from now on. Take `cardbot backup` out of your crontab, or run")
        print("  systemctl disable --now cardbot-backup.timer")


def _verify(arguments: argparse.Namespace) -> None:
    from cardbot.hosting.verifying import verify_file

    # A cut must not turn into question marks on a terminal that lacks its script.
    cast("io.TextIOWrapper", sys.stdout).reconfigure(errors="backslashreplace")
    print(verify_file(arguments.file))


if __name__ == "__main__":
    sys.exit(main())
