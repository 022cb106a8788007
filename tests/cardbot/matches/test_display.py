"""A table's message catches up by itself, whatever left it behind."""

from datetime import timedelta
from random import Random

import discord
import pytest

from cardbot.errors import CommitUnknownError
from cardbot.storage import matches, schema
from cardbot.storage.store import Store
from tests.dealing import arrange, everyone_moves, offering, pick_any, table_of_two
from tests.reading import rounds_in

pytestmark = pytest.mark.no_pictures

EDITS = ("PATCH", "/channels/*/messages/*")


def live_tables(chat):
    return offering(chat, "Leave")


async def assert_one_current_table(chat, before):
    """The table has moved on from `before`, to what the command would show afresh."""
    [table] = live_tables(chat)
    shown = table.content
    assert shown != before.content
    assert shown == await chat.text("!blackjack", chat.bob)


async def stand_unanswered(chat, table):
    chat.env.inject_error("POST", "*/callback", status=400, code=50035)
    await chat.alice.click(table, label="Stand")
    assert chat.fresh(table).content == table.content


async def an_hour_passes(chat, monkeypatch):
    monkeypatch.setattr(discord.utils, "utcnow", lambda: chat.env.now() + timedelta(minutes=61))
    await chat.env.advance_time(2)


@pytest.fixture
async def table(chat):
    """Blackjack for two, with Alice to move and then Bob."""
    arrange(chat, everyone_moves, seats=2)
    return await table_of_two(chat)


@pytest.mark.parametrize("landed", [True, False])
async def test_after_an_unconfirmed_last_move_the_table_shows_what_was_stored(
    chat, table, monkeypatch, landed
):
    write = Store.write

    async def unconfirmed(store, work, *arguments):
        if work is not matches.save:
            return await write(store, work, *arguments)
        monkeypatch.setattr(Store, "write", write)
        if landed:
            await write(store, work, *arguments)
        raise CommitUnknownError("The connection was lost.")

    table = await chat.click(table, "Stand")
    monkeypatch.setattr(Store, "write", unconfirmed)
    assert (await chat.click(table, "Stand", chat.bob)).flags.ephemeral
    await chat.env.advance_time(2)
    assert ("Stand" not in chat.offered(table)) == landed
    if not landed:
        await chat.click(table, "Stand", chat.bob)
    assert "Play again" in chat.offered(table)
    assert rounds_in(await chat.text("!stats blackjack", chat.bob)) == 1


async def test_a_press_that_could_not_be_answered_is_shown_unasked(chat, table):
    await stand_unanswered(chat, table)
    await chat.env.advance_time(2)
    await assert_one_current_table(chat, table)


async def test_failed_edits_are_tried_again_before_the_next_player_is_pinged(chat, table):
    chat.env.inject_error(*EDITS, status=503, times=6)
    await stand_unanswered(chat, table)
    await chat.env.advance_time(2)
    assert chat.fresh(table).content == table.content
    await chat.wait(63)
    assert chat.last().content.startswith(chat.bob.mention)
    await assert_one_current_table(chat, table)


async def test_a_table_left_behind_by_a_restart_is_repaired_unasked(chat, table):
    await stand_unanswered(chat, table)
    chat.env.inject_error(*EDITS, status=403, code=50013)  # so the old process gives up
    await chat.env.advance_time(5)
    assert chat.fresh(table).content == table.content
    await chat.restart()
    await chat.env.advance_time(2)
    await assert_one_current_table(chat, table)


@pytest.mark.parametrize("ends_at_once", [True, False])
async def test_a_match_that_discord_refused_to_show_counts_for_nobody(chat, ends_at_once):
    await chat.restart(prompt_seconds=30)
    no_rounds = await chat.text("!stats blackjack")
    arrange(chat, (lambda match: match.to_move is None) if ends_at_once else everyone_moves)
    chat.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    assert await chat.say("!blackjack") is None
    await chat.restart(prompt_seconds=30)
    assert await chat.requests(chat.wait(135)) == []
    assert await chat.text("!stats blackjack") == no_rounds
    assert "blackjack" not in chat.dump()


