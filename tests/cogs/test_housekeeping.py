import logging
from datetime import timedelta

import discord
import pytest

from cardbot.storage import decks, prompts
from tests.dealing import leave
from tests.reading import rounds_in


@pytest.fixture
def review_at(chat, monkeypatch):
    """Runs the hourly review as if at a later time. SimCord would tick through each second."""

    async def review_at(moment):
        with monkeypatch.context() as patch:
            patch.setattr(discord.utils, "utcnow", lambda: moment)
            await chat.bot.get_cog("Housekeeping").review_servers()

    return review_at


async def play(chat):
    for command in ("!war", "!deck deal 5"):
        await chat.say(command)


async def test_data_goes_30_days_after_removal(chat, review_at):
    await play(chat)
    chat.env.backend.remove_guild(chat.guild.id)
    await chat.env.settle()
    removed = chat.env.now()
    for days, kept in ((29.9, True), (30.1, False)):
        await review_at(removed + timedelta(days=days))
        assert (str(chat.alice.id) in chat.dump()) == (str(chat.guild.id) in chat.dump()) == kept


async def test_a_removed_servers_channels_are_forgotten(chat, manager, review_at):
    await chat.say("!settings channels #cards", manager)
    assert chat.bot.allowed_channels.has_chosen(chat.guild.id)
    chat.env.backend.remove_guild(chat.guild.id)
    await chat.env.settle()
    await review_at(chat.env.now() + timedelta(days=31))
    assert not chat.bot.allowed_channels.has_chosen(chat.guild.id)
    assert str(chat.channel.id) not in chat.dump()


async def test_an_outage_deletes_nothing(chat, review_at):
    await play(chat)
    chat.env.backend.emit("GUILD_DELETE", {"id": str(chat.guild.id), "unavailable": True})
    await chat.env.settle()
    for days in (1, 90):
        await review_at(chat.env.now() + timedelta(days=days))
    await chat.restart()
    assert rounds_in(await chat.text("!stats")) == 1


async def test_with_the_database_locked_the_deck_says_so_and_housekeeping_catches_up(chat):
    await play(chat)
    doomed = chat.guild.create_text_channel("doomed")
    await chat.say("!deck draw", channel=doomed)
    with chat.database_locked():
        assert "nothing has changed" in await chat.text("!deck draw")
        dealt = await chat.say("!deal 5")
        assert (await chat.press(dealt, "✅")).content.startswith("Hand 2")
        chat.env.backend.delete_channel(doomed.id)
        await chat.env.settle()
    await chat.wait(61)
    assert "47 cards left" in await chat.text("!deck")
    assert await chat.bot.store.read(decks.get, doomed.id) is None
    assert [prompt.state["number"] for prompt in await chat.bot.store.read(prompts.load)] == [2]


async def test_the_daily_line_counts_and_starts_again(chat, caplog, monkeypatch):
    caplog.set_level(logging.INFO)
    await chat.say("!war", chat.bob)
    await chat.say("good luck", chat.player("carol"))
    await chat.say("!eights")
    await leave(chat)
    logging.getLogger("cogs.war").error("A fault")
    caplog.clear()
    start = chat.env.now()
    for hours in (23, 24, 25, 48):
        with monkeypatch.context() as patch:
            patch.setattr(discord.utils, "utcnow", lambda h=hours: start + timedelta(hours=h))
            await chat.bot.get_cog("Housekeeping").every_minute()
    assert [line for line in caplog.messages if line.startswith("Since")] == [
        "Since 2026-01-01 00:00 UTC: commands and presses 4, players 2, "
        "matches finished 1, errors 1.",
        "Since 2026-01-02 00:00 UTC: commands and presses 0, players 0, "
        "matches finished 0, errors 0.",
    ]
