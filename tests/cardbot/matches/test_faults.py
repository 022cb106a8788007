"""No stray message outlives a fault, and no crowd is taken for one."""

from dataclasses import replace

import pytest

from cardbot.chat.recent_messages import RecentMessages
from cardbot.storage import matches
from tests.dealing import arrange, everyone_moves, offering, table_of_two

pytestmark = pytest.mark.no_pictures

DELETES = ("DELETE", "/channels/*/messages/*")


@pytest.fixture
async def table(chat):
    """Blackjack for two, with Alice to move and then Bob."""
    arrange(chat, everyone_moves, seats=2)
    return await table_of_two(chat)


def reminders(chat):
    return [each for each in chat.channel.history() if "it's your move" in each.content]


async def forget(chat, player):
    await chat.click(await chat.slash("forgetme", player), "Yes", player)


async def test_a_reminder_that_could_not_be_deleted_is_tried_again(chat, table):
    await chat.env.advance_time(63)
    chat.env.inject_error(*DELETES, status=503)
    await chat.click(table, "Stand")
    assert reminders(chat)
    await chat.env.advance_time(3)
    assert not reminders(chat)


async def test_a_table_that_a_crash_left_behind_goes_at_its_next_press(chat, table):
    with pytest.MonkeyPatch.context() as crash:
        crash.setattr("cardbot.chat.channels.Channel.edit", nothing)
        await chat.say("!blackjack")
    old, new = offering(chat, "Leave")
    await chat.click(old, "Hint")
    await chat.env.advance_time(3)
    assert [each.id for each in offering(chat, "Leave")] == [new.id]


async def nothing(*arguments, **options):
    pass


async def test_a_reminder_goes_when_both_players_erase_themselves(chat, table):
    await chat.env.advance_time(63)
    assert reminders(chat)
    await forget(chat, chat.bob)
    await forget(chat, chat.alice)
    await chat.env.advance_time(2)
    assert not reminders(chat)


async def test_a_result_counts_for_the_month_though_the_opponent_erased_their_data(chat, table):
    await forget(chat, chat.bob)
    await chat.env.advance_time(2)
    await chat.click(chat.fresh(table), "Stand")
    with chat.engine.connect() as connection:
        monthly = connection.exec_driver_sql("SELECT user_id FROM monthly_records").scalars()
        assert list(monthly) == [chat.alice.id]


async def test_a_waiting_table_whose_message_is_deleted_is_posted_again(chat, table):
    chat.env.backend.delete_message(chat.channel.id, table.id)
    await chat.env.advance_time(2)
    [again] = offering(chat, "Leave")
    assert again.content == table.content and str(again.id) in await chat.text("!tables")


async def test_an_erasure_leaves_other_tables_in_memory(chat, table, monkeypatch):
    await forget(chat, chat.player("carol"))
    monkeypatch.delattr(matches, "get_settled")
    assert (await chat.click(table, "Stand")).content != table.content


async def test_the_twenty_sixth_open_table_is_refused(chat, table):
    with chat.engine.begin() as connection:
        [first] = matches.unfinished_of(connection, chat.alice.id)
        for number in range(1, 24):
            matches.save(connection, None, replace(first, id=number, channel_id=number))
    assert "seats" in await chat.text("!eights table")
    refusal = await chat.text("!hearts table")
    assert "You have 25 tables open" in refusal and "`!tables`" in refusal


def test_only_channels_with_something_open_are_remembered():
    recent = RecentMessages()
    for watcher in "ab":
        recent.watch(1, watcher)
    for message_id in range(100, 110):
        recent.saw(1, message_id)
        recent.saw(2, message_id)
    recent.unwatch(1, "a")
    assert [recent.is_buried(*each) for each in [(1, 99), (1, 100), (2, 99)]] == [
        True,
        False,
        False,
    ]
    recent.unwatch(1, "b")
    assert not recent.is_buried(1, 99)
