"""`!forgetme` and a game's leaderboard, on a SQLite file of 225 MB."""

import asyncio
import statistics
import time
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path
from random import Random

from sqlalchemy import Engine

from benchmarks.figures import Row, figure, together
from benchmarks.processes import new_home, running
from cardbot.storage import bookkeeping, game_records
from cardbot.storage.engines import transaction
from cardbot.storage.opening import open_database
from cardbot.storage.store import Store
from tests.wire.loopback import Discord, controls_in, until
from tests.wire.payloads import ALICE, BOB, guild_id

_PLAYERS, _BYTES = 500_000, 225_000_000
_SERVER, _GAME = guild_id(0), "eights"
_ACTIONS, _GAP_SECONDS = 30, 0.1
_LULL_SECONDS = 21


async def measure_database() -> list[Row]:
    with new_home() as home:
        file = home / "data" / "cardbot.db"
        url = f"sqlite:///{file}"
        engine = open_database(url)
        _fill(engine, file)
        with closing(Store(engine)) as store:
            title = "A game's leaderboard, and the place of the last of 500,000 players"
            rows = [figure(title, await _rank(store), " ms", at_most=100)]
        rows.append(await _forget_during_play(home))
        with closing(Store(open_database(url))) as store:
            rows.append(await _rebuild(store, Path(f"{file}-wal")))
        copies = sum(f.read_bytes().count(ALICE.to_bytes(8)) for f in file.parent.iterdir())
    return [*rows, figure("Copies of the erased ID in the files after it", copies, at_most=0)]


def _fill(engine: Engine, file: Path) -> None:
    """Give every player a record at one game, and then at War in server after server."""
    rng = Random(1)
    players = sorted([ALICE, *(rng.randrange(10**17, 10**18) for _ in range(_PLAYERS - 2))])
    scores = [(user, rng.randrange(1, 5000)) for user in players] + [(BOB, 0)]
    with transaction(engine, write=True) as connection:
        connection.exec_driver_sql("PRAGMA cache_size = -200000")
        rows = [(_SERVER, _GAME, *score) for score in scores]
        connection.exec_driver_sql("INSERT INTO game_records VALUES (?, ?, ?, 1, 0, 0, ?)", rows)
    server = _SERVER
    while file.stat().st_size < _BYTES:
        with transaction(engine, write=True) as connection:
            rows = [(server, *score) for score in rng.sample(scores, 50_000)]
            insert = "INSERT INTO records VALUES (?, ?, ?, 0, 0, 0, 0, 0, 0, 0)"
            connection.exec_driver_sql(insert, rows)
        server += 1
    engine.dispose()  # and the large cache with it


async def _rank(store: Store) -> float:
    """Bob is last, which is the dearest place to count."""
    _, own = await store.read(game_records.leaders, _SERVER, _GAME, BOB, 10)
    if own is None or own.place != _PLAYERS:
        raise RuntimeError(f"the last player's standing is {own}")
    reads = (store.read(game_records.leaders, _SERVER, _GAME, BOB, 10) for _ in range(15))
    return 1000 * statistics.median([await _seconds(read) for read in reads])


async def _forget_during_play(home: Path) -> Row:
    async with Discord(_ACTIONS + 1) as discord, running(discord, home):
        question = (await discord.ask(ALICE, "!forgetme")).message
        mark, asked = len(discord.calls), dict[int, float]()
        await discord.click(ALICE, question, controls_in(question)[0]["label"])
        for number, channel in enumerate(discord.channels[1 : _ACTIONS + 1], start=1):
            asked[channel] = time.perf_counter()
            await discord.say(BOB + number, channel, "!war")
            await asyncio.sleep(_GAP_SECONDS)
        await until(lambda: len(discord.shown(mark)) > _ACTIONS)
    shown = {int(call.message["channel_id"]): call for call in discord.shown(mark)}
    if "deleted everything" not in shown[int(question["channel_id"])].text:
        raise RuntimeError("the player was not erased")
    refused = sum("not counted" in shown[channel].text for channel in asked)
    longest = max(shown[channel].at - at for channel, at in asked.items())
    return together(
        figure("30 `!war` just after a `!forgetme`: refused", refused, at_most=0),
        figure("longest wait", 1000 * longest, " ms", at_most=1000),
    )


async def _rebuild(store: Store, log: Path) -> Row:
    """Write early in the rebuild that is due, and then just after it can no longer give way."""
    await asyncio.sleep(_LULL_SECONDS)
    scrub = asyncio.create_task(store.scrub())
    await asyncio.sleep(0.3)
    early = await _seconds(store.write(bookkeeping.touch))
    await scrub
    await asyncio.sleep(_LULL_SECONDS)
    whole = asyncio.create_task(_seconds(store.scrub()))
    await until(lambda: log.stat().st_size > 1_000_000)  # the new file is being written back
    late = await _seconds(store.maintain(bookkeeping.touch))  # which is never refused
    return together(
        figure("A rebuild: in all", await whole, " s"),
        figure("wait of a write 0.3 s into it", 1000 * early, " ms", at_most=1000),
        figure("at its last step", late, " s"),
    )


async def _seconds(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began
