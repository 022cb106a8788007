import sqlite3
from contextlib import closing, contextmanager
from datetime import timedelta

import discord
import pytest

from cardbot.storage import decks, prompts
from tests.reading import rounds_in


@pytest.fixture
def review_at(club, monkeypatch):
    """Runs the hourly review as if at a later time. SimCord would tick through each second."""

    async def review_at(moment):
        with monkeypatch.context() as patch:
            patch.setattr(discord.utils, "utcnow", lambda: moment)
            await club.bot.get_cog("Housekeeping").review_servers()

    return review_at


@contextmanager
def locked(club):
    with closing(sqlite3.connect(club.engine.url.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def play(club):
    for command in ("!war", "!deck deal 5"):
        await club.say(command)


async def test_data_goes_30_days_after_removal(club, review_at):
    await play(club)
    club.env.backend.remove_guild(club.guild.id)
    await club.env.settle()
    removed = club.env.now()
    for days, kept in ((29.9, True), (30.1, False)):
        await review_at(removed + timedelta(days=days))
        assert (str(club.alice.id) in club.dump()) == (str(club.guild.id) in club.dump()) == kept


async def test_an_outage_deletes_nothing(club, review_at):
    await play(club)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.env.settle()
    for days in (1, 90):
        await review_at(club.env.now() + timedelta(days=days))
    await club.restart()
    assert rounds_in(await club.text("!stats")) == 1


async def test_with_the_database_locked_the_deck_says_so_and_chores_catch_up(club):
    await play(club)
    doomed = club.guild.create_text_channel("doomed")
    await club.say("!deck draw", channel=doomed)
    with locked(club):
        assert "nothing has changed" in await club.text("!deck draw")
        dealt = await club.say("!deal 5")
        assert (await club.press(dealt, "✅")).content.startswith("Hand 2")
        club.env.backend.delete_channel(doomed.id)
        await club.env.settle()
    await club.env.advance_time(61)
    assert "47 cards left" in await club.text("!deck")
    assert await club.bot.store.read(decks.get, doomed.id) is None
    assert [prompt.state["number"] for prompt in await club.bot.store.read(prompts.load)] == [2]
