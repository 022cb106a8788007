"""One bot on its own Discord, and the rounds of work that are measured on it."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from benchmarks.processes import (
    UNPACED,
    cpu_seconds,
    descendants,
    new_home,
    resident_megabytes,
    running,
)
from cardcore import DECK
from tests.wire.calls import Call
from tests.wire.loopback import Discord, controls_in, until
from tests.wire.process import BotProcess

GUILDS = 2000
ROUNDS = 10  # of 200 deals each, which leaves 2,000 prompts open

_IN_FLIGHT = 20
# Every action comes from a new user, so that flood limits do not hide its cost.
_users = itertools.count(700_000_000_000_000_000, 2)


class Rig:
    """Each round returns CPU milliseconds per action, and leaves its REST calls in `calls_each`.

    A round needs about 50 ms of CPU or more, or one hiccup decides its figure.
    """

    def __init__(self, discord: Discord, bot: BotProcess) -> None:
        self.discord, self.bot = discord, bot
        self.calls_each = 0.0
        self._channels = itertools.cycle(discord.channels)
        self._prompts: list[tuple[int, Call]] = []
        self._rng = Random(1)

    def keep_to(self, channels: int) -> None:
        self._channels = itertools.cycle(self.discord.channels[:channels])

    def megabytes(self) -> float:
        pid = self.bot.process.pid
        return sum(map(resident_megabytes, [pid, *descendants(pid)]))

    async def chat(self) -> float:
        async def work() -> None:
            for _ in range(1000):
                await self.discord.say(next(_users), next(self._channels), "good game")

        return await self.cost(work(), 1000)

    async def compare(self) -> float:
        def command() -> str:
            return "!compare {} {}".format(*self._rng.sample(DECK, 2)).replace("10", "T")

        return await self.cost(self._ask(command, 100), 100)

    async def war(self) -> float:
        return await self.cost(self._ask(lambda: "!war", 100), 100)

    async def deal(self) -> float:
        async def work() -> None:
            self._prompts += await self._ask(lambda: "!deal 5", 200)

        return await self.cost(work(), 200)

    async def stray_reaction(self) -> float:
        async def work() -> None:
            message = await self.discord.say(next(_users), next(self._channels), "good game")
            for _ in range(1000):
                await self.discord.press(next(_users), message, "👍")

        return await self.cost(work(), 1000)

    async def redeal(self) -> float:
        # With more, the plain bot would not hear the last: it caches only 1,000 messages.
        self._prompts, newest = self._prompts[:-30], self._prompts[-30:]
        return await self.cost(self._answer(newest), 30)

    async def open_blackjack(self, count: int) -> list[tuple[int, Call]]:
        """Deal `count` rounds, and return those that a blackjack has not ended."""
        dealt = await self._ask(lambda: "!blackjack", count)
        return [each for each in dealt if controls_in(each[1].message)[0]["label"] == "Hit"]

    async def blackjack_move(self) -> float:
        tables = await self.open_blackjack(100)
        await self.cost(asyncio.sleep(0), 1)

        async def work() -> None:
            mark = len(self.discord.calls)
            for sent, (player, table) in enumerate(tables):
                await until(lambda sent=sent: mark + sent - len(self.discord.calls) < _IN_FLIGHT)
                await self.discord.click(player, table.message, ("Hit", "Stand")[sent % 2])

        return await self.cost(work(), len(tables))

    async def oldest_answering(self) -> float:
        mark = len(self.discord.calls)
        await self.cost(self._answer(self._prompts[:50]), 50)
        return len(self.discord.shown(mark))

    async def cost(self, work: Awaitable[object], count: int) -> float:
        before, mark = self._cpu_seconds(), len(self.discord.calls)
        await work
        for _ in range(200):  # until the bot is idle again
            spent = self._cpu_seconds()
            await asyncio.sleep(0.04)
            if self._cpu_seconds() - spent < 0.0005:
                break
        self.calls_each = (len(self.discord.calls) - mark) / count
        return (self._cpu_seconds() - before) * 1000 / count

    def _cpu_seconds(self) -> float:
        return cpu_seconds(self.bot.process.pid)

    async def _ask(self, command: Callable[[], str], count: int) -> list[tuple[int, Call]]:
        askers: dict[str, int] = {}
        replies: list[Call] = []
        self.discord.on_call = lambda call: replies.append(call) if call.message else None
        for sent in range(count):
            await until(lambda sent=sent: sent - len(replies) < _IN_FLIGHT)
            channel, user = next(self._channels), next(_users)
            askers[str(channel)] = user
            await self.discord.say(user, channel, command())
        await until(lambda: len(replies) >= count)
        self.discord.on_call = lambda call: None
        if any("not counted" in reply.text for reply in replies):
            raise RuntimeError("a round was not stored, so its cost is not the true one")
        return [(askers[reply.message["channel_id"]], reply) for reply in replies]

    async def _answer(self, prompts: list[tuple[int, Call]]) -> None:
        for owner, prompt in prompts:
            await self.discord.press(owner, prompt.message, "✅")


async def start_rig(stack: AsyncExitStack, script: Path = UNPACED, **settings: str) -> Rig:
    home = stack.enter_context(new_home())
    discord = await stack.enter_async_context(Discord(GUILDS))
    return Rig(discord, await stack.enter_async_context(running(discord, home, script, **settings)))
