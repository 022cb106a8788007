"""What holds for every command."""

import pytest

import cardcore
from tests.club import open_club


async def test_what_is_not_for_this_bot_gets_silence(club):
    for text in ["!!!!", "!play song", "! nice", "!", "!warn him", "!deal's", "deal 5", "y", "5"]:
        assert await club.say(text) is None, text


async def test_bots_and_webhooks_get_silence(club):
    other_bot = club.guild.add_member(club.env.create_user("other", bot=True))
    assert await club.requests(other_bot.send(club.channel, "!war")) == []
    assert await club.requests(club.guild.create_webhook(club.channel).send("!war")) == []


async def test_mentions_work_as_a_prefix(club):
    for start in (f"<@{club.bot_id}> ", f"<@!{club.bot_id}>", f"<@{club.bot_id}>, !"):
        assert (await club.text(start + "deal 5")).startswith("Hand for")
    assert await club.text(f"<@{club.bot_id}>") == await club.text("!help")
    assert await club.say(f"{club.bob.mention} deal 5") is None


async def test_another_prefix(club):
    await club.restart(command_prefix="c.")
    assert await club.say("!war") is None
    assert "`c.deal 5`" in await club.text("C.help")


async def test_no_request_where_it_may_not_speak(club):
    thread = await club.thread()
    await club.deny("send_messages")
    assert await club.requests(club.say("!deal 5")) == []
    assert await club.say("!war", channel=thread) is not None
    await club.deny("send_messages_in_threads")
    assert await club.requests(club.say("!war", channel=thread)) == []


async def test_without_the_intent_it_asks_nothing_it_cannot_read(database_url):
    async with open_club(database_url, message_content=False) as club:
        at, name = f"<@{club.bot_id}>", club.bot.user.name
        assert await club.say("!deal 5") is None
        assert await club.text(f"{at} deal") == f"Tell me how many cards, like `@{name} deal 5`."
        assert "?" not in await club.text(f"{at} compare AS")
        assert "Type" not in await club.text(f"{at} deal 99")
        dealt = await club.say(f"{at} deal 5")
        assert "(y or n)" not in dealt.content
        assert (await club.press(dealt, "✅")).content.startswith("Hand 2")
        assert "How many" in await club.text("!deal", channel=club.alice.user.dm_channel)


@pytest.mark.parametrize("way", ["typed", "slash", "reaction", "button", "answer"])
async def test_a_fault_gets_an_apology_and_a_traceback(club, monkeypatch, caplog, way):
    clicked, reacted = await club.slash("deal", count=5), await club.say("!deal 5")
    monkeypatch.setattr(cardcore, "deal", lambda *_: 1 / 0)
    await {
        "typed": lambda: club.say("!deal 5"),
        "slash": lambda: club.slash("deal", count=5),
        "reaction": lambda: club.press(reacted, "✅"),
        "button": lambda: club.click(clicked, "Yes"),
        "answer": lambda: club.say("y"),
    }[way]()
    assert club.channel.history(viewer=club.alice)[-1].content.startswith("Sorry, something went")
    assert "Traceback" in caplog.text and "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_every_command_has_a_slash_twin_that_works_everywhere(club):
    [sync] = [request for request in club.env.http_requests if request.method == "PUT"]
    assert {command["name"] for command in sync.json} == {c.name for c in club.bot.commands}
    for command in sync.json:
        assert (command["contexts"], command["integration_types"]) == ([0, 1, 2], [0, 1])
    [deck] = [command for command in sync.json if command["name"] == "deck"]
    assert {o["name"] for o in deck["options"]} == {
        "show",
        *club.bot.get_command("deck").all_commands,
    }
    assert "Hand for" in (await club.alice.user.slash("deal", count=2)).response.content


async def test_commands_are_synced_only_when_they_change(club, monkeypatch):
    def syncs(requests):
        return [request for request in requests if request.method == "PUT"]

    assert not syncs(await club.requests(club.restart()))
    monkeypatch.setattr("bot._COGS", ("compare", "housekeeping"))
    assert len(syncs(await club.requests(club.restart()))) == 1


async def test_help_is_short_and_its_examples_work(club):
    text = await club.text("!help")
    assert len(text) < 900
    assert "Compare: hearts, spades, clubs, diamonds; then A 2 … Q K" in text
    assert "Deal: clubs, diamonds, hearts, spades; then 2 3 … K A" in text
    assert "War: 2 3 … K A; suits don't count" in text
    examples = [line.split("`")[1] for line in text.splitlines() if line.startswith("`")]
    assert {example.split()[0] for example in examples} == {f"!{c}" for c in club.bot.commands}
    for example in examples:
        assert await club.say(example, club.bob) is not None


async def test_help_for_one_command(club):
    for command in club.bot.walk_commands():
        assert (await club.text(f"!help {command}")).startswith(f"`!{command}")
    assert await club.text("!help !Deal") == await club.text("!help deal")
    assert (await club.slash("help", command="war")).content.startswith("`/war`")
    assert await club.text("!help deck draw 3") == await club.text("!deck draw help")
    assert "no command `poker`" in await club.text("!help poker")


async def test_slash_help_gives_slash_examples(club):
    topics = ["", *(str(command) for command in club.bot.walk_commands())]
    text = "\n".join([(await club.slash("help", command=topic)).content for topic in topics])
    assert "`!" not in text
    for example in (
        "compare first:AS second:2H",
        "war full:True friend:@friend",
        "deck show",
        "deck new decks:2 jokers:True",
    ):
        assert f"`/{example}`" in text
