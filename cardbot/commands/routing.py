"""Finding the command in a message, and running it."""

import difflib
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord
from discord.ext import commands

from cardbot.chat.allowed import AllowedChannels
from cardbot.chat.languages import LanguageChoices
from cardbot.chat.prefixes import Prefixes
from cardbot.chat.replies import Reply
from cardbot.chat.requests import NO_SERVER, Request, guild_id_of
from cardbot.commands import shortcuts
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import Command, Known, commands_in
from cardbot.commands.dispatcher import Dispatcher
from cardbot.commands.vocabulary import game_named, suggest_command
from cardbot.commands.words import MENTION, Person, TypedArguments
from cardbot.errors import RefusalError, StoreUnavailableError
from cardbot.wording import tr
from cardcore import plain_text
from cardcore.parsing.phrases import Phrases

_NAME = re.compile(r"\s*([a-z][a-z\d]{0,31})", re.IGNORECASE)
# A name may run into what follows, as in `deal5` or `war!`, but not into a longer word.
_LONGER_WORD = re.compile(r"['’-]?[^\W\d]")

# A name may also be written as the bot writes it, as in `Crazy Eights` or `Texas hold'em`.
_SPACED_NAME = re.compile(r"\s*([a-z]{1,16})[ '’-]([a-z\d]{1,16})(?:[ '’-]([a-z]{1,16}))?", re.I)

_FIRST_WORD = re.compile(r"\s*(\w{1,32})\b[, ]{0,3}")
_LAST_MENTION = re.compile(rf"{MENTION.pattern}[ .!?]{{0,3}}$")


class Call(NamedTuple):
    command: Command
    text: str
    """All that follows its name."""


class ParsedMessage(NamedTuple):
    text: str
    """The message in plain characters, without a leading mention of the bot."""
    call: Call | None
    addressed: bool
    """Whether it is plainly meant for the bot, being a DM or starting or ending with a mention."""
    after_prefix: str | None
    """What follows the prefix, if the message starts with it."""
    phrases: Phrases
    """Those of the language in force for its author."""
    is_out_of_bounds: bool = False
    """Whether its command may not be used in this channel."""


def find_command(text: str, known: Known) -> Call | None:
    """Return the command, or subcommand, whose name starts `text`."""
    for name, end in _possible_names(text):
        command = known.get(name)
        if command and not _LONGER_WORD.match(text, end):
            rest = text[end:]
            return find_command(rest.lstrip(".,:!"), commands_in(command)) or Call(command, rest)
    return None


def _possible_names(text: str) -> Iterator[tuple[str, int]]:
    """Yield each name that `text` could start with, and where that name ends."""
    if word := _NAME.match(text):
        for end in range(word.end(), word.start(1), -1):
            yield text[word.start(1) : end], end
    if spaced := _SPACED_NAME.match(text):
        for parts in range(spaced.lastindex or 0, 1, -1):
            yield "".join(spaced.groups("")[:parts]), spaced.end(parts)


