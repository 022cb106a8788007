import asyncio
import re
import sqlite3
import sys
from contextlib import closing

import aiohttp
import pytest

from tests.postgres import free_port
from tests.reading import rounds_in
from tests.wire.loopback import until
from tests.wire.payloads import ALICE, BOB

QUESTION = "Would you like to deal another hand?"


def rounds_shown(discord, channel=None):
    creations = [call for call in discord.shown() if call.text.startswith("A single round")]
    return [call for call in creations if channel in (None, int(call.message["channel_id"]))]


async def health(port):
    async with (
        aiohttp.ClientSession() as session,
        session.get(f"http://127.0.0.1:{port}/healthz") as response,
    ):
        return response.status


async def test_kill_9_in_a_burst_loses_no_result_that_was_shown(discord, connect, tmp_path):
    bot = await connect()
    discord.on_call = lambda _: (
        len(rounds_shown(discord)) == 30 and bot.running and bot.process.kill()
    )
    for player in range(200):
        await discord.say(ALICE + player, discord.channels[player % 2], "!war")
        await asyncio.sleep(0.001)
    await bot.exit_code()
    with closing(sqlite3.connect(tmp_path / "data" / "cardbot.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        stored = {
            f"<@{user}>": wins
            for user, wins in database.execute("SELECT user_id, won FROM records")
        }
    assert 30 <= len(rounds_shown(discord)) < 200
    for call in rounds_shown(discord):
        assert stored[call.text.splitlines()[1].split(":")[0]] == ("You WON!" in call.text)


@pytest.mark.parametrize("failed_attempts", [0, 1])
async def test_a_dropped_gateway_resumes_with_no_lost_or_doubled_reply(
    discord, connect, failed_attempts
):
    await connect()
    discord.gateway.refusals = failed_attempts
    asked = [await discord.say(ALICE, discord.channels[0], "!war")]
    await discord.gateway.drop()
    asked += [await discord.say(ALICE, discord.channels[0], "!war") for _ in range(3)]
    await until(lambda: len(rounds_shown(discord)) >= 4)
    assert rounds_in((await discord.ask(ALICE, "!stats")).text) == 4
    answered = [str(call.body["message_reference"]["message_id"]) for call in rounds_shown(discord)]
    assert sorted(answered) == [message["id"] for message in asked]
    assert discord.gateway.identifies == [0]


@pytest.mark.parametrize(
    ("status", "code"), [(429, 0), (500, 0), (503, 0), (403, 50013), (404, 10008)]
)
async def test_a_failure_of_any_call_leaves_it_serving_and_true(discord, connect, status, code):
    discord.faults.append(("sync", status, code))
    bot = await connect(ACTIONS_PER_MINUTE="0")
    recovers = status not in (403, 404)

    async def failing(kind, action):
        discord.faults.append((kind, status, code))
        mark = len(discord.calls)
        await action
        await until(lambda: not any(fault[0] == kind for fault in discord.faults))
        if recovers or (kind, status) == ("callback", 404):  # then it is shown in the channel
            await until(lambda: discord.shown(mark))

    await failing("create", discord.say(ALICE, discord.channels[0], "!war"))
    assert len(rounds_shown(discord)) == recovers
    await failing(
        "callback", discord.click(BOB, (await discord.ask(BOB, "!war")).message, "Rematch")
    )

    dealt = await discord.ask(ALICE, "!deal 5")
    await until(lambda: len(discord.own_reactions(dealt.message)) == 2)
    await failing("edit", discord.press(ALICE, dealt.message, "✅"))
    on_screen = discord.messages[int(dealt.message["id"])]
    hand = on_screen["content"].splitlines()[:2]
    await failing("unreact", discord.press(ALICE, dealt.message, "❌"))
    await until(lambda: QUESTION not in on_screen["content"])  # its reactions may go first
    assert on_screen["content"].splitlines() == [*hand, "Closed."]
    await discord.say(ALICE, discord.channels[0], "!stats")  # the prompt may yet be closed again
    [stats] = await until(lambda: [call for call in discord.shown() if "War record" in call.text])
    assert rounds_in(stats.text) == 1
    await failing("react", discord.say(BOB, discord.channels[1], "!deal 5"))
    await discord.ask(ALICE, "!help")
    assert "Traceback" not in bot.log


async def test_with_no_network_it_backs_off_and_then_connects(discord, launch):
    await discord.__aexit__()
    bot, quitter = await launch(), await launch(DATABASE_URL="sqlite:///other.db")
    await quitter.logged("Cannot reach Discord")
    assert await quitter.stop() == 0
    await bot.logged("Retrying in 2 s")
    await discord.__aenter__()
    await bot.connected()
    assert "Card 1" in (await discord.ask(ALICE, "!compare AS 2H")).text
    assert "Traceback" not in bot.log


async def test_a_gateway_that_is_down_at_start_is_waited_for(discord, connect):
    discord.gateway.refusals = 1
    assert "Cannot reach Discord's gateway. Retrying in 1 s." in (await connect()).log


async def test_a_reply_whose_response_is_lost_is_not_posted_twice(discord, connect):
    await connect()
    discord.lost_responses = 1
    dealt = await discord.ask(ALICE, "!deal 5")
    await until(lambda: discord.own_reactions(dealt.message))
    assert [call.status for call in discord.calls if call.kind == "create"] == [503, 200]
    assert len(discord.shown()) == 1


async def test_a_stop_lets_a_reply_under_way_finish(discord, connect):
    bot = await connect()
    discord.delay = 0.3
    dealt = await discord.ask(ALICE, "!deal 5")
    assert await bot.stop() == 0
    assert discord.own_reactions(dealt.message) == {"✅", "❌"}


async def assert_plays_without_the_database(discord, port):
    assert "Card 1" in (await discord.ask(ALICE, "!compare AS 2H")).text
    assert "not counted" in (await discord.ask(ALICE, "!war")).text
    dealt = await discord.ask(ALICE, "!deal 5")
    assert "Hand 2" in (await discord.reply_to(discord.press(ALICE, dealt.message, "✅"))).text
    assert await health(port) == 503


async def assert_has_recovered(discord, port):
    assert "not counted" not in (await discord.ask(ALICE, "!war")).text
    assert rounds_in((await discord.ask(ALICE, "!stats")).text) == 1
    assert await health(port) == 200


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's prlimit")
async def test_a_full_disk(discord, connect):
    import resource

    port = free_port()
    bot = await connect(HEALTH_PORT=str(port))
    assert await health(port) == 503
    await bot.logged("Ready")
    before = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
    await assert_plays_without_the_database(discord, port)
    # It has no deck to delete, and a write that changes nothing works even on a full disk.
    thread = discord.add_private_thread(discord.channels[0])
    await discord.gateway.dispatch("THREAD_DELETE", discord.threads[thread])
    assert "not counted" in (await discord.ask(ALICE, "!war")).text
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, before)
    await assert_has_recovered(discord, port)
    assert re.findall(r"store: The database \S+ is (\w+)", bot.log) == ["unavailable", "back"]


async def test_an_unreachable_database(discord, launch, postgres):
    port, url = free_port(), postgres.new_database()
    with postgres.down():
        bot = await launch(DATABASE_URL=url, HEALTH_PORT=str(port))
        await bot.logged("Retrying in 1 s")
    await bot.logged("Ready")
    with postgres.down():
        await assert_plays_without_the_database(discord, port)
    await assert_has_recovered(discord, port)
    await bot.logged("Claimed this process's shards again")
    assert "hunter2" not in bot.log and "Traceback" not in bot.log


async def test_health_fails_while_the_gateway_is_down(discord, connect):
    port = free_port()
    bot = await connect(HEALTH_PORT=str(port))
    await bot.logged("Ready")
    assert await health(port) == 200
    await discord.__aexit__()
    await bot.logged("Retrying in")
    assert await health(port) == 503
    assert await bot.stop() == 0
    await discord.__aenter__()
