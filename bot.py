"""Cardbot, a Discord bot that is a server's deck of cards."""

import argparse
import io
import logging
import os
import sys
from pathlib import Path
from random import Random
from typing import cast

import discord

from cardbot.checkup import check
from cardbot.client import Cardbot
from cardbot.errors import SetupError, StoreUnavailableError
from cardbot.logs import start_logging
from cardbot.running import run
from cardbot.settings import NO_TOKEN, Settings, load_settings
from cardbot.signals import run_until_stopped
from cardbot.storage.copying import back_up, copy_data
from cardbot.storage.store import Store

__all__ = ["main"]

# `!help` lists the commands in this order.
_EXTENSIONS = (
    "cogs.compare",
    "cogs.deal",
    "cogs.war",
    "cogs.deck",
    "cogs.records",
    "cogs.privacy",
    "cogs.prefix",
    "cogs.help",
    "cogs.answers",
    "cogs.housekeeping",
)


def create_bot(
    settings: Settings, store: Store, *, message_content: bool, rng: Random | None = None
) -> Cardbot:
    """Wire up the bot, the same for Discord, the demo and the tests. Internal."""
    return Cardbot(settings, store, _EXTENSIONS, message_content=message_content, rng=rng)


def main() -> int:
    """Run the command line. Return 0, or 2 if the host has something to put right."""
    arguments = _parser().parse_args()
    # Windows pipes default to a code page that has no ✅.
    cast("io.TextIOWrapper", sys.stdout).reconfigure(errors="replace", line_buffering=True)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        _dispatch(arguments, load_settings(os.environ, Path.cwd()))
    except (SetupError, StoreUnavailableError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="With no command, it runs the bot."
    )
    parser.add_argument(
        "--or-demo", action="store_true", help="start the demo if there is no token"
    )
    commands = parser.add_subparsers(dest="command", metavar="command")
    demo = commands.add_parser("demo", help="play with the real bot, without Discord")
    demo.add_argument("--browser", action="store_true", help="play in a browser, with pictures")
    commands.add_parser("check", help="test the settings, database, token and intent")
    backup = commands.add_parser("backup", help="copy the SQLite database, even while it is in use")
    backup.add_argument("file", type=Path, metavar="FILE")
    copy = commands.add_parser("copy-data", help="copy everything into an empty database")
    copy.add_argument("from_url", metavar="FROM_URL")
    copy.add_argument("to_url", metavar="TO_URL")
    return parser


def _dispatch(arguments: argparse.Namespace, settings: Settings) -> None:
    if arguments.command == "check":
        run_until_stopped(check(settings))
        return
    start_logging(settings)
    for note in settings.notes:
        logging.getLogger("cardbot").warning(note)
    if arguments.command == "backup":
        back_up(settings.database_url, arguments.file)
        print(f"Backed up to {arguments.file}.")
    elif arguments.command == "copy-data":
        counts = copy_data(arguments.from_url, arguments.to_url)
        print("Copied rows: " + ", ".join(f"{table} {count}" for table, count in counts.items()))
    elif arguments.command == "demo":
        _demo(settings, browser=arguments.browser)
    elif arguments.or_demo and settings.discord_token is None:
        print(f"{NO_TOKEN}\nUntil then, here is the demo.\n")
        _demo(settings, browser=False)
    else:
        run_until_stopped(run(settings, create_bot), fast_loop=True)


def _demo(settings: Settings, *, browser: bool) -> None:
    logging.disable(logging.INFO)  # the chat is the output; only trouble is logged
    # On import SimCord makes a client with no intents as a probe, which discord.py warns about.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    from cardbot.demo import play  # here, so that the real bot never loads the simulator

    run_until_stopped(play(settings, create_bot, browser=browser))


if __name__ == "__main__":
    sys.exit(main())
