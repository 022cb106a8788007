import re

import pytest

from tests.reading import rounds_in
from tests.wire.loopback import controls_in, until
from tests.wire.payloads import ADMIN_ID, ALICE, BOB


def labels(message):
    return [control["label"] for control in controls_in(message)]


async def unfinished(discord, deal):
    """A real process has no seed to arrange, and a blackjack ends a round at once."""
    while "Stand" not in labels((table := await discord.reply_to(deal())).message):
        pass
    return table


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
async def test_a_match_carries_on_after_kill_9(discord, connect, request, database):
    settings = {}
    if database == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
        settings = {"DATABASE_URL": url, "SHARD_COUNT": "2", "SHARD_IDS": "1", "hurried": True}
    bot, channel = await connect(**settings), discord.channels[1]
    table = await unfinished(discord, lambda: discord.say(ALICE, channel, "!blackjack"))
    played = rounds_in((await discord.ask(ALICE, "!stats bj", channel)).text)
    await bot.kill()
    await connect(**settings)
    mark = len(discord.calls)
    for _ in range(2):
        await discord.click(ALICE, table.message, "Stand")
    await until(lambda: any("moved on" in call.text for call in discord.shown(mark)))
    ended = discord.shown(mark)[0]
    assert "Verify" in labels(ended.message)
    receipt = await discord.reply_to(discord.click(ALICE, ended.message, "Verify"))
    assert re.search(r"Seal \w+", table.text)[0] in receipt.text
    assert rounds_in((await discord.ask(ALICE, "!stats bj", channel)).text) == played + 1


async def test_in_a_user_install_one_plays_alone(discord, connect):
    channel = discord.add_foreign_channel()
    await connect()
    refusal = await discord.reply_to(discord.slash(ALICE, channel, "blackjack", friend=BOB))
    assert "here I can't" in refusal.text and "`/blackjack` plays alone" in refusal.text
    table = await unfinished(discord, lambda: discord.slash(ALICE, channel, "blackjack"))
    assert "Verify" in labels(
        (await discord.reply_to(discord.click(ALICE, table.message, "Stand"))).message
    )
    assert not [call for call in discord.calls if call.path.startswith("channels")]


async def test_the_rules_form_changes_a_lobby_and_outlives_a_restart(discord, connect):
    bot = await connect()
    lobby = (await discord.ask(ALICE, "!eights table keep drawing")).message
    mark = len(discord.calls)
    await discord.click(ALICE, lobby, "Rules")
    [opened] = await until(lambda: [c for c in discord.calls[mark:] if c.kind == "callback"])
    await bot.kill()
    await connect()
    mark = len(discord.calls)
    await discord.fill_in(ALICE, lobby, opened.body["data"], stacking=True, clock="1 day")
    rules = "2s can be stacked · draw until you can play · 1 day a move"
    [changed] = await until(lambda: [c for c in discord.shown(mark) if rules in c.text])
    assert changed.message["id"] == lobby["id"]


async def test_a_slow_timed_table_outlives_kill_9_and_a_moderator_ends_it(discord, connect):
    bot, channel = await connect(), discord.channels[0]
    lobby = await discord.ask(ALICE, "!holdem table clock 10m 2h", channel)
    await discord.reply_to(discord.click(BOB, lobby.message, "Join"))
    table = await discord.reply_to(discord.click(ALICE, lobby.message, "Start"))
    assert "The last hand is the one in play at" in table.text and "due by" in table.text
    await bot.kill()
    await connect()
    listing = await discord.ask(ALICE, "!tables", channel)
    assert f"/{channel}/{table.message['id']}\n**Your move,**" in listing.text
    await discord.reply_to(discord.slash(ADMIN_ID, channel, "tables end"))
    await until(lambda: any("A moderator ended" in call.text for call in discord.shown()))
