"""Rewriting a typed example, such as `deal 5`, as its slash twin, `deal count:5`."""

from typing import Any

from discord import AppCommandOptionType, app_commands


def as_slash(tree: app_commands.CommandTree[Any], typed: str) -> str:
    name, *words = typed.split()
    command = tree.get_command(name)
    if isinstance(command, app_commands.Group):
        command = command.get_command(words.pop(0) if words else "show")
    assert isinstance(command, app_commands.Command)  # every typed command has a twin
    parts, unused = [command.qualified_name], list(command.parameters)
    for word in words:
        if option := next((option for option in unused if _takes(option, word)), None):
            unused.remove(option)
            parts.append(f"{option.name}:{True if option.name == word else word}")
    return " ".join(parts)


def _takes(option: app_commands.Parameter, word: str) -> bool:
    match option.type:
        case AppCommandOptionType.boolean:
            return word == option.name
        case AppCommandOptionType.user:
            return word.startswith("@")
        case _:
            return True
