"""Servers that have the commands but not the bot user."""

import sqlite3
from contextlib import closing

from tests.reading import rounds_in
from tests.wire.loopback import until
from tests.wire.payloads import ADMIN_ID, ALICE, BOB


async def test_a_server_with_only_the_commands_keeps_its_data(discord, connect, tmp_path):
    channel = discord.add_foreign_channel("commands")
    bot = await connect()

    async def slash(name, user=ALICE, **options):
        return await discord.reply_to(discord.slash(user, channel, name, **options))

    await slash("war")
    assert "in this server" in (await slash("stats")).text
    assert "y or n" not in (await slash("deal", count=5)).text
    assert "Only a server that I'm in" in (await slash("prefix", ADMIN_ID, new="?")).text
    assert not [call for call in discord.calls if call.path.startswith("channels")]

    # As a release before schema 0006 left it after a /prefix, a day short of erasing it.
    await bot.kill()
    with closing(sqlite3.connect(tmp_path / "data" / "cardbot.db", isolation_level=None)) as db:
        db.execute("UPDATE servers SET commands_only = 0, left_at = unixepoch() - 29 * 86400")
        bot = await connect()
        assert rounds_in((await slash("stats")).text) == 1
        left_at = f"SELECT left_at FROM servers WHERE server_id = {discord.places[channel][0]}"
        await until(lambda: db.execute(left_at).fetchone() == (None,))


async def test_what_needs_an_audience_is_refused_where_replies_are_forced_private(discord, connect):
    muted, heard = discord.add_foreign_channel("muted user"), discord.add_foreign_channel()
    await connect()
    for name, options in [("war", {"friend": BOB}), ("deck deal", {"count": 5, "player1": BOB})]:
        refusal = await discord.reply_to(discord.slash(ALICE, muted, name, **options))
        assert "to you alone" in refusal.text and "Use External Apps" in refusal.text
    assert "52 cards" in (await discord.reply_to(discord.slash(ALICE, muted, "deck show"))).text
    assert (
        "challenges"
        in (await discord.reply_to(discord.slash(ALICE, heard, "war", friend=BOB))).text
    )

    # Discord may force it where the permissions did not say that it would.
    await discord.slash(ALICE, heard, "war", friend=BOB)
    discord.foreign[heard], mark = "muted user", len(discord.calls)
    await until(lambda: any("to you alone" in call.text for call in discord.shown(mark)))


async def test_a_secret_discard_has_no_public_message_tied_to_it(discord, connect):
    channel = discord.add_foreign_channel()
    await connect()
    await discord.reply_to(discord.slash(ALICE, channel, "deck deal", count=5))
    hand = await discord.reply_to(discord.slash(ALICE, channel, "deck hand"))
    mark, card = len(discord.calls), hand.text.split()[-1]
    after = await discord.reply_to(discord.slash(ALICE, channel, "deck discard", cards=card))
    assert after.text.startswith("Done.") and card not in after.text.split()
    await discord.pick(ALICE, after.message, "Discard")
    [public] = await until(lambda: [c for c in discord.shown(mark) if not c.message["flags"] & 64])
    assert "3 still in hand" in public.text


async def test_a_friends_press_is_filed_with_the_install_that_asked(discord, connect):
    channel = discord.add_foreign_channel()
    await connect()
    challenge = await discord.reply_to(discord.slash(ALICE, channel, "war", friend=BOB))
    await discord.reply_to(discord.click(BOB, challenge.message, "Accept"))
    for player in (ALICE, BOB):
        stats = await discord.reply_to(discord.slash(player, channel, "stats"))
        assert rounds_in(stats.text) == 1


async def test_a_user_install_has_a_private_daily_deal_of_its_own(discord, connect):
    channel = discord.add_foreign_channel()
    await connect()

    async def shown(action, words):
        mark = len(discord.calls)
        await action
        [call] = await until(lambda: [each for each in discord.shown(mark) if words in each.text])
        assert call.message["flags"] & 64
        return call

    alices = await shown(discord.slash(ALICE, channel, "daily"), "Your daily deal")
    bobs = await shown(discord.slash(BOB, channel, "daily"), "Your daily deal")
    assert alices.text.split("Seal")[1] != bobs.text.split("Seal")[1]
    await shown(discord.click(ALICE, alices.message, "Play"), "Pick three cards")
    assert not [call for call in discord.calls if call.path.startswith("channels")]
