from datetime import timedelta

import discord
import pytest
from sqlalchemy import text

from tests.dealing import arrange, everyone_moves, status_of, table_of_two
from tests.reading import rounds_in

pytestmark = pytest.mark.no_pictures


async def test_a_slow_player_is_pinged_once_and_then_stands(chat):
    arrange(chat, everyone_moves, seats=2)
    table = await table_of_two(chat)
    assert await chat.requests(chat.wait(58)) == []
    [ping] = await chat.requests(chat.wait(60))
    assert ping.json["allowed_mentions"]["users"] == [chat.alice.id]
    assert "it's your move" in ping.json["content"]
    await chat.env.advance_time(4)
    assert chat.bob.mention in status_of(chat, table)


async def test_after_two_misses_the_computer_plays_until_they_return(chat):
    def splits_thrice(match):
        for move in ("split", "stand", "stand"):
            if match.to_move != 0 or move not in match.legal_moves_of(match.to_move):
                return False
            match = match.play(move)
        return match.to_move == 1

    arrange(chat, splits_thrice, seats=2)
    table = await chat.click(await table_of_two(chat), "Split")
    await chat.wait(245)
    assert "(away)" in chat.fresh(table).content and "I'm back" in chat.offered(table)
    assert "aren't away" in (await chat.click(table, "I'm back", chat.bob)).content
    await chat.click(table, "I'm back")
    assert "(away)" not in chat.fresh(table).content and "I'm back" not in chat.offered(table)


async def test_alone_nobody_is_hurried_and_the_command_brings_the_table_back(chat):
    await chat.restart(prompt_seconds=30)
    arrange(chat, everyone_moves)
    table = await chat.say("!blackjack")
    assert await chat.requests(chat.wait(130)) == []
    assert await chat.text("!blackjack") == table.content


async def test_after_seven_days_without_a_move_a_match_stops_as_a_loss(chat):
    arrange(chat, lambda match: match.to_move == 0, "eights", 2)
    table, week = await chat.say("!eights"), 7 * 24 * 3600 - 30
    await chat.env.advance_time(2)
    with chat.engine.begin() as connection:  # a jump of the clock would count as an outage
        aged = "UPDATE matches SET active_at = active_at - :week, due_at = due_at - :week"
        connection.execute(text(aged), {"week": week})
    await chat.restart()
    await chat.env.advance_time(15)
    assert "My hand" in chat.offered(table)
    await chat.env.advance_time(30)
    assert "seven days" in chat.fresh(table).content and "Verify" in chat.offered(table)
    stats = await chat.text("!stats eights")
    assert "lost 1" in stats and rounds_in(stats) == 1


async def test_time_while_the_bot_was_off_is_held_against_nobody(chat, monkeypatch):
    arrange(chat, everyone_moves, seats=2)
    table = await table_of_two(chat)
    await chat.wait(50)
    monkeypatch.setattr(discord.utils, "utcnow", lambda: chat.env.now() + timedelta(minutes=30))
    await chat.restart()
    assert await chat.requests(chat.env.advance_time(8)) == []
    assert len(await chat.requests(chat.env.advance_time(15))) == 1
    assert chat.alice.mention in status_of(chat, table)


async def test_nor_is_time_without_the_gateway(chat, monkeypatch):
    arrange(chat, everyone_moves, seats=2)
    await table_of_two(chat)
    with monkeypatch.context() as outage:
        outage.setattr(chat.bot, "is_ready", lambda: False)
        await chat.wait(130)
    assert await chat.requests(chat.wait(55)) == []


async def test_a_player_who_has_waited_long_for_their_turn_still_gets_it(chat):
    await chat.restart(prompt_seconds=100)
    arrange(chat, everyone_moves, seats=2)
    table = await table_of_two(chat)
    await chat.wait(190)
    assert chat.bob.mention in status_of(chat, table)
    assert chat.last().content.startswith(f"{chat.bob.mention}, it's your move")
