"""What holds for every command."""

import re

import discord
import pytest

import cardcore
from tests.effort import effort
from tests.simulated import open_chat


async def test_what_is_not_for_this_bot_gets_silence(chat):
    for text in ["!!!!", "!play song", "! nice", "!", "!warn him", "!deal's", "deal 5", "y", "5"]:
        assert await chat.say(text) is None, text


async def test_bots_and_webhooks_get_silence(chat):
    other_bot = chat.guild.add_member(chat.env.create_user("other", bot=True))
    assert await chat.requests(other_bot.send(chat.channel, "!war")) == []
    assert await chat.requests(chat.guild.create_webhook(chat.channel).send("!war")) == []


async def test_mentions_work_as_a_prefix(chat):
    for start in (f"<@{chat.bot_id}> ", f"<@!{chat.bot_id}>", f"<@{chat.bot_id}>, !"):
        assert (await chat.text(start + "deal 5")).startswith("Hand for")
    assert await chat.text(f"<@{chat.bot_id}>") == await chat.text("!help")
    assert await chat.say(f"{chat.bob.mention} deal 5") is None


async def test_another_prefix(chat):
    await chat.restart(command_prefix="c.")
    assert await chat.say("!war") is None
    assert "`c.deal 5`" in await chat.text("C.help")


async def test_no_request_where_it_may_not_speak(chat):
    thread = await chat.thread()
    await chat.deny("send_messages")
    assert await chat.requests(chat.say("!deal 5")) == []
    assert await chat.say("!war", channel=thread) is not None
    await chat.deny("send_messages_in_threads")
    assert await chat.requests(chat.say("!war", channel=thread)) == []


async def test_without_the_intent_it_asks_nothing_it_cannot_read(empty_engine):
    async with open_chat(empty_engine, message_content=False) as chat:
        at, name = f"<@{chat.bot_id}>", chat.bot.user.name
        assert await chat.say("!deal 5") is None
        assert await chat.text(f"{at} deal") == f"Tell me how many cards, like `@{name} deal 5`."
        assert "?" not in await chat.text(f"{at} compare AS")
        assert "Type" not in await chat.text(f"{at} deal 99")
        dealt = await chat.say(f"{at} deal 5")
        assert "(y or n)" not in dealt.content
        assert (await chat.press(dealt, "✅")).content.startswith("Hand 2")
        assert "How many" in await chat.text("!deal", channel=chat.alice.user.dm_channel)


@pytest.mark.parametrize("way", ["typed", "slash", "reaction", "button", "answer"])
async def test_a_fault_gets_an_apology_and_a_traceback(chat, monkeypatch, caplog, way):
    clicked, reacted = await chat.slash("deal", count=5), await chat.say("!deal 5")
    monkeypatch.setattr(cardcore, "deal", lambda *_: 1 / 0)
    await {
        "typed": lambda: chat.say("!deal 5"),
        "slash": lambda: chat.slash("deal", count=5),
        "reaction": lambda: chat.press(reacted, "✅"),
        "button": lambda: chat.click(clicked, "Yes"),
        "answer": lambda: chat.say("y"),
    }[way]()
    assert chat.channel.history(viewer=chat.alice)[-1].content.startswith("Sorry, something went")
    assert "Traceback" in caplog.text and "ZeroDivisionError" in caplog.text
    caplog.clear()


@pytest.mark.syncs
async def test_every_command_has_a_slash_twin_that_works_everywhere(chat):
    [sync] = [request for request in chat.env.http_requests if request.method == "PUT"]
    assert {command["name"] for command in sync.json} == {c.name for c in chat.bot.commands}
    for command in sync.json:
        assert (command["contexts"], command["integration_types"]) == ([0, 1, 2], [0, 1])
    [deck] = [command for command in sync.json if command["name"] == "deck"]
    assert {o["name"] for o in deck["options"]} == {
        "show",
        *(member.name for member in chat.bot.get_command("deck").commands),
    }
    assert "Hand for" in (await chat.alice.user.slash("deal", count=2)).response.content


@pytest.mark.syncs
async def test_commands_are_synced_only_when_they_change(chat, monkeypatch):
    def syncs(requests):
        return [request for request in requests if request.method == "PUT"]

    assert not syncs(await chat.requests(chat.restart()))
    monkeypatch.setattr("bot._COGS", ("compare", "housekeeping"))
    assert len(syncs(await chat.requests(chat.restart()))) == 1


