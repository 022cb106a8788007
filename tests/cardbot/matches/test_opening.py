"""What a game's command takes besides friends and house rules."""

import pytest

pytestmark = pytest.mark.no_pictures


async def test_only_a_request_to_play_now_opens_a_table(chat):
    assert "`!hearts to 100`" in await chat.text("!hearts rules")
    assert "opened none" in await chat.text("!holdem table friday 20:00")
    assert "chips" in await chat.text("!holdem rebuy")
    assert "computers is 3" in await chat.text("!hearts 2 computers")
    await chat.say("!holdem 5 computers")
    (table,) = await chat.bot.matches._tables.of(chat.alice.id, chat.channel.id)
    assert table.game == "holdem" and table.started and len(table.seats) == 6
