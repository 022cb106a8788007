"""A private thread that the bot is not in. Only its slash commands and presses arrive."""

import sqlite3
from contextlib import closing

import pytest

from tests.process.test_matches import labels, unfinished
from tests.wire.loopback import until
from tests.wire.payloads import ADMIN_ID, ALICE, BOB


@pytest.fixture
async def thread(discord, connect):
    thread = discord.add_private_thread(discord.channels[0])
    await connect()
    yield thread
    assert not [call.path for call in discord.calls if call.status == 403]


@pytest.fixture
def slash(discord, thread):
    return lambda name, **options: discord.reply_to(discord.slash(ALICE, thread, name, **options))


async def test_one_plays_alone_until_the_bot_is_added(discord, thread, slash):
    assert "`/blackjack` plays alone" in (await slash("blackjack", friend=BOB)).text
    await discord.add_bot_to(thread)
    assert "Join" in labels((await slash("blackjack", friend=BOB)).message)


async def test_the_bot_notices_that_it_was_put_out(discord, thread, slash):
    await discord.add_bot_to(thread)
    await discord.remove_bot_from(thread)
    assert "y or n" not in (await slash("deal", count=5)).text


async def test_an_open_table_is_not_edited_once_the_bot_is_put_out(discord, thread, slash):
    await discord.add_bot_to(thread)
    table = await unfinished(discord, lambda: discord.slash(ALICE, thread, "blackjack"))
    await discord.remove_bot_from(thread)
    mark = len(discord.calls)
    news = await discord.reply_to(discord.slash(ADMIN_ID, thread, "tables end"))
    assert "ended a game of Blackjack" in news.text
    await discord.reply_to(discord.click(ALICE, table.message, "Stand"))
    await until(lambda: any("A moderator ended" in call.text for call in discord.shown(mark)))
    assert not [call.path for call in discord.calls[mark:] if call.path.startswith("channels")]


async def test_a_game_alone_is_played_to_its_end(discord, thread):
    table = await unfinished(discord, lambda: discord.slash(ALICE, thread, "blackjack"))
    ended = await discord.reply_to(discord.click(ALICE, table.message, "Stand"))
    assert "Verify" in labels(ended.message)


async def test_a_question_invites_typing_only_once_the_bot_can_hear(discord, thread, slash):
    assert "y or n" not in (await slash("deal", count=5)).text
    await discord.add_bot_to(thread)
    assert "y or n" in (await slash("deal", count=5)).text


async def test_a_gift_is_announced_or_the_giver_is_told_that_it_was_not(discord, slash):
    await slash("deck deal", count=5)
    card = (await slash("deck hand")).text.split()[-1]
    assert (await slash("deck give", player=BOB, cards=card)).text.startswith("Done.")
    hand, mark = await slash("deck give", player=BOB), len(discord.calls)
    await discord.pick(ALICE, hand.message, "Give")
    [news] = await until(lambda: [c for c in discord.shown(mark) if not c.message["flags"] & 64])
    assert f"<@{BOB}>" in news.text


async def test_its_deck_goes_with_the_channel_that_it_is_in(discord, slash, tmp_path):
    await slash("deck draw")
    with closing(sqlite3.connect(tmp_path / "data" / "cardbot.db")) as db:
        assert db.execute("SELECT parent_id FROM decks").fetchall() == [(discord.channels[0],)]
