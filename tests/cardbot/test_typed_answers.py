"""A typed answer goes to the right question."""

import discord
import pytest

from tests.effort import slow
from tests.reading import rounds_in
from tests.rows import each_row

PRESS_YES = "If you mean it, press **Yes** under my question."


async def test_it_counts_for_two_minutes_whatever_came_between(chat):
    for between in ("nice", "yes, I think so", "!war", "!play song"):
        await chat.say("!deal 5")
        await chat.say(between)
        assert (await chat.text("y")).startswith("Hand 2")


@pytest.mark.parametrize(("chatted", "counts"), [(False, True), (True, False)])
async def test_after_two_minutes_it_must_be_the_next_message(chat, chatted, counts):
    await chat.say("!deal 5")
    await chat.say("!deal", chat.bob)
    if chatted:
        await chat.say("nice")
        await chat.say("hmm", chat.bob)
    await chat.wait(121)
    await chat.restart()
    assert (await chat.say("y") is not None) == counts
    assert (await chat.say("5", chat.bob) is not None) == counts


async def test_it_must_be_in_that_channel(chat):
    await chat.say("!deal 5")
    assert await chat.say("y", channel=await chat.thread()) is None
    assert (await chat.text("y")).startswith("Hand 2")


async def test_it_goes_to_the_question_shown_last_counting_a_redeal(chat):
    three = await chat.say("!deal 3")
    await chat.say("!deal 4")
    assert len((await chat.text("y")).splitlines()[1].split()) == 4
    await chat.press(three, "✅")
    assert len((await chat.text("y")).splitlines()[1].split()) == 3


async def test_a_discord_reply_answers_that_question_and_no_other(chat):
    three, count = await chat.say("!deal 3"), await chat.say("!deal")
    other = await chat.say("!war")
    await chat.say("!deal 4")
    assert await chat.say("y", reply_to=other) is None
    await chat.wait(200)
    assert await chat.say("y", chat.bob, reply_to=three) is None
    assert await chat.say("5", chat.bob, reply_to=count) is None
    assert len((await chat.text("y", reply_to=three)).splitlines()[1].split()) == 3
    assert "You must choose" in await chat.text("lots", reply_to=count)


async def test_a_discord_reply_answers_a_challenge(chat):
    challenge = await chat.say("!war @bob")
    assert await chat.say("yes", reply_to=challenge) is None
    assert "A single round" in await chat.text("accept", chat.bob, reply_to=challenge)
    assert "accepted" in chat.fresh(challenge).content and chat.offered(challenge) == []


async def test_one_number_in_the_next_message(chat):
    for text, count in [("give me 5", 5), ("give me twenty one", 21), ("give me one", 1)]:
        await chat.say("!deal")
        assert len((await chat.text(text)).splitlines()[1].split()) == count
    for chatter in (["5 or 6?"], ["no one knows"], ["hmm", "back in 5 minutes"]):
        await chat.say("!deal")
        assert [await chat.say(text) for text in chatter] == [None] * len(chatter)


async def test_a_destructive_question_invites_no_typing_but_takes_a_prompt_yes(chat):
    await chat.say("!war")
    question = await chat.say("!forgetme")
    assert "y or n" not in question.content and chat.offered(question) == ["Yes", "No"]
    await chat.say("yes")
    assert rounds_in(await chat.text("!stats")) == 0


@pytest.mark.parametrize("between", ["chat", "elsewhere", "command", "tick", "click", "time"])
async def test_a_yes_after_anything_else_destroys_nothing(chat, between):
    played, dealt, thread = await chat.say("!war"), await chat.say("!deal 5"), await chat.thread()
    question = await chat.say("!forgetme")
    await {
        "chat": lambda: chat.say("hmm"),
        "elsewhere": lambda: chat.say("hmm", channel=thread),
        "command": lambda: chat.say("!stats"),
        "tick": lambda: chat.press(dealt, "✅"),
        "click": lambda: chat.click(played, "Rematch"),
        "time": lambda: chat.wait(121),
    }[between]()
    assert (await chat.text("y")).startswith("Hand 3" if between == "tick" else PRESS_YES)
    assert rounds_in(await chat.text("!stats")) > 0
    assert "deleted everything" in (await chat.click(question, "Yes")).content


@pytest.mark.parametrize("command", ["!forgetme", "!deck new", "!prefix cards"])
@pytest.mark.parametrize("between", ["coming tonight?", slow("!war")])
async def test_a_yes_under_another_message_destroys_nothing(chat, command, between):
    role = chat.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
    mod = chat.guild.add_member(chat.env.create_user("mod"), roles=[role])
    await chat.say("!deck deal 5", mod)
    question = await chat.say(command, mod)
    await chat.say(between, chat.bob)
    assert await chat.text("yeah", mod) == PRESS_YES
    assert chat.offered(question) == ["Yes", "No"]
    await chat.say("yeah", mod, reply_to=question)
    assert chat.offered(question) == [] and chat.fresh(question).content != question.content


@pytest.mark.parametrize(("seconds", "erased"), [(0, False), (590, False), (601, True)])
async def test_a_plain_yes_destroys_only_after_ten_quiet_minutes(chat, seconds, erased):
    await chat.say("!war")
    await chat.say("pizza tonight?", chat.bob)
    await chat.wait(seconds)
    await chat.restart()
    assert (await chat.text("!forgetme")).startswith("You will lose your wins, your streaks and")
    await chat.say("yeah")
    assert rounds_in(await chat.text("!stats")) == (not erased)


