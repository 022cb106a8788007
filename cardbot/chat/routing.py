"""Finding the command in a message, and running it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import discord
from discord.ext import commands
from discord.ext.commands.view import StringView  # pyright: ignore[reportMissingTypeStubs]

from cardbot.chat.commands import AnyCommand, Command
from cardbot.chat.gate import Gate
from cardbot.chat.prefixes import Prefixes
from cardbot.chat.requests import Request, guild_id_of
from cardbot.chat.words import MENTION, Person, Typed
from cardcore import plain_text

Known = Mapping[str, AnyCommand]

_NAME = re.compile(r"\s*([a-z][a-z\d]{0,31})", re.IGNORECASE)
# A name may run into what follows, as in `deal5` or `war!`, but not into a longer word.
_LONGER_WORD = re.compile(r"['’-]?[^\W\d]")


class Call(NamedTuple):
    command: AnyCommand
    text: str
    """All that follows its name."""


class Reading(NamedTuple):
    text: str
    """The message in plain characters, without a leading mention of the bot."""
    call: Call | None


def find_command(text: str, known: Known) -> Call | None:
    """Return the command, or subcommand, whose name starts `text`."""
    word = _NAME.match(text)
    for end in range(word.end(), word.start(1), -1) if word else ():
        assert word
        command = known.get(text[word.start(1) : end])
        if command and not _LONGER_WORD.match(text, end):
            rest = text[end:]
            members: Known = getattr(command, "all_commands", {})
            return find_command(rest.lstrip(".,:!?"), members) or Call(command, rest)
    return None


class Router:
    def __init__(self, bot: commands.AutoShardedBot, gate: Gate, prefixes: Prefixes) -> None:
        self._bot, self._gate, self._prefixes = bot, gate, prefixes

    def read(self, message: discord.Message) -> Reading:
        """Look for a command after the prefix or a mention of the bot."""
        text, prefix = plain_text(message.content).lstrip(), self._prefixes.of(guild_id_of(message))
        call = None
        mention = MENTION.match(text)
        if mention and int(mention[1]) in self._own_ids(message):
            text = text[mention.end() :].lstrip(" ,:")
            call = self._find(text or "help")
        if text[: len(prefix)].lower() == prefix.lower():  # phones capitalise the first letter
            call = call or self._find(text[len(prefix) :])
        return Reading(text, call)

    async def run(self, message: discord.Message, call: Call) -> None:
        await self._gate.serve(message, self._invoke, message, call)

    def _find(self, text: str) -> Call | None:
        known: Known = self._bot.all_commands
        if (call := find_command(text, known)) is None:
            return None
        command, rest = call.command, call.text.lstrip(".,:!?").strip()
        # Somebody asking how `!deck new` works must not get a new deck. `?` is a fine prefix.
        if "help" in known and (rest.lower() == "help" or (rest == "?" and command.parent)):
            return Call(known["help"], command.qualified_name)
        return Call(command, rest)

    async def _invoke(self, request: Request, message: discord.Message, call: Call) -> None:
        command, text = call
        if isinstance(command, Command):
            await command.run(request, lambda signature: signature.read(self._typed(message, text)))
        else:  # one of discord.py's plain commands, which reads its own arguments
            await command.invoke(
                commands.Context(message=message, bot=self._bot, view=StringView(text), prefix="")
            )

    def _typed(self, message: discord.Message, text: str) -> Typed:
        people = {
            user.id: Person(user.id, user.display_name, user.bot) for user in message.mentions
        }
        if "<@" in text and (me := self._bot.user):
            people |= dict.fromkeys(self._own_ids(message), Person(me.id, me.name, True, True))
        asker = Person(message.author.id, message.author.display_name)
        return Typed(text, asker, people, {role.id: role.name for role in message.role_mentions})

    def _own_ids(self, message: discord.Message) -> list[int]:
        """Discord's picker offers the bot's role, of the same name, as well as the bot."""
        role = message.guild.self_role if message.guild else None
        return [each.id for each in (self._bot.user, role) if each]
