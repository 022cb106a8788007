import dataclasses
from datetime import timedelta

import discord

from cardbot.storage import prompts

QUESTION = "Would you like to deal another hand?"


async def test_only_the_asker_and_only_the_two_emoji(chat):
    dealt = await chat.say("!deal 5")
    assert await chat.requests(chat.press(dealt, "✅", chat.bob)) == []
    assert await chat.requests(chat.press(dealt, "❌", chat.bob)) == []
    assert await chat.requests(chat.press(dealt, "👍")) == []
    assert await chat.say("y", chat.bob) is None
    assert (await chat.press(dealt, "✅\ufe0f")).content.startswith("Hand 2")


async def test_two_prompts_of_one_user_are_independent(chat):
    three, four = await chat.say("!deal 3"), await chat.say("!deal 4")
    await chat.say("!deal")
    assert (await chat.text("2")).startswith("Hand for")
    await chat.press(three, "✅")
    await chat.press(four, "❌")
    assert chat.fresh(three).content.startswith("Hand 2") and chat.offered(three) == ["✅", "❌"]
    assert chat.fresh(four).content.startswith("Hand for") and chat.offered(four) == []


async def test_prompts_close_after_ten_minutes_without_an_answer(chat):
    typed, slashed = await chat.say("!deal 5"), await chat.slash("deal", count=5)
    await chat.wait(300)
    typed = await chat.press(typed, "✅")
    await chat.wait(302)
    assert (chat.offered(typed), chat.offered(slashed)) == (["✅", "❌"], [])
    await chat.wait(300)
    assert chat.offered(typed) == []
    for message in (typed, slashed):
        assert chat.fresh(message).content.splitlines() == [
            *message.content.splitlines()[:2],
            "Closed.",
        ]
    assert await chat.bot.store.read(prompts.load) == []


async def test_prompts_outlive_a_restart(chat):
    reacted, clicked = await chat.say("!deal 5"), await chat.slash("deal", count=5)
    await chat.say("!compare AS", chat.bob)
    await chat.restart()
    assert (await chat.press(reacted, "✅")).content.startswith("Hand 2")
    assert (await chat.click(clicked, "Yes")).content.startswith("Hand 2")
    assert (await chat.text("2H", chat.bob)).startswith("Card 1 is greater")


async def test_what_ended_before_a_restart_stays_ended(chat):
    closed = await chat.say("!deal 5")
    await chat.press(closed, "❌")
    await chat.say("!deal 5")
    await chat.say("nice hand")
    await chat.wait(121)
    await chat.restart()
    assert await chat.requests(chat.press(closed, "✅")) == []
    assert await chat.say("y") is None


async def test_a_deleted_prompt_ends_quietly(chat):
    await chat.restart(prompt_seconds=5)
    purged, dealt = await chat.say("!deal 5"), await chat.say("!deal 5")
    chat.env.backend.delete_message(chat.channel.id, dealt.id)
    chat.env.backend.bulk_delete_messages(chat.channel.id, [purged.id])
    await chat.env.settle()
    assert await chat.say("y") is None
    assert await chat.requests(chat.env.advance_time(10)) == []
    assert await chat.bot.store.read(prompts.load) == []


async def test_the_oldest_of_thousands_still_answers(chat):
    dealt = await chat.say("!deal 5")
    [prompt] = await chat.bot.store.read(prompts.load)
    others = [
        dataclasses.replace(prompt, message_id=dealt.id + n, user_id=n).as_row()
        for n in range(1, 3000)
    ]
    await chat.bot.store.write(prompts.save, others, [])
    await chat.restart()
    assert (await chat.press(dealt, "✅")).content.startswith("Hand 2")


async def test_an_answer_after_the_deadline_does_nothing_even_before_the_sweep(chat, monkeypatch):
    dealt = await chat.say("!deal 5")
    late = chat.env.now() + timedelta(seconds=601)
    monkeypatch.setattr(discord.utils, "utcnow", lambda: late)
    assert await chat.requests(chat.press(dealt, "✅")) == []


async def test_a_prompt_does_not_expire_while_its_answer_is_acted_on(chat, monkeypatch):
    await chat.say("!war")
    question, asked = await chat.say("!forgetme"), chat.env.now()
    clock = [asked + timedelta(seconds=599.5)]
    monkeypatch.setattr(discord.utils, "utcnow", lambda: clock[0])
    write = chat.bot.store.write

    async def slow_write(*arguments):
        monkeypatch.setattr(chat.bot.store, "write", write)
        clock[0] += timedelta(seconds=1)
        await chat.bot.prompts._sweep()
        return await write(*arguments)

    monkeypatch.setattr(chat.bot.store, "write", slow_write)
    await chat.click(question, "Yes")
    await chat.env.advance_time(3)
    assert "deleted everything" in chat.fresh(question).content
    assert "Nothing was deleted" not in str([request.json for request in chat.env.http_requests])
