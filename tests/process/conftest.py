import os

import pytest

from tests.wire.loopback import Discord
from tests.wire.process import BotProcess


@pytest.fixture
async def discord():
    async with Discord(guilds=2) as server:
        yield server


@pytest.fixture
async def launch(discord, tmp_path):
    """Starts bot processes in one folder, and kills those that are left."""
    if os.name != "posix":
        pytest.skip("needs POSIX signals")
    processes = []

    async def launch(*arguments, **settings):
        processes.append(await BotProcess(discord, tmp_path, *arguments, **settings).start())
        return processes[-1]

    yield launch
    for process in processes:
        await process.kill()


@pytest.fixture
def connect(launch):
    async def connect(**settings):
        return await (await launch(**settings)).connected()

    return connect
