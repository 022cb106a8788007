"""The worked example in CONTRIBUTING.md, run as it is written."""

import re
from pathlib import Path

import pytest
from discord import app_commands
from discord.ext import commands

from cardbot.commands.declaring import group
from cardbot.wording import tr

GUIDE = (Path(__file__).parents[2] / "CONTRIBUTING.md").read_text(encoding="utf-8")


async def test_the_example_command(chat):
    example = {"__name__": "cogs.cut"}
    for block in re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)[:2]:
        exec(block, example)
    await example["setup"](chat.bot)
    await example["test_cutting"](chat)
    assert "`/cut count:2`" in (await chat.click(await chat.say("!help"), "Games")).content


def guarded(below=lambda it: it, above=lambda it: it, **hooks):
    """A cog with a group, whose subcommand has a decorator below or above its declaration."""

    async def stack(self, request): ...

    async def top(self, request): ...

    stack.__qualname__, top.__qualname__ = "Guarded.stack", "Guarded.top"
    parent = group("stack", tr("a stack"), help=tr("A stack."), bare="show")(stack)
    member = above(parent.subcommand("top", tr("its top"), help=tr("Its top."))(below(top)))
    return commands.CogMeta("Guarded", (commands.Cog,), {"stack": parent, "top": member, **hooks})()


async def test_a_guard_that_would_never_run_is_refused_at_load(chat):
    async def hook(*_): ...

    for cog, named in [
        (guarded(below=commands.has_permissions(manage_guild=True)), "a check on 'stack top'"),
        (guarded(above=commands.is_owner()), "a check"),
        (guarded(below=app_commands.checks.has_role("mods")), "a check"),
        (guarded(above=app_commands.checks.has_role("mods")), "a check"),
        (guarded(below=app_commands.default_permissions()), "default_permissions"),
        (guarded(below=commands.cooldown(1, 5)), "a cooldown"),
        (guarded(above=commands.max_concurrency(1)), "max_concurrency"),
        (guarded(below=commands.before_invoke(hook)), "a before_invoke hook"),
        (guarded(cog_check=hook), "cog_check"),
        (guarded(cog_command_error=hook), "cog_command_error"),
    ]:
        with pytest.raises(TypeError, match=f"Guarded has {named}.*would never run"):
            await chat.bot.add_cog(cog)
    assert await chat.say("!stack") is None
    await chat.bot.add_cog(guarded())
    assert "Its top." in await chat.text("!help stack top")
