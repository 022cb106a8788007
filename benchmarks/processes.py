"""Running a bot, and reading what it and its child processes use."""

import os
import re
import time
from collections.abc import AsyncGenerator, Generator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.wire.loopback import Discord
from tests.wire.process import BOT, BotProcess

PLAIN = Path(__file__).with_name("plain_bot.py")
UNPACED = Path(__file__).with_name("unpaced_bot.py")
WATCHED = Path(__file__).with_name("watched_bot.py")
MAX_STALL_MS = 50


@contextmanager
def new_home() -> Generator[Path]:
    with TemporaryDirectory() as home:
        yield Path(home)


@asynccontextmanager
async def running(
    discord: Discord, home: Path, script: Path = BOT, **settings: str
) -> AsyncGenerator[BotProcess]:
    bot = await BotProcess(discord, home, script=script, cold=True, **settings).start()
    try:
        await bot.connected()
        await bot.logged("Ready")
        yield bot
    finally:
        await bot.stop()


def descendants(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for each in lists for child in each.read_text().split()]
    return children + [below for child in children for below in descendants(child)]


def cpu_seconds(pid: int) -> float:
    """The CPU time of a process and its descendants."""
    # This is how Linux numbers the clock of another process.
    return sum(time.clock_gettime(~each << 3 | 2) for each in (pid, *descendants(pid)))


def resident_megabytes(pid: int) -> float:
    """The RSS of one process, which counts in full the pages that it shares."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def longest_stall(bot: BotProcess, since: int) -> float:
    """In milliseconds, for a `WATCHED` bot, since its log was that long."""
    return max(map(float, re.findall(r"stall (\S+)", bot.log[since:])), default=0)
