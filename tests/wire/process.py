"""A bot as a real process. It can only be pointed at loopback."""

import asyncio
import os
import signal
import sys
import tempfile
from pathlib import Path
from typing import Self

from tests.wire.loopback import Discord, until
from tests.wire.server import TOKEN

BOT = Path(__file__).parents[2] / "bot.py"
_LAUNCHER = Path(__file__).with_name("launch.py")
_INHERITED = ("PATH", "HOME", "LANG", "LD_LIBRARY_PATH", "SYSTEMROOT", "TMPDIR")


def clean_environment(**settings: str) -> dict[str, str]:
    """An environment without the developer's own token, database or proxy. Blanks are left out."""
    inherited = {name: os.environ.get(name, "") for name in _INHERITED}
    return {name: value for name, value in (inherited | settings).items() if value}


class BotProcess:
    """Runs in `home`, so a second process with the same `home` has the same database."""

    def __init__(
        self, discord: Discord, home: Path, *arguments: str, script: Path = BOT, **settings: str
    ) -> None:
        self.discord = discord
        self._home = home
        self._command = [sys.executable, _LAUNCHER, str(discord.port), script, *arguments]
        self._environment = clean_environment(**{"DISCORD_TOKEN": TOKEN, **settings})

    async def start(self) -> Self:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it must outlive the process)
        self._identifies_before = len(self.discord.gateway.identifies)
        self.process = await asyncio.create_subprocess_exec(
            *self._command,
            cwd=self._home,
            env=self._environment,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=self._log,
            stderr=self._log,
        )
        return self

    async def connected(self) -> Self:
        identifies = self.discord.gateway.identifies
        await until(lambda: identifies[self._identifies_before :] or not self.running)
        assert self.running, self.log
        return self

    async def logged(self, text: str) -> None:
        await until(lambda: text in self.log)

    async def exit_code(self) -> int:
        return await asyncio.wait_for(self.process.wait(), 20)

    async def stop(self, how: int = signal.SIGTERM) -> int:
        if self.running:
            self.process.send_signal(how)
        return await self.exit_code()

    async def kill(self) -> None:
        if self.running:
            self.process.kill()
        await self.exit_code()

    @property
    def running(self) -> bool:
        return self.process.returncode is None

    @property
    def log(self) -> str:
        return os.pread(self._log.fileno(), 1 << 24, 0).decode(errors="replace")