async def test_a_plain_yes_destroys_nothing_where_the_chat_cannot_be_read_back(chat):
    await chat.deny("read_message_history")
    await chat.say("!forgetme")
    assert await chat.text("yes") == PRESS_YES


async def test_a_plain_yes_counts_in_a_dm(chat):
    dm = await chat.place("dm")
    question = await chat.say("!forgetme", channel=dm)
    await chat.say("yeah", channel=dm)
    assert "deleted everything" in chat.fresh(question).content


@pytest.mark.parametrize("by_slash", [False, True])
async def test_a_yes_under_a_destructive_question_reaches_no_older_one(chat, by_slash):
    await chat.say("!deal 5")
    question = await (chat.slash("forgetme") if by_slash else chat.say("!forgetme"))
    await chat.say("hmm")
    assert await chat.text("yeah") == PRESS_YES
    await chat.click(question, "No")
    assert await chat.say("yeah") is None


async def test_a_question_that_another_overtook_says_only_that_it_has_closed(chat):
    first, second = await chat.say("!forgetme"), await chat.say("!forgetme")
    await chat.click(second, "Yes")
    await chat.env.advance_time(3)
    assert chat.fresh(first).content == "This question has closed."


@each_row("word", ["n", "stop", "Cancel."])
async def test_a_question_that_wants_words_can_be_called_off(chat, word):
    for command, answer in [("!deal", "8"), ("!compare AS", "2H")]:
        await chat.say(command)
        assert "closed" in await chat.text(word)
        assert await chat.say(answer) is None


async def test_a_challenge_takes_its_buttons_labels_from_those_whose_they_are(chat):
    for word, who, result in [
        ("accept", chat.bob, "accepted"),
        ("!accept", chat.bob, "accepted"),
        ("Decline", chat.bob, "declined"),
        ("withdraw", chat.alice, "withdrew"),
    ]:
        challenge = await chat.say("!war @bob")
        await chat.say("hmm", who)
        await chat.wait(200)
        await chat.say(word, chat.alice if who is chat.bob else chat.bob)
        assert chat.offered(challenge)
        await chat.say(word, who)
        assert result in chat.fresh(challenge).content


@each_row(
    "said",
    [
        ["!deal 5", "!deal 3", "n", "yes"],
        ["!deal 56", "!deal 5", "n", "2"],
        ["!compare AS", "!compare AS 2H", "ah"],
        ["!deal 5", "!deal 5 6", "yes"],
        ["!deal 5", "sure"],
        ["!deal 5", "again"],
        ["!deal 5", "2"],
    ],
)
async def test_an_answer_to_a_friend_gets_silence(chat, said):
    for text in said[:-1]:
        await chat.say(text)
    await chat.say("pizza?", chat.bob)
    assert await chat.say(said[-1]) is None


async def test_a_repeat_by_slash_also_stops_the_older_question(chat):
    await chat.say("!compare AS")
    await chat.slash("compare", first="AS", second="2H")
    await chat.wait(2)
    await chat.restart()
    assert await chat.say("ah") is None


async def test_ways_to_ask_for_another_hand(chat):
    await chat.say("!deal 5")
    for text, count in [
        ("sure", 5), ("y 7", 7), ("Again!", 7), ("yes, 3 cards", 3), ("another", 3), ("4", 4),
    ]:  # fmt: skip
        assert len((await chat.text(text)).splitlines()[1].split()) == count, text
    assert await chat.say("no 7") is None
    assert "You must choose" in await chat.text("y -7")


async def test_in_a_dm_a_slip_gets_the_hint_of_the_open_question(chat):
    dm = await chat.place("dm")
    await chat.say("!deal 5", channel=dm)
    assert "Type `y` for another hand" in await chat.text("yse", channel=dm)
    assert len((await chat.text("7", channel=dm)).splitlines()[1].split()) == 7
    await chat.say("!forgetme", channel=dm)
    assert await chat.text("ok", channel=dm) == PRESS_YES
    assert "Press **Yes** or **No**" in await chat.text("yse", channel=dm)


@each_row(("word", "result"), [("yes", "accepted"), ("sure", "accepted"), ("no", "declined")])
async def test_a_plain_answer_counts_straight_under_a_challenge(chat, word, result):
    dealt = await chat.say("!deal 5", chat.bob)
    challenge = await chat.say("!war @bob")
    await chat.say(word, chat.bob)
    assert result in chat.fresh(challenge).content
    assert await chat.say("yes", chat.bob) is None and chat.offered(dealt) == ["✅", "❌"]


async def test_yeah_after_a_private_question_deals_no_hand(chat):
    await chat.say("!deal 5")
    await chat.slash("forgetme")
    assert await chat.text("yeah") == PRESS_YES


async def test_a_lone_players_yes_counts_however_much_they_have_played(chat):
    for _ in range(120):
        chat.env.backend.create_message(chat.channel.id, chat.alice.id, "hm", broadcast=False)
    question = await chat.say("!forgetme")
    await chat.say("yes")
    assert "deleted everything" in chat.fresh(question).content
