"""Slow and timed tables, as their players see them."""

import pytest

from tests.dealing import arrange, everyone_moves, leave, offering, table_of_two

pytestmark = pytest.mark.no_pictures


def pings(requests):
    bodies = [request.json for request in requests if isinstance(request.json, dict)]
    return [body for body in bodies if body.get("allowed_mentions", {}).get("users")]


async def test_a_slow_turn_has_two_pings_and_a_restart_repeats_neither(chat):
    table = await table_of_two(chat, "!holdem clock 10m")
    assert "it's your move" not in chat.last().content  # Alice has just pressed Start
    await chat.wait(70)
    [ping] = pings(await chat.requests(chat.alice.send(chat.channel, "call")))
    assert ping["allowed_mentions"]["users"] == [chat.bob.id]
    due = round(chat.env.now().timestamp()) + 600
    assert f"<t:{due}:R>" in ping["content"] and f"due by <t:{due}:f>" in chat.fresh(table).content
    assert "Your cards" in (await chat.click(chat.last(), "My hand", chat.bob)).content
    assert not pings(await chat.requests(chat.restart()))
    assert not pings(await chat.requests(chat.wait(470)))
    assert len(pings(await chat.requests(chat.wait(60)))) == 1
    assert sum("it's your move" in message.content for message in chat.channel.history()) == 1


async def test_a_look_at_ones_hand_puts_off_the_ping(chat):
    table = await table_of_two(chat, "!holdem clock 10m")
    await chat.wait(70)
    await chat.click(table, "My hand", chat.bob)
    assert not pings(await chat.requests(chat.alice.send(chat.channel, "call")))
    assert len(pings(await chat.requests(chat.wait(125)))) == 1


async def test_the_end_is_told_once_with_a_link_to_the_table(chat):
    await table_of_two(chat, "!eights clock 10m")
    await chat.wait(70)
    [ping] = pings(await chat.requests(leave(chat)))
    assert ping["allowed_mentions"]["users"] == [chat.bob.id]
    [table] = offering(chat, "Play again")
    assert chat.last().content.endswith(f"is over.\n{table.jump_url}")
    assert not pings(await chat.requests(chat.restart()))


async def test_at_blackjack_the_ping_has_the_cards_and_the_moves(chat):
    arrange(chat, everyone_moves, seats=2)
    table = await table_of_two(chat, "!blackjack clock 10m")
    await chat.wait(70)
    await chat.click(table, "Stand")
    assert "Dealer: " in chat.last().content
    await chat.bob.click(chat.last(), label="Stand")
    lobby = await chat.click(table, "Play again")
    assert "you're invited" in lobby.content and "Start" in chat.offered(lobby)


async def test_a_timed_table_says_when_it_ends_and_announces_the_last_hand(chat):
    table = await chat.say("!holdem 5m")
    assert f"<t:{round(chat.env.now().timestamp()) + 300}:t>" in table.content
    hand = await chat.click(table, "My hand")
    await chat.wait(305)
    assert "This is the last hand" in chat.fresh(table).content
    assert "This is the last hand" in chat.fresh(hand).content
    await chat.click(chat.fresh(hand), "Fold")
    ending = chat.fresh(table).content
    assert "Time is up" in ending and "**1st** 🤖 Chip: 1,010 chips" in ending
    assert f"**2nd** {chat.alice.mention}: 990 chips" in ending and "Chip wins" in ending
    assert "not finished" not in ending
