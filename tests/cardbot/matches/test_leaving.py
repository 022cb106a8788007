"""Giving up a seat, through chat."""

import pytest

from cardcore import verify
from tests.dealing import arrange, everyone_moves, leave, offering, status_of, table_of_two
from tests.reading import rounds_in

pytestmark = pytest.mark.no_pictures

WORDS = ["!quit", "!leave", "!resign", "!QUIT"]


@pytest.mark.parametrize("words", [None, *WORDS, "!holdem leave"])
async def test_leaving_asks_first_and_the_last_one_wins(chat, words):
    table = await table_of_two(chat, "!holdem")
    question = await (chat.say(words) if words else chat.click(table, "Leave"))
    assert "count as a loss" in question.content and chat.fresh(table).content == table.content
    await chat.click(question, "Leave")
    assert f"{chat.bob.mention} wins!" in chat.fresh(table).content
    assert "Won 0, lost 1" in await chat.text("!stats holdem")
    assert "Won 1, lost 0" in await chat.text("!stats holdem", chat.bob)
    receipt = (await chat.click(table, "Verify")).attachments[0]
    assert verify(chat.env.backend.cdn.get(receipt.url).decode()).stopped


async def test_staying_changes_nothing_and_nobody_else_can_answer(chat):
    table = await table_of_two(chat, "!eights")
    question = await chat.say("!quit")
    assert (await chat.click(question, "Leave", chat.bob)).flags.ephemeral
    assert "keep your seat" in (await chat.click(question, "Stay")).content
    assert chat.fresh(table).content == table.content


async def test_from_anyone_else_the_words_get_silence(chat):
    table = await table_of_two(chat, "!eights", computers=1)
    await leave(chat, chat.bob)
    for words in WORDS:
        for player in (chat.player("carol"), chat.bob):
            assert await chat.say(words, player) is None
    assert await chat.say("quit") is None
    assert await chat.say("!quit", channel=await chat.thread()) is None
    assert "My hand" in chat.offered(table)


async def test_the_computer_takes_a_leavers_seat(chat):
    arrange(chat, lambda match: match.to_move == 0, "eights", 3)
    table = await table_of_two(chat, "!eights", computers=1)
    await leave(chat)
    assert "(left)" in chat.fresh(table).content
    assert chat.bob.mention in status_of(chat, table)
    assert "lost 1" in await chat.text("!stats eights")
    assert "have left" in (await chat.click(table, "My hand")).content


async def test_at_blackjack_the_hand_stands_and_counts_when_it_falls(chat):
    def wins_by_standing(match):
        return everyone_moves(match) and match.play("stand").play("stand").scores[0] > 0

    arrange(chat, wins_by_standing, seats=2)
    table = await table_of_two(chat)
    question = await chat.click(table, "Leave")
    assert "count as they fall" in question.content
    await chat.click(question, "Leave")
    await chat.click(chat.fresh(table), "Stand", chat.bob)
    assert "Won 1, lost 0" in await chat.text("!stats blackjack")


async def test_a_question_that_outlives_its_game_costs_nothing(chat):
    await table_of_two(chat, "!eights")
    question = await chat.say("!quit")
    await leave(chat, chat.bob)
    assert "already ended" in (await chat.click(question, "Leave")).content
    assert "Won 1, lost 0" in await chat.text("!stats eights")


async def test_at_two_tables_the_game_must_be_named(chat):
    eights, holdem = await table_of_two(chat, "!eights"), await table_of_two(chat, "!holdem")
    assert "`!eights leave`, `!holdem leave`" in await chat.text("!quit")
    await leave(chat, words="!eights quit")
    assert "Verify" in chat.offered(eights) and "My hand" in chat.offered(holdem)


async def test_a_lobby_is_left_without_a_question(chat):
    lobby = await chat.click(await chat.say("!eights table"), "Join", chat.bob)
    assert "have left" in await chat.text("!leave", chat.bob)
    assert chat.bob.mention not in chat.fresh(lobby).content


async def test_opening_a_table_with_friends_offers_to_leave_ones_own_game(chat):
    solo = await chat.say("!eights")
    question = await chat.say("!eights @bob")
    assert "count as a loss" in question.content and offering(chat, "Join") == []
    await chat.restart()
    await chat.alice.click(question, label="Leave")
    [lobby] = offering(chat, "Join", chat.bob)
    assert f"{chat.bob.mention}, you're invited" in lobby.content
    assert "no person is still in it" in chat.fresh(solo).content
    assert rounds_in(await chat.text("!stats eights")) == 1


@pytest.mark.parametrize("command", ["!eights @bob", "!eights table"])
async def test_so_it_does_when_the_friend_has_left_that_game(chat, command):
    await table_of_two(chat, "!eights", computers=1)
    await leave(chat, chat.bob)
    assert chat.offered(await chat.say(command)) == ["Leave", "Stay"]


@pytest.mark.parametrize("own", ["!eights", "!eights table"])
@pytest.mark.parametrize("answer", ["Leave", "Stay"])
async def test_join_holds_to_one_seat_at_a_game(chat, own, answer):
    first, lobby = await chat.say(own), await chat.say("!eights table", chat.bob)
    question = await chat.click(lobby, "Join")
    assert question.flags.ephemeral and chat.alice.mention not in chat.fresh(lobby).content
    await chat.alice.click(question, label=answer)
    assert (chat.alice.mention in chat.fresh(lobby).content) == (answer == "Leave")
    assert ("Leave" in chat.offered(first)) == (answer == "Stay")


async def test_nobody_is_asked_to_leave_for_a_table_that_would_refuse_them(chat):
    chat.player("carol")
    await chat.say("!eights")
    refusal = await chat.click(await chat.say("!eights @carol", chat.bob), "Join")
    assert "Open to all" in refusal.content and chat.offered(refusal) == []
