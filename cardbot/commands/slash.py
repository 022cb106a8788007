"""The slash twin that is made from each declared command."""

import inspect
from collections.abc import Callable, Coroutine
from typing import Any

import discord
from discord import app_commands

from cardbot.chat.requests import Request
from cardbot.commands.declaring import Command, CommandGroup, Known, members_of
from cardbot.commands.dispatcher import Dispatcher
from cardbot.commands.options import Field, LookUp, Suggest
from cardbot.commands.routing import find_command
from cardbot.commands.words import Person, TypedArguments
from cardbot.errors import RefusalError
from cardbot.wording import ENGLISH, Language, Text, computed

_MAX_CHOICES, _LONGEST_CHOICE = 25, 100
_YOU, _FRIEND = Person(0, "you"), Person(1, "friend")

SlashCommand = app_commands.Command[Any, ..., None]
Choices = list[app_commands.Choice[str]]


def twin_of(command: Command, dispatcher: Dispatcher) -> SlashCommand | app_commands.Group:
    if not isinstance(command, CommandGroup):
        return _single(command, command.name, dispatcher)
    twin = app_commands.Group(name=command.name, description=_description(command))
    twin.add_command(_single(command, command.bare, dispatcher))
    for member in members_of(command):
        twin.add_command(twin_of(member, dispatcher))
    return twin


def as_slash(example: str, known: Known) -> str | None:
    """Rewrite one of our own examples, such as `deal 5`, as `deal count:5`."""
    command, text = find_command(example, known) or (None, "")
    if command is None:
        return None
    typed = TypedArguments(
        text.replace("@friend", f"<@{_FRIEND.id}>"), _YOU, {_FRIEND.id: _FRIEND}, {}
    )
    bare = [command.bare] if isinstance(command, CommandGroup) else []
    try:
        options = command.arguments.as_slash(command.arguments.read(typed).arguments)
    except RefusalError:  # a translator has changed it, and the rest of the reply is still of use
        return None
    return " ".join([command.qualified_name, *bare, *options])


def _single(command: Command, name: str, dispatcher: Dispatcher) -> SlashCommand:
    options = command.arguments.options
    fields = [field for key, option in options.items() for field in option.fields(key)]

    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        for key, value in given.items():
            if isinstance(value, discord.User | discord.Member):
                is_this_bot = value == interaction.client.user
                given[key] = Person(value.id, value.display_name, value.bot, is_this_bot)
        await dispatcher.serve(interaction, _run, command, given)

    # discord.py learns a command's options from its callback's signature.
    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_ONLY)
    vars(callback)["__signature__"] = inspect.Signature([first, *map(_parameter, fields)])
    app_commands.describe(**{field.name: _localizable(field.description) for field in fields})(
        callback
    )
    twin: SlashCommand = app_commands.Command(
        name=name,
        description=_description(command),
        callback=callback,
        extras={"private": command.private},
    )
    for field in fields:
        if field.suggest:
            twin.autocomplete(field.name)(_autocomplete(field.suggest, dispatcher))
        elif field.look_up:
            twin.autocomplete(field.name)(_looking_up(field.look_up, command, dispatcher))
    return twin


async def _run(request: Request, command: Command, given: dict[str, Any]) -> None:
    notice = None if command.everywhere else request.wrong_channel_notice
    if notice and not await command.makes_an_exception(request.user_id, request.channel_id):
        raise RefusalError(notice)
    await command.run(request, lambda signature: signature.read_slash(given, request.phrases))


def _description(command: Command) -> app_commands.locale_str:
    def as_a_sentence(language: Language) -> str:
        summary = language.word(command.summary)
        return summary[0].upper() + summary[1:]

    return _localizable(computed(as_a_sentence))


def _localizable(text: Text) -> app_commands.locale_str:
    """Discord gets the English. `hosting/syncing.py` translates `extras["text"]`."""
    return app_commands.locale_str(ENGLISH.word(text), text=text)


def _parameter(field: Field) -> inspect.Parameter:
    default = inspect.Parameter.empty if field.required else None
    return inspect.Parameter(
        field.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=field.type
    )


def _autocomplete(
    suggest: Suggest, dispatcher: Dispatcher
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]:
    async def choices(interaction: discord.Interaction, text: str) -> Choices:
        asker = await dispatcher.asker_of(interaction)
        return [
            app_commands.Choice(
                name=asker.language.word_within(label, _LONGEST_CHOICE), value=value
            )
            for label, value in suggest(text, asker.phrases)[:_MAX_CHOICES]
        ]

    return choices


def _looking_up(
    look_up: LookUp, command: Command, dispatcher: Dispatcher
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]:
    async def choices(interaction: discord.Interaction, text: str) -> Choices:
        names = await look_up(command.cog, await dispatcher.asker_of(interaction))
        suggested = [name for name in names if text.strip().casefold() in name.casefold()]
        return [app_commands.Choice(name=name, value=name) for name in suggested[:_MAX_CHOICES]]

    return choices
