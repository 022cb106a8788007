"""The Discord client: it finds commands in messages and gives every turn the same treatment."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from random import Random
from typing import Concatenate, ParamSpec, Protocol

import discord
from discord import app_commands
from discord.ext import commands

from cardbot import boundary, pictures, prefixes, slash
from cardbot.controls import Control, Handler
from cardbot.prompts.desk import Desk
from cardbot.settings import Settings
from cardbot.storage.store import Store
from cardbot.turns import ChannelTurn, InteractionTurn, Turn
from cardcore import plain_text

P = ParamSpec("P")

Context = commands.Context["Cardbot"]
Origin = Context | discord.Message | discord.RawReactionActionEvent | discord.Interaction

# The name may run into what follows, as in `deal5` or `war!`, but not into a longer word.
_COMMAND = re.compile(r"\s*([a-z]+)(?![^\W\d]|['’-]\w)(.*)", re.IGNORECASE | re.DOTALL)


class Cardbot(commands.AutoShardedBot):
    def __init__(
        self,
        settings: Settings,
        store: Store,
        extensions: Sequence[str],
        *,
        message_content: bool,
        rng: Random | None,
    ) -> None:
        super().__init__(
            command_prefix="",  # `on_message` has taken it off already
            case_insensitive=True,
            help_command=None,
            intents=discord.Intents(
                guilds=True, messages=True, reactions=True, message_content=message_content
            ),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self.settings = settings
        self.store = store
        self.rng = rng
        self.reads_messages = message_content
        self.controls: dict[str, Handler] = {}
        self.prompts = Desk(self)
        self._extension_names = extensions

    @property
    def me(self) -> discord.ClientUser:
        assert self.user is not None  # set at login, before any event
        return self.user

    def message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def setup_hook(self) -> None:
        self.add_dynamic_items(Control)
        if self.settings.card_pictures:
            await asyncio.to_thread(pictures.prepare)
        await self.prompts.ledger.load()
        for name in self._extension_names:
            await self.load_extension(name)
        await slash.sync_if_changed(self, self.store)

    async def serve(
        self,
        origin: Origin,
        action: Callable[Concatenate[Turn, P], Awaitable[None]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run `action` as the player's turn. Whatever a player does comes through here."""
        if isinstance(origin, discord.Interaction):
            turn = InteractionTurn(self, origin)
        else:
            turn = ChannelTurn(
                self, origin.message if isinstance(origin, commands.Context) else origin
            )
        if not turn.can_reply:
            return
        try:
            await action(turn, *args, **kwargs)
        except Exception as error:
            await boundary.report(turn, error)

    async def on_message(self, message: discord.Message, /) -> None:
        if message.author.bot or message.webhook_id or message.is_system():
            return
        text = plain_text(message.content).lstrip()
        addressed = prefixes.after_mention(text, self.me.id, message.guild)
        if addressed is not None:
            text = addressed
        request = prefixes.after_prefix(text, self.settings.command_prefix)
        if request is None and addressed is not None:
            request = addressed or "help"

        command = _COMMAND.match(request) if request else None
        if command and command[1] in self.all_commands:
            self.prompts.interrupt(message)
            message.content = f"{command[1]} {command[2]}"
            await self.process_commands(message)
        else:
            await self.prompts.hear(message, text)


class BotFactory(Protocol):
    def __call__(self, settings: Settings, store: Store, *, message_content: bool) -> Cardbot: ...
