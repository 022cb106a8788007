import gc
from collections import Counter
from datetime import timedelta
from itertools import pairwise

import discord
import pytest

from cardbot.storage.prompts import Prompt


async def test_a_burst_then_one_notice_then_silence_then_a_refill(chat):
    await chat.restart(actions_per_minute=30, card_pictures=False)
    dealt = await chat.say("!deal 5")
    for _ in range(19):
        await chat.press(dealt, "✅")
    assert chat.fresh(dealt).content.startswith("Hand 20")
    assert "a lot at once" in await chat.text("!war")
    assert await chat.requests(chat.press(dealt, "✅")) == []
    assert await chat.say("!war", chat.bob) is not None

    await chat.env.advance_time(2)
    assert "A single round" in await chat.text("!war")
    assert await chat.say("!war") is None


async def test_expired_prompts_go_at_once_but_are_tidied_at_a_pace(chat):
    await chat.restart(prompt_seconds=10, card_pictures=False)
    channels = [chat.channel] * 3 + [chat.guild.create_text_channel(f"c{n}") for n in range(12)]
    dealt = [await chat.say("!deal 1", channel=channel) for channel in channels]
    await chat.env.advance_time(8.5)
    edits = []
    for second in range(12):
        requests = await chat.requests(chat.env.advance_time(1))
        edits.append(
            [request.path.split("/")[2] for request in requests if request.method == "PATCH"]
        )
        if second == 3:
            assert "another-hand" not in chat.dump()
    assert max(map(len, edits)) == 5
    for one, following in pairwise(edits):
        assert max(Counter(one + following).values(), default=0) <= 1
    assert not any(chat.offered(message) for message in dealt)
    gc.collect()
    ids = {message.id for message in dealt}
    assert not [
        held for held in gc.get_objects() if type(held) is Prompt and held.message_id in ids
    ]


async def test_only_so_many_messages_wait_to_be_tidied(chat, monkeypatch):
    monkeypatch.setattr("cardbot.prompts.cleanup._MAX_WAITING", 2)
    await chat.restart(prompt_seconds=5, card_pictures=False)
    dealt = [await chat.say("!deal 1") for _ in range(3)]
    await chat.env.advance_time(20)
    assert [bool(chat.offered(message)) for message in dealt] == [False, False, True]


async def test_a_message_over_an_hour_old_is_left_alone_however_lately_it_was_used(
    chat, monkeypatch
):
    await chat.restart(prompt_seconds=3500)
    dealt, began = await chat.say("!deal 1"), chat.env.now()
    monkeypatch.setattr(discord.utils, "utcnow", lambda: began + timedelta(seconds=3000))
    await chat.press(dealt, "✅")
    monkeypatch.setattr(discord.utils, "utcnow", lambda: began + timedelta(seconds=6501))
    assert await chat.requests(chat.env.advance_time(3)) == []
    assert "another-hand" not in chat.dump()


@pytest.mark.parametrize("state", ["archived", "locked"])
async def test_a_frozen_thread_is_left_alone(chat, state):
    await chat.restart(prompt_seconds=5)
    thread = await chat.thread()
    await chat.say("!deal 1", channel=thread)
    chat.env.backend.edit_channel(thread.id, {}, thread_metadata={state: True})
    await chat.env.settle()
    assert await chat.requests(chat.env.advance_time(10)) == []
    assert "another-hand" not in chat.dump()


async def test_a_flooding_players_clicks_are_all_answered(chat):
    await chat.restart(actions_per_minute=1, card_pictures=False)
    played = await chat.say("!war")
    answers = [await chat.click(played, "Rematch") for _ in range(22)]
    assert [a.flags.ephemeral and "a lot at once" in a.content for a in answers[18:]] == [
        False,
        *[True] * 3,
    ]


async def test_forgetting_idle_users_does_not_refill_a_flooder(chat):
    await chat.restart(actions_per_minute=1, card_pictures=False)
    for _ in range(20):
        await chat.say("!prefix")
    await chat.wait(61)
    assert "The prefix" in await chat.text("!prefix")
    assert "a lot at once" in await chat.text("!prefix")


async def test_the_log_has_the_true_count_of_drops_within_a_minute(chat, caplog, monkeypatch):
    monkeypatch.setattr("cardbot.commands.floods.MAX_WAITING", 0)
    for _ in range(4):
        assert await chat.say("!war") is None
    await chat.env.advance_time(61)
    dropped = [line.split(" unplayed")[0] for line in caplog.messages if "Dropped" in line]
    assert dropped == ["Dropped 1 request", "Dropped 3 requests"]
