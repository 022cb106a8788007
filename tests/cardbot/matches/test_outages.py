"""Time in which nobody could move is not counted, and the time before it still is."""

from datetime import timedelta

import discord
import pytest

from tests.dealing import arrange, everyone_moves, table_of_two

pytestmark = pytest.mark.no_pictures

LONGER_THAN_A_TURN = 150


async def pinged_within(chat, seconds):
    """Who is pinged in that time. Nothing else may be posted or edited."""
    requests = await chat.requests(chat.env.advance_time(seconds))
    return [request.json["allowed_mentions"].get("users") for request in requests]


async def set_locked(chat, thread, locked):
    chat.env.backend.edit_channel(thread.id, {}, thread_metadata={"locked": locked})
    await chat.env.settle()


async def sleeping_laptop(chat, thread, monkeypatch):
    monkeypatch.setattr(discord.utils, "utcnow", lambda: chat.env.now() + timedelta(minutes=30))


async def restart(chat, thread, monkeypatch):
    await sleeping_laptop(chat, thread, monkeypatch)
    await chat.restart()


async def silent_gateway(chat, thread, monkeypatch):
    async def no_answer(*arguments, **options):
        raise TimeoutError

    with monkeypatch.context() as outage:
        outage.setattr(discord.Guild, "query_members", no_answer)
        assert await pinged_within(chat, LONGER_THAN_A_TURN) == []


async def locked_thread(chat, thread, monkeypatch):
    await set_locked(chat, thread, True)
    assert await pinged_within(chat, 10) == []
    await set_locked(chat, thread, False)


@pytest.fixture
async def thread(chat):
    return await chat.thread()


@pytest.fixture
async def table(chat, thread):
    """Blackjack for two in a thread, 45 seconds into Alice's turn."""
    arrange(chat, everyone_moves, seats=2)
    lobby = await chat.say("!blackjack @bob", channel=thread)
    await chat.click(lobby, "Join", chat.bob)
    table = await chat.click(lobby, "Start")
    await chat.env.advance_time(45)
    return table


async def assert_alice_can_still_move(chat, table):
    assert not (await chat.click(table, "Stand")).flags.ephemeral


@pytest.mark.parametrize("outage", [restart, sleeping_laptop, silent_gateway, locked_thread])
async def test_a_deadline_moves_on_by_the_length_of_an_outage(
    chat, thread, table, monkeypatch, outage
):
    await outage(chat, thread, monkeypatch)
    # She had 15 seconds until her reminder, and an outage can be reckoned 10 too long.
    assert await pinged_within(chat, 13) == []
    assert await pinged_within(chat, 17) == [[chat.alice.id]]
    await assert_alice_can_still_move(chat, table)


@pytest.mark.parametrize("restarts", [False, True])
async def test_nobody_is_played_for_in_a_locked_thread(chat, thread, table, restarts):
    await set_locked(chat, thread, True)
    if restarts:
        await chat.restart()
    assert await pinged_within(chat, LONGER_THAN_A_TURN) == []
    await set_locked(chat, thread, False)
    assert await pinged_within(chat, 65) == [[chat.alice.id]]
    await assert_alice_can_still_move(chat, table)


async def test_the_clock_runs_again_though_the_bot_missed_the_unlocking(
    chat, thread, table, monkeypatch
):
    async def unheard(*where, **state):
        """A new session is told how threads are, and not what has changed."""

    await set_locked(chat, thread, True)
    monkeypatch.setattr(chat.bot.matches, "thread_changed", unheard)
    await set_locked(chat, thread, False)
    assert await pinged_within(chat, 65) == [[chat.alice.id]]


async def test_a_locked_thread_holds_up_no_table_elsewhere(chat, thread):
    arrange(chat, everyone_moves, seats=2)
    await table_of_two(chat)
    await set_locked(chat, thread, True)
    await chat.wait(50)
    await set_locked(chat, thread, False)
    assert await pinged_within(chat, 15) == [[chat.alice.id]]


async def test_a_restart_still_finds_that_an_archived_thread_is_locked(chat, thread, table):
    await set_locked(chat, thread, True)
    await chat.restart()
    guild = chat.bot.get_guild(chat.guild.id)
    guild._remove_thread(guild.get_thread(thread.id))  # Discord sends none that is archived
    requests = await chat.requests(chat.env.advance_time(LONGER_THAN_A_TURN))
    assert {request.method for request in requests} == {"GET"}
    await set_locked(chat, thread, False)
    await assert_alice_can_still_move(chat, table)


async def test_a_table_that_changed_in_an_archived_thread_is_shown_once_it_reopens(
    chat, thread, table
):
    chat.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    await chat.env.advance_time(90)
    assert chat.fresh(table).content == table.content
    chat.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": False})
    await chat.env.advance_time(2)
    assert "Time ran out" in chat.fresh(table).content
