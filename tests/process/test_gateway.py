import re

import pytest

from tests.wire.loopback import until
from tests.wire.payloads import ALICE


def waits_in(bot):
    return [int(seconds) for seconds in re.findall(r"(?:Retrying in|Waiting) (\d+) s", bot.log)]


@pytest.mark.parametrize(
    ("step", "code", "cause"),
    [
        ("open", 4012, "version of its gateway API"),
        ("identify", 4013, "intents as invalid"),
        ("running", 4012, "version of its gateway API"),
        ("resume", 4013, "intents as invalid"),
    ],
)
async def test_a_refusal_ends_the_process_with_its_cause(discord, launch, step, code, cause):
    if step != "running":
        discord.gateway.closes[step] = [code]
    bot = await launch()
    if step in ("running", "resume"):
        await bot.connected()
        await discord.gateway.drop(code if step == "running" else 4000)
    await until(lambda: not bot.running or waits_in(bot))
    assert not waits_in(bot)
    assert await bot.exit_code() == 2
    assert cause in bot.log and "Traceback" not in bot.log


@pytest.mark.parametrize("code", [4007, 4009])
async def test_an_ended_session_is_replaced_after_a_growing_wait(discord, connect, code):
    gateway, bot = discord.gateway, await connect(hurried=True)
    gateway.closes["identify"] = [code, code]
    await gateway.drop(code)
    await until(lambda: len(gateway.identifies) == 2 or gateway.resumes)
    assert (gateway.resumes, waits_in(bot)) == (0, [1, 2, 4])
    assert "Card 1" in (await discord.ask(ALICE, "!compare AS 2H")).text


async def test_resumes_that_keep_failing_slow_down_and_give_way_to_a_new_session(discord, connect):
    gateway, bot = discord.gateway, await connect(hurried=True)
    gateway.closes["resume"] = [4000] * 20
    await gateway.drop()
    await until(lambda: len(gateway.identifies) == 2 or gateway.resumes > 7)
    assert waits_in(bot) == [1, 2, 4, 8, 16, 32, 64]


async def test_a_normal_start_waits_for_nothing_and_runs_the_advised_shards(discord, launch):
    gateway = discord.gateway
    gateway.advised_shards = 2
    bot = await launch(hurried=True)
    await until(lambda: gateway.identifies == [0, 1] or waits_in(bot))
    assert not waits_in(bot)
    # One question a session: one more could empty the route's rate limit, and so cost a wait.
    assert [call.path for call in discord.calls].count("gateway/bot") == 2


async def test_a_start_with_no_sessions_to_spare_waits_for_the_reset(discord, launch):
    gateway = discord.gateway
    gateway.sessions_left, gateway.reset_seconds = 20, 7
    bot = await launch(hurried=True)
    await until(lambda: len(waits_in(bot)) > 1 or gateway.identifies)
    assert not gateway.identifies
    assert "Only 20 of the day's 1000 gateway sessions" in bot.log and waits_in(bot)[0] == 7
    gateway.sessions_left = 1000
    await bot.connected()


async def test_the_last_sessions_are_spread_out_and_shared_by_all_shards(discord, launch):
    gateway = discord.gateway
    gateway.sessions_left, gateway.reset_seconds = 22, 12
    bot = await launch(hurried=True, SHARD_COUNT="4")
    await until(lambda: len(waits_in(bot)) > 3 or len(gateway.identifies) > 2)
    assert (gateway.identifies, waits_in(bot)[:3]) == ([0, 1], [6, 12, 12])
    assert await bot.stop() == 0


async def test_a_shard_that_waits_for_a_session_does_not_hold_up_another(discord, launch):
    gateway, bot = discord.gateway, await launch(hurried=True, SHARD_COUNT="2")
    await until(lambda: len(gateway.identifies) == 2)
    gateway.sessions_left = 20
    await gateway.end_session()
    await until(lambda: waits_in(bot) or len(gateway.identifies) > 2)
    await gateway.sessions[1].socket.close(code=4000)
    assert "Card 1" in (await discord.ask(ALICE, "!compare AS 2H", discord.channels[1])).text
    assert gateway.identifies == [0, 1]
    assert await bot.stop() == 0 and "Traceback" not in bot.log


async def test_a_token_that_is_reset_meanwhile_ends_the_process(discord, connect):
    bot = await connect()
    discord.faults.append(("other", 401, 0))
    await discord.gateway.end_session()
    await until(lambda: not bot.running or waits_in(bot))
    assert "Reset Token" in bot.log
    assert await bot.exit_code() == 2