async def test_a_table_over_an_hour_old_is_posted_anew_without_trying_an_edit(
    chat, table, monkeypatch
):
    await an_hour_passes(chat, monkeypatch)
    await stand_unanswered(chat, table)
    requests = await chat.requests(chat.env.advance_time(2))
    assert [request.method for request in requests] == ["POST", "DELETE"]
    await assert_one_current_table(chat, table)


async def test_so_is_one_to_which_discord_takes_no_more_edits(chat, table):
    chat.env.inject_error(*EDITS, status=400, code=30046)
    await stand_unanswered(chat, table)
    await chat.env.advance_time(2)
    assert table.id not in [message.id for message in live_tables(chat)]
    await assert_one_current_table(chat, table)


async def test_bringing_an_old_table_down_the_chat_needs_no_edit(chat, table, monkeypatch):
    await an_hour_passes(chat, monkeypatch)
    requests = await chat.requests(chat.say("!blackjack"))
    assert "PATCH" not in [request.method for request in requests]
    [moved] = live_tables(chat)
    assert moved.id != table.id


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize(("chatter", "comes_down"), [(7, False), (10, True)])
async def test_a_buried_table_comes_down_at_its_next_change(
    chat, table, typed, chatter, comes_down
):
    for _ in range(chatter):
        assert await chat.say("nice weather", chat.bob) is None
    await (chat.say("stand") if typed else chat.click(table, "Stand"))
    [live] = live_tables(chat)
    assert (live.id == chat.last().id) == (live.id != table.id) == comes_down
    assert "Verify" in chat.offered(await chat.click(live, "Stand", chat.bob))


@pytest.mark.parametrize("moved_by", ["table", "reminder", "typing", "clock", "restart"])
async def test_a_reminder_goes_when_the_move_is_made(chat, table, moved_by):
    def reminders():
        return [m for m in chat.channel.history() if "it's your move at" in m.content]

    await chat.wait(63)
    [reminder] = reminders()
    if moved_by == "restart":
        await chat.restart()
    if moved_by == "clock":
        await chat.wait(60)
    elif moved_by == "typing":
        await chat.say("stand")
    else:
        await chat.alice.click(reminder if moved_by == "reminder" else table, label="Stand")
    assert reminders() == []
    await chat.wait(63)
    [reminder] = reminders()
    assert reminder.content.startswith(chat.bob.mention)


async def test_the_seal_is_in_the_lobby_on_the_first_table_and_under_verify(chat):
    seal = arrange(chat, everyone_moves, seats=2).seal
    lobby = await chat.say("!blackjack @bob")
    assert seal in (await chat.click(lobby, "Join", chat.bob)).content
    assert seal in (await chat.click(lobby, "Start")).content
    for player in (chat.alice, chat.bob):
        assert seal not in (await chat.click(lobby, "Stand", player)).content
    assert seal in (await chat.click(lobby, "Verify")).content


async def test_a_press_adopts_a_message_whose_id_was_lost(chat):
    arrange(chat, lambda match: True, "hearts", 4)
    table = await chat.say("!hearts")
    await lose_message_id(chat)
    hand = await chat.click(table, "My hand")
    await chat.wait(300)
    await pick_any(chat, hand, chat.alice, Random(1))
    assert [each.id for each in live_tables(chat)] == [table.id]
    assert chat.fresh(table).content != table.content


async def test_a_table_that_no_press_finds_is_posted_again(chat):
    arrange(chat, everyone_moves)
    table = await chat.say("!blackjack")
    chat.env.backend.messages[chat.channel.id].pop(table.id)
    await lose_message_id(chat)
    await chat.wait(125)
    assert [each.content for each in live_tables(chat)] == [table.content]


async def lose_message_id(chat):
    with chat.engine.begin() as connection:
        connection.execute(schema.matches.update().values(message_id=None, shown=0))
    await chat.restart()
