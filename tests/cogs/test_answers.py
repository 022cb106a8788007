import dataclasses

from cardbot.storage import prompts

QUESTION = "Would you like to deal another hand?"


async def test_only_the_asker_and_only_the_two_emoji(club):
    dealt = await club.say("!deal 5")
    assert await club.requests(club.press(dealt, "✅", club.bob)) == []
    assert await club.requests(club.press(dealt, "❌", club.bob)) == []
    assert await club.requests(club.press(dealt, "👍")) == []
    assert await club.say("y", club.bob) is None
    assert (await club.press(dealt, "✅\ufe0f")).content.startswith("Hand 2")


async def test_a_typed_answer_must_be_the_very_next_message(club):
    for interruption in ("yes, I think so", "!war", "!play song"):
        dealt = await club.say("!deal 5")
        await club.say(interruption)
        assert await club.say("y") is None
        assert (await club.press(dealt, "✅")).content.startswith("Hand 2")


async def test_a_typed_answer_must_be_in_that_channel(club):
    await club.say("!deal 5")
    assert await club.say("y", channel=await club.thread()) is None
    assert (await club.text("y")).startswith("Hand 2")


async def test_a_typed_answer_must_come_within_two_minutes(club):
    await club.say("!deal")
    await club.env.advance_time(119)
    assert await club.say("5") is not None
    await club.env.advance_time(121)
    assert await club.say("y") is None


async def test_two_prompts_of_one_user_are_independent(club):
    three, four = await club.say("!deal 3"), await club.say("!deal 4")
    await club.say("!deal")
    await club.press(three, "✅")
    await club.press(four, "❌")
    assert club.fresh(three).content.startswith("Hand 2") and club.offered(three) == ["✅", "❌"]
    assert club.fresh(four).content.startswith("Hand for") and club.offered(four) == []
    assert (await club.text("2")).startswith("Hand for")


async def test_prompts_close_after_ten_minutes_without_an_answer(club):
    typed, slashed = await club.say("!deal 5"), await club.slash("deal", count=5)
    await club.env.advance_time(300)
    typed = await club.press(typed, "✅")
    await club.env.advance_time(302)
    assert (club.offered(typed), club.offered(slashed)) == (["✅", "❌"], [])
    await club.env.advance_time(300)
    assert club.offered(typed) == []
    for message in (typed, slashed):
        assert club.fresh(message).content.splitlines() == message.content.splitlines()[:2]
    assert await club.bot.store.read(prompts.load) == []


async def test_prompts_outlive_a_restart(club):
    reacted, clicked = await club.say("!deal 5"), await club.slash("deal", count=5)
    await club.say("!compare AS", club.bob)
    await club.restart()
    assert (await club.press(reacted, "✅")).content.startswith("Hand 2")
    assert (await club.click(clicked, "Yes")).content.startswith("Hand 2")
    assert (await club.text("2H", club.bob)).startswith("Card 1 is greater")


async def test_what_ended_before_a_restart_stays_ended(club):
    closed = await club.say("!deal 5")
    await club.press(closed, "❌")
    await club.say("!deal 5")
    await club.say("nice hand")
    await club.restart()
    assert await club.requests(club.press(closed, "✅")) == []
    assert await club.say("y") is None


async def test_a_deleted_prompt_ends_quietly(club):
    await club.restart(prompt_seconds=5)
    dealt = await club.say("!deal 5")
    club.env.backend.delete_message(club.channel.id, dealt.id)
    await club.env.settle()
    assert await club.say("y") is None
    assert await club.requests(club.env.advance_time(10)) == []
    assert await club.bot.store.read(prompts.load) == []


async def test_the_oldest_of_thousands_still_answers(club):
    dealt = await club.say("!deal 5")
    [prompt] = await club.bot.store.read(prompts.load)
    others = [
        dataclasses.replace(prompt, message_id=dealt.id + n, user_id=n).as_row()
        for n in range(1, 3000)
    ]
    await club.bot.store.write(prompts.save, others, [])
    await club.restart()
    assert (await club.press(dealt, "✅")).content.startswith("Hand 2")
