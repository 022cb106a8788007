"""A server's channels and its monthly board, through the real process."""

from tests.reading import rounds_in
from tests.wire.payloads import ADMIN_ID, ALICE, BOB


async def test_the_chosen_channels_outlast_kill_9(discord, connect):
    general, other_server = discord.channels[:2]
    games, foreign = discord.add_channel(), discord.add_foreign_channel()
    inside, outside = map(discord.add_private_thread, (games, general))
    bot = await connect()

    async def slash(where, name, user=ALICE, **options):
        return (await discord.reply_to(discord.slash(user, where, name, **options))).text

    assert "Done." in await slash(general, "settings channels", ADMIN_ID, channel=games)
    await bot.kill()
    await connect()
    mark, pointer = len(discord.calls), f"In this server I play only in <#{games}>."
    await discord.say(ALICE, general, "!war")
    assert f"only in <#{games}>" in (await discord.ask(ALICE, "!settings", general)).text
    assert len(discord.shown(mark)) == 1
    assert await slash(general, "war") == await slash(outside, "war") == pointer
    assert rounds_in(await slash(inside, "stats")) == 0
    assert "Hand for" in (await discord.ask(ALICE, "!deal 5", other_server)).text
    assert "Only a server that I'm in" in await slash(foreign, "settings channels", ADMIN_ID)


async def test_a_challenge_is_on_the_months_board_after_kill_9(discord, connect):
    bot, channel = await connect(), discord.channels[0]
    challenge = await discord.ask(ALICE, f"!war full <@{BOB}>")
    await discord.reply_to(discord.click(BOB, challenge.message, "Accept"))
    await bot.kill()
    await connect()
    board = await discord.reply_to(discord.slash(BOB, channel, "leaderboard", period="this month"))
    title, winner, *_ = board.text.splitlines()
    assert title.startswith("**Most War challenges won, ") and winner.endswith("1 win (100.0%)")
    assert "Nobody had a place." in (await discord.ask(ALICE, "!leaderboard last month")).text
