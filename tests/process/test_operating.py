import sqlite3
from contextlib import closing

import pytest

from tests.reading import rounds_in
from tests.wire.loopback import until
from tests.wire.payloads import ALICE, BOB


async def test_a_second_copy_exits_and_says_why(discord, connect, launch):
    await connect()
    second = await launch()
    assert await second.exit_code() == 2
    assert "Another copy of Cardbot is already running shard 0" in second.log
    assert discord.gateway.identifies == [0]


async def test_status_and_health_follow_the_bot_without_a_token(discord, connect, launch, tmp_path):
    async def run(command):
        process = await launch(command, DISCORD_TOKEN="")
        return await process.exit_code(), process.log

    def has_beaten():
        with closing(sqlite3.connect(tmp_path / "data" / "cardbot.db")) as database:
            return database.execute("SELECT 1 FROM bookkeeping WHERE name LIKE 'heart%'").fetchall()

    bot = await connect(hurried=True)
    await until(has_beaten)
    assert await run("health") == (0, "Bot: running, and connected to Discord\n")
    await discord.ask(ALICE, "!war")
    await bot.kill()
    assert await run("health") == (1, "Bot: not running\n")
    code, report = await run("status")
    assert code == 0 and "not running" in report and "Servers that have played: 1" in report


async def test_a_corrupt_database_stops_the_start(launch, tmp_path):
    (tmp_path / "bad.db").write_text("my shopping list\n" * 50)
    bot = await launch(DATABASE_URL="sqlite:///bad.db")
    assert await bot.exit_code() == 2
    assert "bad.db is corrupt" in bot.log and "Traceback" not in bot.log


@pytest.mark.parametrize("away", ["stopped", "disconnected"])
async def test_a_removal_while_the_bot_was_away_is_noticed(discord, connect, tmp_path, away):
    def left():
        with closing(sqlite3.connect(tmp_path / "data" / "cardbot.db")) as database:
            return dict(database.execute("SELECT server_id, left_at IS NOT NULL FROM servers"))

    bot = await connect(hurried=away == "disconnected")
    await until(left)
    (kept, _), (gone, _) = (
        discord.places[discord.channels[0]],
        discord.places.pop(discord.channels[1]),
    )
    if away == "stopped":
        await bot.stop()
        await connect()
    else:
        await discord.gateway.end_session()
    await until(lambda: any(left().values()))
    assert left() == {kept: False, gone: True}


async def test_moving_to_postgresql(discord, connect, launch, postgres):
    bot, url = await connect(), postgres.new_database()
    await discord.ask(ALICE, "!war")
    await bot.stop()
    for code in (0, 2):
        assert (
            await (await launch("copy-data", "sqlite:///data/cardbot.db", url)).exit_code() == code
        )
    await connect(DATABASE_URL=url)
    assert rounds_in((await discord.ask(ALICE, "!stats")).text) == 1


async def test_two_processes_on_two_shards(discord, launch, postgres):
    settings = {"DATABASE_URL": postgres.new_database(), "SHARD_COUNT": "2"}
    bots = [await launch(SHARD_IDS=shard, **settings) for shard in "01"]
    await until(lambda: len(discord.gateway.identifies) == 2)
    first, second = discord.gateway.identified_at
    assert second - first > 4  # Discord's rule is five seconds; this leaves room for a slow start
    assert sum("Created a new" in bot.log for bot in bots) == 1
    assert await (await launch(SHARD_IDS="0-1", **settings)).exit_code() == 2

    dealt = [await discord.ask(ALICE, "!deal 5", channel) for channel in discord.channels]
    await until(lambda: all(len(discord.own_reactions(hand.message)) == 2 for hand in dealt))
    for channel in (*discord.channels, discord.dm(BOB)):
        await discord.ask(BOB, "!war", channel)
        assert rounds_in((await discord.ask(BOB, "!stats", channel)).text) == 1

    # Both prompts fall due while shard 0 is off. Only its own is for it to close when it is back.
    for bot in bots:
        await bot.kill()
    with closing(psycopg_connection(settings["DATABASE_URL"])) as database:
        database.execute("UPDATE prompts SET deadline = extract(epoch FROM now())")
        await launch(SHARD_IDS="0", **settings)
        await until(lambda: not discord.own_reactions(dealt[0].message))
        await until(lambda: database.execute("SELECT count(*) FROM prompts").fetchone() == (1,))
    assert len(discord.own_reactions(dealt[1].message)) == 2
    assert [call.kind for call in discord.calls].count("sync") == 1


def psycopg_connection(url):
    import psycopg  # only here, since it needs PostgreSQL's own library

    return psycopg.connect(url, autocommit=True)
