"""The computer thinks in processes of its own, which come and go with the bot."""

import asyncio
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from cardbot.matches.computer import Computer
from cardbot.storage.matches import COMPUTER
from tests.cardbot.matches.deciding import ANN, BEN, CAT, DAN, Sitting
from tests.wire.loopback import until
from tests.wire.payloads import ALICE, BOB


def workers_of(bot):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            parent = (process / "stat").read_text().rpartition(")")[2].split()[1]
            if (
                int(parent) == bot.process.pid
                and b"spawn_main" in (process / "cmdline").read_bytes()
            ):
                found.append(int(process.name))
        except OSError:
            continue
    return found


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


async def test_a_worker_that_dies_costs_no_move_and_none_outlives_the_bot(
    discord, connect, require
):
    require(Path("/proc/self/stat").exists(), "Linux")
    bot = await connect()
    await bot.logged("Ready")
    assert not workers_of(bot)
    assert "Seal" in (await discord.ask(ALICE, "!hearts hard")).text
    for pid in workers_of(bot):
        os.kill(pid, signal.SIGKILL)
    assert "Seal" in (await discord.ask(BOB, "!hearts hard")).text
    assert "workers died" in bot.log
    workers = workers_of(bot)
    await bot.kill()
    await until(lambda: workers and all(map(has_ended, workers)))


async def test_a_cheap_move_does_not_wait_for_a_search():
    searching = threading.Event()

    def busy_pool():
        pool = ThreadPoolExecutor(1)
        pool.submit(searching.wait)
        return pool

    def computers_turn(game, people):
        table = Sitting(game, people).table
        return replace(table, seats=tuple(COMPUTER for _ in people))

    computer = Computer(busy_pool)
    search = asyncio.create_task(computer.next_move(computers_turn("hearts", (ANN, BEN, CAT, DAN))))
    try:
        await asyncio.sleep(0)
        assert await computer.next_move(computers_turn("eights", (ANN, BEN)))
        assert not search.done()
    finally:
        searching.set()
    assert (await search).move.startswith("pass ")
