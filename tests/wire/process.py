"""A bot as a real process. It can only be pointed at loopback."""

import asyncio
import multiprocessing
import os
import signal
import sys
import tempfile
from pathlib import Path
from typing import Self

from cardbot.storage import store
from tests.wire import launch
from tests.wire.loopback import Discord, until
from tests.wire.server import TOKEN

BOT = Path(__file__).parents[2] / "bot.py"
HURRY = 100
_INHERITED = ("PATH", "HOME", "LANG", "LD_LIBRARY_PATH", "SYSTEMROOT", "TMPDIR")
# Most of what a start costs is done once, and processes are forked from the one that did it.
_PRELOADED = ["tests.wire.process", "tests.wire.warm"]


def clean_environment(**settings: str) -> dict[str, str]:
    """An environment without the developer's own token, database or proxy. Blanks are left out."""
    inherited = {name: os.environ.get(name, "") for name in _INHERITED}
    return {name: value for name, value in (inherited | settings).items() if value}


class BotProcess:
    """Runs in `home`, so a second process with the same `home` has the same database.

    A `cold` one starts a new interpreter, so that its memory is all its own. In a `hurried` one,
    every sleep is `HURRY` times shorter.
    """

    def __init__(
        self,
        discord: Discord,
        home: Path,
        *arguments: str,
        script: Path = BOT,
        cold: bool = False,
        hurried: bool = False,
        **settings: str,
    ) -> None:
        self.discord = discord
        self._home, self._cold, self._hurried = home, cold, hurried
        self._command = [str(discord.port), str(script), *arguments]
        self._environment = clean_environment(**{"DISCORD_TOKEN": TOKEN, **settings})

    async def start(self) -> Self:
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115 (it must outlive the process)
        self._identifies_before = len(self.discord.gateway.identifies)
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_PRELOADED)
        self.process = context.Process(
            target=_run,
            args=(self._command, self._home, self._environment, self._log.name),
            kwargs={"cold": self._cold, "hurried": self._hurried},
        )
        self.process.start()
        return self

    async def connected(self) -> Self:
        identifies = self.discord.gateway.identifies
        await until(lambda: identifies[self._identifies_before :] or not self.running)
        assert self.running, self.log
        return self

    async def logged(self, text: str) -> None:
        await until(lambda: text in self.log)

    async def exit_code(self) -> int:
        await until(lambda: not self.running)
        return self.process.exitcode

    async def stop(self, how: int = signal.SIGTERM) -> int:
        if self.running:
            os.kill(self.process.pid, how)
        return await self.exit_code()

    async def kill(self) -> None:
        await self.stop(signal.SIGKILL)

    @property
    def running(self) -> bool:
        return self.process.exitcode is None

    @property
    def log(self) -> str:
        return os.pread(self._log.fileno(), 1 << 24, 0).decode(errors="replace")


def _run(
    command: list[str],
    home: Path,
    environment: dict[str, str],
    log: str,
    *,
    cold: bool,
    hurried: bool,
) -> None:
    os.chdir(home)
    os.environ.clear()
    os.environ.update(environment)
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    if cold:
        os.execv(sys.executable, [sys.executable, launch.__file__, *command])
    store._PATIENCE_SECONDS = 30  # so that a busy machine is not taken for an outage
    if hurried:
        sleep = asyncio.sleep
        asyncio.sleep = lambda seconds, result=None: sleep(seconds / HURRY, result)
    launch.launch(*command)