class Router:
    def __init__(
        self,
        bot: commands.AutoShardedBot,
        dispatcher: Dispatcher,
        prefixes: Prefixes,
        allowed: AllowedChannels,
        languages: LanguageChoices,
    ) -> None:
        self._bot, self._dispatcher = bot, dispatcher
        self._prefixes, self._allowed, self._languages = prefixes, allowed, languages

    async def read(self, message: discord.Message) -> ParsedMessage:
        code = self._languages.of_person(message.author.id, guild_id_of(message))
        phrases = (await self._languages.known.load(code)).phrases
        reading = self._read(plain_text(message.content).strip(), message, phrases)
        if reading.call and not await self._may_run(message, reading.call):
            return reading._replace(is_out_of_bounds=True)
        return reading

    async def run(self, message: discord.Message, call: Call) -> None:
        await self._dispatcher.serve(message, self._invoke, message, call)

    async def point_to_help(self, message: discord.Message, text: str) -> None:
        await self._dispatcher.serve(message, self._point_to_help, text)

    def _read(self, text: str, message: discord.Message, phrases: Phrases) -> ParsedMessage:
        """Look for a command after the prefix or a mention of the bot. A DM needs neither."""
        guild_id = guild_id_of(message)
        prefix, call = self._prefixes.of(guild_id), None
        after_greeting = _after("greeting", text, phrases) if "<@" in text else None
        mentioned = self._means_the_bot(MENTION.match(after_greeting or text), message)
        at_the_end = "<@" in text and self._means_the_bot(_LAST_MENTION.search(text), message)
        if mentioned:
            text = text.partition(">")[2].lstrip(" ,:") or "help"
        addressed = mentioned or at_the_end or guild_id is None
        if addressed:
            call = self._find(text, phrases)
        if text[: len(prefix)].lower() != prefix.lower():  # phones capitalise the first letter
            return ParsedMessage(text, call, addressed, None, phrases)
        after_prefix = text[len(prefix) :]
        return ParsedMessage(
            text, call or self._find(after_prefix, phrases), addressed, after_prefix, phrases
        )

    def _find(self, text: str, phrases: Phrases) -> Call | None:
        known = commands_in(self._bot)
        if (call := find_command(text, known)) is None:
            topic = _after("help", text, phrases)
            return None if topic is None or "help" not in known else Call(known["help"], topic)
        if "help" in known and _asks_about(call, phrases):
            return Call(known["help"], call.command.qualified_name)
        return Call(call.command, call.text.lstrip(".,:!?"))

    async def _may_run(self, message: discord.Message, call: Call) -> bool:
        channel = message.channel
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        if self._allowed.allows(guild_id_of(message) or NO_SERVER, channel.id, parent_id):
            return True
        with suppress(StoreUnavailableError):  # in doubt, it stays quiet
            if await call.command.makes_an_exception(message.author.id, channel.id):
                return True
        if call.command.name == "help":  # it goes wherever the command that it explains does
            call = find_command(call.text, commands_in(self._bot)) or call
        return call.command.everywhere

    def _holds_another(self, message: discord.Message, call: Call, phrases: Phrases) -> bool:
        first, *lines = call.text.split("\n")
        prefix = self._prefixes.of(guild_id_of(message))
        if call.command.arguments.takes_lines:  # even in a DM, a line such as `War` is a card
            lines = [line for line in lines if line.startswith(prefix)]
        if not call.command.arguments.takes_all:  # `!help !deal` is one command
            lines += [word for word in first.split() if word.startswith(prefix)]
        return any(self._read(line.strip(), message, phrases).call for line in set(lines))

    async def _point_to_help(self, request: Request, text: str) -> None:
        request.need_allowed_channel()
        if game := game_named(text, request.language.phrases):
            await shortcuts.run(commands_in(self._bot), request, f"help {game}")
            return
        word = _NAME.search(text)
        meant = difflib.get_close_matches(
            word[1].lower() if word else "", self._bot.all_commands, 1, 0.7
        )
        if meant:
            hint = tr(
                "Did you mean {guess}? {help} lists what I can do.", guess=request.example(meant[0])
            )
        else:
            hint = tr("I'm a deck of cards. {help} lists what I can do.")
        hint = hint.fill(help=request.example("help"))
        await request.send(Reply(hint, controls=[shortcuts.PLAY_A_GAME]))

    async def _invoke(self, request: Request, message: discord.Message, call: Call) -> None:
        if self._holds_another(message, call, request.phrases):
            raise RefusalError(tr("I take commands one at a time, so nothing has changed."))
        typed = self._typed(message, call.text.strip(), request.phrases)
        suggest = partial(suggest_command, commands_in(self._bot))
        await call.command.run(request, lambda signature: signature.read(typed), suggest)

    def _typed(self, message: discord.Message, text: str, phrases: Phrases) -> TypedArguments:
        people = {
            user.id: Person(user.id, user.display_name, user.bot) for user in message.mentions
        }
        if "<@" in text and (me := self._bot.user):
            people |= dict.fromkeys(self._own_ids(message), Person(me.id, me.name, True, True))
        asker = Person(message.author.id, message.author.display_name)
        roles = {role.id: role.name for role in message.role_mentions}
        return TypedArguments(text, asker, people, roles, message.content, phrases)

    def _means_the_bot(self, mention: re.Match[str] | None, message: discord.Message) -> bool:
        return mention is not None and int(mention[1]) in self._own_ids(message)

    def _own_ids(self, message: discord.Message) -> list[int]:
        """Discord's picker offers the bot's role, of the same name, as well as the bot."""
        role = message.guild.self_role if message.guild else None
        return [each.id for each in (self._bot.user, role) if each]


def _after(meaning: str, text: str, phrases: Phrases) -> str | None:
    """Return the rest of `text`, if its first word has that meaning."""
    word = _FIRST_WORD.match(text)
    if word and phrases.meaning("command", word[1]) == meaning:
        return text[word.end() :]
    return None


def _asks_about(call: Call, phrases: Phrases) -> bool:
    """Somebody who asks how `!deck new` works must not get a new deck."""
    command, text = call
    if phrases.meaning("command", text.strip(" .,:!?")) == "help":
        return True
    if "?" not in text or command.arguments.takes_all:  # in `!prefix ?` it is the argument
        return False
    return not (command.arguments.remarks is not Remarks.REFUSED and text.strip(" .!?"))