async def test_help_is_short_and_its_examples_work(chat):
    text = await chat.text("!help")
    assert len(text) < 500 and "`AS` is the ace of spades" in text
    for name, order in [
        ("compare", "hearts, spades, clubs, diamonds; then A 2 … Q K"),
        ("deal", "clubs, diamonds, hearts, spades; then 2 3 … K A"),
        ("war", "2 3 … K A; suits don't count"),
    ]:
        assert f"Lowest first: {order}" in await chat.text(f"!help {name}")
        assert f"{name.title()}: {order}" in await chat.text("!help orders")
    examples = [line.split("`")[1] for line in text.splitlines() if line.startswith("`")]
    assert examples
    for example in examples:
        assert await chat.say(example, chat.bob) is not None


async def test_help_for_one_command(chat):
    for command in chat.bot.walk_commands():
        assert (await chat.text(f"!help {command}")).startswith(f"`!{command}")
    assert await chat.text("!help !Deal") == await chat.text("!help deal")
    assert (await chat.slash("help", command="war")).content.startswith("`/war`")
    assert await chat.text("!help deck draw") == await chat.text("!deck draw help")
    assert "no command `bridge`" in await chat.text("!help bridge")


async def test_slash_help_gives_slash_examples(chat):
    topics = ["", *(str(command) for command in chat.bot.walk_commands())]
    text = "\n".join([(await chat.slash("help", command=topic)).content for topic in topics])
    assert "`!" not in text
    for example in (
        "compare first:AS second:2H",
        "war friend:@friend full:True",
        "deck show",
        "deck deal count:5 player1:@you player2:@friend",
        "deck new decks:2 jokers:True",
    ):
        assert f"`/{example}`" in text


async def test_the_bots_role_counts_as_a_mention_of_it(chat):
    role = chat.bot.get_guild(chat.guild.id).me.top_role
    role.tags = discord.RoleTags({"bot_id": chat.bot_id})  # as Discord marks it
    assert (await chat.text(f"{role.mention} deal 5")).startswith("Hand for")
    assert (await chat.text(f"!war {role.mention}")).startswith("A single round")


async def test_a_thread_named_like_a_command_is_not_one(chat):
    chat.env.backend.create_message(
        chat.channel.id,
        chat.alice.id,
        "!war",
        message_type=discord.MessageType.thread_created.value,
    )
    assert await chat.requests(chat.env.settle()) == []


async def test_a_reply_does_not_depend_on_the_command_still_being_there(chat):
    [request] = await chat.requests(chat.say("!war"))
    assert request.json["message_reference"]["fail_if_not_exists"] is False


async def test_no_request_in_a_locked_thread(chat):
    thread = await chat.thread()
    chat.bot.get_channel(thread.id).locked = True
    assert await chat.requests(chat.say("!war", channel=thread)) == []


async def test_every_example_in_the_help_runs_typed_and_as_a_slash_command(chat):
    await chat.restart(card_pictures=False)
    topics = ["", "rules", *sorted(map(str, chat.bot.walk_commands()))]
    typed = "\n".join([await chat.text(f"!help {topic}") for topic in topics])
    slash = "\n".join([(await chat.slash("help", command=topic)).content for topic in topics])
    people = {"@friend": chat.bob, "@you": chat.alice, "True": True, "False": False}
    people |= dict.fromkeys(("#cards", "#games"), chat.channel)
    for example in [*dict.fromkeys(re.findall("`([!/].+?)`", typed + slash))][:: effort(5, 1)]:
        channel = chat.channel = chat.guild.create_text_channel("fresh")
        await chat.env.settle()
        if example.startswith("!"):
            reply = await chat.say(example.replace("@friend", "@bob"), channel=channel)
        else:
            name, *pairs = re.split(r" (?=\w+:)", example[1:])
            given = (pair.split(":") for pair in pairs)
            options = {k: int(v) if v.isdigit() else people.get(v, v) for k, v in given}
            reply = await chat.slash(name, **options)
        misread = "I don't (know|understand)|takes no|is a second|You must|1 to .*, like|Sorry"
        assert not re.search(f"{misread}|From .*, as in", reply.content), example
