"""A mistake in one cog stays in that cog."""

import dataclasses
from typing import Annotated

import discord
import pytest
from discord import app_commands
from discord.ext import commands

from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply
from cardbot.commands.declaring import command
from cardbot.commands.options import Count
from cardbot.prompts.questions import Ask, AskAgain, YesOrNo
from cardbot.storage import prompts
from cardbot.wording import tr

APOLOGY = "Sorry, something went wrong"


class Careless(commands.Cog):
    def __init__(self, bot):
        self.prompts, self.store = bot.prompts, bot.store
        self.known = YesOrNo(kind="known", on_yes=self.spoil, closed_text=lambda p: p.state["no"])
        bot.prompts.register(self.known)

    async def spoil(self, request, prompt):
        step = AskAgain(Reply(tr("Again?")), {})
        step.state["cards"] = {"a set"}
        return step

    @command("lucky7", tr("a name with a digit"), help="", example="2", aliases=["l7"])
    async def lucky(self, request, seats: Annotated[int, Count(tr("How many"))] = 1):
        await request.send(
            Reply(tr("{seats} seats", seats=seats), controls=[Button("nameless", tr("Press"))])
        )

    @command("unregistered", tr("asks what it never registered"), help="")
    async def unregistered(self, request):
        question = dataclasses.replace(self.known, kind="unknown")
        await self.prompts.show(request, Ask(question, Reply(tr("Well?")), {}))

    @command("unstorable", tr("asks with state that is not JSON"), help="")
    async def unstorable(self, request):
        await self.prompts.show(request, Ask(self.known, Reply(tr("Well?")), {"cards": {1}}))

    @command("ask", tr("asks, with a closed text that fails"), help="")
    async def ask(self, request):
        await self.prompts.show(request, Ask(self.known, Reply(tr("Well?")), {}))

    @command("query", tr("has a mistake in its SQL"), help="")
    async def query(self, request):
        await self.store.read(lambda connection: connection.exec_driver_sql("SELECT nothing"))


@pytest.fixture
async def chat(chat):
    await chat.restart(prompt_seconds=10, card_pictures=False)
    await chat.bot.add_cog(Careless(chat.bot))
    await chat.bot.tree.sync()
    return chat


def take_traceback(caplog, error):
    assert "Traceback" in caplog.text and error in caplog.text
    caplog.clear()


async def test_one_declaration_gives_both_forms_the_help_and_its_examples(chat):
    for typed in ("!lucky7 3", "!Lucky73", "!l7 three"):
        assert await chat.text(typed) == "3 seats"
    assert (await chat.slash("lucky7", seats=3)).content == "3 seats"
    topic = await chat.click(await chat.say("!help"), "Games")
    assert topic.content.count("`/lucky7 seats:2` – a name with a digit") == 1
    assert (await chat.slash("help", command="l7")).content.startswith("`/lucky7 seats:2`")


async def test_a_command_declared_the_wrong_way_is_refused_as_it_loads(chat):
    @commands.command()
    async def plain(ctx): ...

    with pytest.raises(TypeError, match="declare 'plain' with"):
        chat.bot.add_command(plain)
    assert "no command `plain`" in await chat.text("!help plain")


async def test_an_argument_that_fails_conversion_gets_a_reply(chat):
    class Never(app_commands.Transformer):
        async def transform(self, interaction, value):
            raise ValueError

    @chat.bot.tree.command()
    async def fussy(interaction: discord.Interaction, word: app_commands.Transform[str, Never]): ...

    await chat.bot.tree.sync()
    assert "couldn't read" in (await chat.slash("fussy", word="x")).content
    chat.expected_errors = 1  # SimCord notes it too


async def test_an_unknown_button_gets_a_reply(chat):
    answer = await chat.click(await chat.say("!lucky7"), "Press")
    assert answer.flags.ephemeral and "no longer works" in answer.content


@pytest.mark.parametrize(
    ("name", "error"),
    [("unregistered", "never registered"), ("unstorable", "JSON"), ("query", "syntax error")],
)
async def test_a_mistake_gets_an_apology_and_a_traceback(chat, caplog, name, error):
    assert (await chat.text(f"!{name}")).startswith(APOLOGY)
    assert "unavailable" not in caplog.text
    take_traceback(caplog, error)
    assert "Hand for" in await chat.text("!deal 5")


async def test_state_that_goes_bad_loses_no_other_prompt_in_its_batch(chat, caplog):
    question = await chat.say("!ask")
    with chat.database_locked():  # so that both wait for the same save
        dealt = await chat.say("!deal 5", chat.bob)
        await chat.click(question, "Yes")
    await chat.env.advance_time(2)
    take_traceback(caplog, "JSON")
    await chat.restart()
    assert (await chat.press(dealt, "✅", chat.bob)).content.startswith("Hand 2")


async def test_a_closed_text_that_fails_keeps_no_other_prompt_open(chat, caplog):
    await chat.say("!ask")
    dealt = await chat.say("!deal 5", chat.bob)
    await chat.env.advance_time(13)
    take_traceback(caplog, "KeyError")
    assert chat.offered(dealt) == []


async def test_a_stored_prompt_whose_cog_has_gone_only_expires(chat):
    orphan, dealt = await chat.say("!ask"), await chat.say("!deal 5", chat.bob)
    await chat.restart()
    assert await chat.say("y") is None
    assert "has closed" in (await chat.click(orphan, "Yes")).content
    await chat.env.advance_time(13)
    assert chat.offered(dealt) == [] and await chat.bot.store.read(prompts.load) == []
