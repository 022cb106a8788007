"""Refusing a cog that relies on what `Command.run` skips, lest a guard guard nothing."""

from collections.abc import Iterator
from typing import Any

from discord.ext import commands

_COG_HOOKS = (
    "cog_check",
    "bot_check",
    "bot_check_once",
    "interaction_check",
    "cog_before_invoke",
    "cog_after_invoke",
    "cog_command_error",
    "cog_app_command_error",
)
# Where discord.py's decorators leave their marks: on the command, or on its function.
_MARKS = {
    "checks": "a check",
    "cooldown": "a cooldown",
    "_max_concurrency": "max_concurrency",
    "_before_invoke": "a before_invoke hook",
    "_after_invoke": "an after_invoke hook",
    "on_error": "an error handler",
    "__discord_app_commands_checks__": "a check",
    "__discord_app_commands_default_permissions__": "default_permissions",
    "__discord_app_commands_contexts__": "a limit on its contexts",
}


def refuse_unsupported(cog: commands.Cog) -> None:
    if found := ", ".join(_unsupported(cog)):
        raise TypeError(
            f"The cog {cog.qualified_name} has {found}, which Cardbot would never run. Check in "
            "the command itself, as with `request.manages_server`, and raise RefusalError. "
            'See "Where this departs from discord.py" in CONTRIBUTING.md.'
        )


def _unsupported(cog: commands.Cog) -> Iterator[str]:
    for hook in _COG_HOOKS:
        if getattr(type(cog), hook) is not getattr(commands.Cog, hook):
            yield hook
    # A cog has copies of its class's commands, and copying drops the marks of `app_commands`.
    declared = {each.qualified_name: each for each in type(cog).__cog_commands__}
    for command in cog.walk_commands():
        marked: tuple[Any, ...] = (command, command.callback, declared[command.qualified_name])
        for mark, what in _MARKS.items():
            if any(getattr(each, mark, None) not in (None, []) for each in marked):
                yield f"{what} on {command.qualified_name!r}"
