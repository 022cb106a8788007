from datetime import timedelta

import discord
import pytest

from cardcore import verify
from tests.dealing import arrange, everyone_moves, leave, status_of, table_of_two

pytestmark = pytest.mark.no_pictures


async def test_wrong_stale_and_double_presses_change_nothing(chat):
    arrange(chat, lambda m: everyone_moves(m) and m.play("hit").to_move == 0, seats=2)
    table = await table_of_two(chat)

    async def refused(answer, why):
        before = chat.dump(), chat.fresh(table).content
        answer = await answer
        assert answer.flags.ephemeral and why in answer.content
        assert (chat.dump(), chat.fresh(table).content) == before

    await refused(chat.click(table, "Hit", chat.bob), f"It's {chat.alice.mention}'s move")
    await refused(chat.click(table, "Hit", chat.player("carol")), "no seat")
    await chat.click(table, "Hit")
    await refused(chat.click_as_it_was(table, "Hit"), "moved on")


async def test_a_table_that_was_left_behind_catches_up_when_pressed(chat):
    arrange(chat, everyone_moves)
    table = await chat.say("!blackjack")
    chat.env.inject_error("POST", "*/callback", status=400, code=50035)
    await chat.alice.click(table, label="Stand")
    await chat.restart()
    assert "Stand" in chat.offered(table)
    await chat.click(table, "Stand")
    assert chat.offered(table) == ["Play again", "Verify", "Details"]
    assert "1" in (await chat.text("!stats blackjack")).splitlines()[1]


async def test_play_again_deals_once_however_often_it_is_pressed(chat):
    arrange(chat, everyone_moves)
    ended = await chat.click(await chat.say("!blackjack"), "Stand")
    arrange(chat, everyone_moves)
    again = await chat.click(ended, "Play again")
    assert "already" in (await chat.click_as_it_was(ended, "Play again")).content
    assert chat.fresh(ended).content == again.content


async def test_play_again_opens_no_second_game(chat):
    arrange(chat, everyone_moves)
    old = await chat.click(await chat.say("!blackjack"), "Stand")
    arrange(chat, everyone_moves)
    await chat.say("!blackjack")
    assert "another game" in (await chat.click(old, "Play again")).content


async def test_tables_share_a_channel_and_the_command_brings_ones_own_down(chat):
    arrange(chat, everyone_moves)
    first = await chat.say("!blackjack")
    arrange(chat, everyone_moves)
    bobs = await chat.say("!blackjack", chat.bob)
    moved = await chat.say("!bj")
    assert moved.content == first.content and chat.offered(first) == []
    assert "moved down" in chat.fresh(first).content and chat.fresh(bobs).content == bobs.content
    await chat.click(moved, "Stand")
    assert "Stand" in chat.offered(bobs) and "Verify" in chat.offered(moved)


async def test_with_the_database_down_nothing_changes(chat):
    arrange(chat, everyone_moves)
    table = await chat.say("!blackjack")
    with chat.database_locked():
        assert "nothing has changed" in (await chat.click(table, "Stand")).content
        assert "nothing has changed" in await chat.text("!blackjack", chat.bob)
    assert chat.fresh(table).content == table.content
    assert "Verify" in chat.offered(await chat.click(table, "Stand"))


async def test_a_match_that_discord_would_not_show_is_not_kept(chat):
    arrange(chat, everyone_moves)
    chat.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    assert await chat.say("!blackjack") is None
    assert "blackjack" not in chat.dump()


async def test_forgetme_gives_the_seat_to_the_computer(chat):
    arrange(chat, everyone_moves, seats=2)
    table = await table_of_two(chat)
    await chat.click(await chat.say("!forgetme"), "Yes")
    await chat.env.advance_time(2)
    assert str(chat.alice.id) not in chat.dump() + chat.fresh(table).content
    assert "Verify" in chat.offered(await chat.click(table, "Stand", chat.bob))


async def test_forgetme_unlinks_a_cut_and_the_others_play_on(chat):
    lobby = await chat.say("!eights table", chat.bob)
    await chat.click(lobby, "Join")
    await chat.fill_in(lobby, "Cut", "banana")
    table = await chat.click(lobby, "Start", chat.bob)
    await chat.click(await chat.say("!forgetme"), "Yes")
    await chat.env.advance_time(2)
    await chat.restart()
    assert str(chat.alice.id) not in chat.dump() + chat.fresh(table).content
    assert chat.bob.mention in status_of(chat, table) and "My hand" in chat.offered(table)
    await leave(chat, chat.bob)
    receipt = (await chat.click(chat.fresh(table), "Verify")).attachments[0]
    assert verify(chat.env.backend.cdn.get(receipt.url).decode()).cuts == ("banana",)


async def test_forgetme_gives_up_a_seat_in_a_lobby_and_closes_a_table_of_ones_own(chat):
    lobby, own = await chat.say("!eights table"), await chat.say("!holdem table")
    await chat.click(lobby, "Join", chat.bob)
    await chat.fill_in(lobby, "Cut", "banana")
    await chat.click(await chat.say("!forgetme"), "Yes")
    await chat.env.advance_time(2)
    shown = chat.fresh(lobby).content
    assert "Cut by somebody" in shown and f"{chat.bob.mention} presses **Start**" in shown
    assert "deleted their data" in chat.fresh(own).content and chat.offered(own) == []
    assert str(chat.alice.id) not in chat.dump()


async def test_a_finished_match_goes_after_seven_days(chat, monkeypatch):
    arrange(chat, everyone_moves)
    table, ended = await chat.click(await chat.say("!blackjack"), "Stand"), chat.env.now()
    for days, answer in [(6.9, "receipt"), (7.1, "has closed")]:
        monkeypatch.setattr(discord.utils, "utcnow", lambda days=days: ended + timedelta(days))
        await chat.restart()
        assert answer in (await chat.click(table, "Verify")).content
    assert "Net points" in await chat.text("!stats blackjack")
