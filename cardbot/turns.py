"""A turn is one thing that a player did, with the means to answer it.

Commands see only `Turn`, so typing, a slash command, a reaction and a button all end in the
same function.
"""

import asyncio
import io
import secrets
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

import aiohttp
import discord

from cardbot.controls import view_of
from cardbot.examples import as_slash
from cardbot.permissions import permissions_in
from cardbot.replies import Reply

if TYPE_CHECKING:
    from cardbot.client import Cardbot

REQUEST_ERRORS = (discord.HTTPException, OSError, aiohttp.ClientError)
"""Every way in which a request to Discord can fail."""

NO_SERVER = 0

T = TypeVar("T")


class Turn(ABC):
    interaction: discord.Interaction | None = None
    message_id: int
    """The message that the player typed or pressed; 0 for a slash command."""
    typed = False
    """Whether the player wrote a message, rather than pressing something."""

    def __init__(self, bot: "Cardbot", user_id: int, channel_id: int, guild_id: int | None) -> None:
        self.bot = bot
        self.user_id = user_id
        self.channel_id = channel_id
        self.guild_id = guild_id

    @cached_property
    def permissions(self) -> discord.Permissions:
        return permissions_in(self.bot, self.guild_id, self.channel_id)

    @property
    def bot_is_here(self) -> bool:
        """False in a user install, where the bot sees nothing but its own commands."""
        return True

    @property
    def server_id(self) -> int:
        """Whose records and decks these are: the server's, or `NO_SERVER` away from one."""
        return self.guild_id if self.guild_id and self.bot_is_here else NO_SERVER

    @property
    def parent_id(self) -> int | None:
        """In a thread, the channel that it belongs to."""
        guild = self.bot.get_guild(self.guild_id) if self.guild_id else None
        thread = guild.get_thread(self.channel_id) if guild else None
        return thread.parent_id if thread else None

    @property
    def is_bot_dm(self) -> bool:
        return self.guild_id is None and self.bot_is_here

    @property
    def can_attach(self) -> bool:
        return self.permissions.attach_files

    @property
    def can_read_answers(self) -> bool:
        readable = self.guild_id is None or self.bot.reads_messages
        return readable and self.bot_is_here and self.permissions.send_messages

    @property
    def can_react(self) -> bool:
        return False

    @property
    @abstractmethod
    def can_reply(self) -> bool: ...

    @abstractmethod
    def example(self, command: str) -> str:
        """Write a typed command, given with no prefix, so that it works for this player here."""

    @abstractmethod
    async def send(self, reply: Reply) -> int:
        """Answer with a new message, and return its ID."""

    @abstractmethod
    async def replace(self, message_id: int, reply: Reply, *, keep_picture: bool = False) -> None:
        """Answer by changing the message that asked."""

    def sends_privately(self, reply: Reply) -> bool:
        return reply.private and self.interaction is not None

    async def announce(self, reply: Reply) -> None:
        """Tell the channel, in a message that does not lead back to what the player did."""
        if self.bot_is_here and self.permissions.send_messages:
            with suppress(discord.Forbidden):
                await self._post(reply)
                return
        if self.interaction:
            await self.send(reply)

    async def _post(self, reply: Reply, **options: Any) -> int:
        channel = self.bot.get_partial_messageable(self.channel_id)
        # Discord posts once per nonce, however often it is sent.
        nonce = reply.nonce or secrets.randbits(64)

        async def post() -> discord.Message:
            return await channel.send(**await self._contents(reply), **options, nonce=nonce)

        return (await _tried_twice(post)).id

    async def _contents(self, reply: Reply) -> dict[str, Any]:
        contents: dict[str, Any] = {"content": reply.text}
        if view := view_of(reply.controls):
            contents["view"] = view
        if reply.ping:
            contents["allowed_mentions"] = discord.AllowedMentions(
                users=[discord.Object(reply.ping)]
            )
        picture = reply.picture
        if picture and self.bot.settings.card_pictures and self.can_attach:
            png = await asyncio.to_thread(picture.draw) if picture.slow else picture.draw()
            contents["files"] = [
                discord.File(io.BytesIO(png), "cards.png", description=picture.alt_text)
            ]
        return contents

    async def _changes(self, reply: Reply, keep_picture: bool) -> dict[str, Any]:
        changes = {"view": None} | await self._contents(reply)
        if not keep_picture:
            changes["attachments"] = changes.pop("files", [])
        return changes


class ChannelTurn(Turn):
    """A typed message or a reaction, answered in the channel."""

    def __init__(
        self, bot: "Cardbot", event: discord.Message | discord.RawReactionActionEvent
    ) -> None:
        if isinstance(event, discord.RawReactionActionEvent):
            super().__init__(bot, event.user_id, event.channel_id, event.guild_id)
            self.message_id = event.message_id
        else:
            super().__init__(bot, event.author.id, event.channel.id, guild_id_of(event))
            self.message_id, self.typed = event.id, True

    @property
    def can_reply(self) -> bool:
        return self.permissions.send_messages

    @property
    def can_react(self) -> bool:
        return self.permissions.add_reactions and self.permissions.read_message_history

    def example(self, command: str) -> str:
        if self.can_read_answers:
            return f"`{self.bot.prefix_in(self.server_id)}{command}`"
        return f"`@{self.bot.me.name} {command}`"

    async def send(self, reply: Reply) -> int:
        if not self.permissions.read_message_history:
            return await self._post(reply)
        reference = discord.MessageReference(
            message_id=self.message_id, channel_id=self.channel_id, fail_if_not_exists=False
        )
        return await self._post(reply, reference=reference)

    async def replace(self, message_id: int, reply: Reply, *, keep_picture: bool = False) -> None:
        message = self.bot.message(self.channel_id, message_id)

        async def edit() -> None:
            await message.edit(**await self._changes(reply, keep_picture))

        await _tried_twice(edit)


class InteractionTurn(Turn):
    """A slash command or a click, answered through the interaction."""

    def __init__(self, bot: "Cardbot", interaction: discord.Interaction) -> None:
        super().__init__(
            bot, interaction.user.id, interaction.channel_id or 0, interaction.guild_id
        )
        self.interaction = self._interaction = interaction
        self.message_id = interaction.message.id if interaction.message else 0

    @property
    def can_attach(self) -> bool:
        return self.guild_id is None or self._interaction.app_permissions.attach_files

    @property
    def bot_is_here(self) -> bool:
        if self.guild_id is None:
            return self._interaction.context.dm_channel
        if self._interaction.is_user_integration():
            return self._interaction.is_guild_integration()
        return self._interaction.is_guild_integration() or bool(self.bot.get_guild(self.guild_id))

    @property
    def can_reply(self) -> bool:
        return True

    def example(self, command: str) -> str:
        return f"`/{as_slash(self.bot.tree, command)}`"

    async def send(self, reply: Reply) -> int:
        interaction, contents = self._interaction, await self._contents(reply)
        if interaction.response.is_done():
            sent = await interaction.followup.send(**contents, ephemeral=reply.private, wait=True)
            return sent.id
        response = await interaction.response.send_message(**contents, ephemeral=reply.private)
        return response.message_id or (await interaction.original_response()).id

    async def replace(self, message_id: int, reply: Reply, *, keep_picture: bool = False) -> None:
        await self._interaction.response.edit_message(**await self._changes(reply, keep_picture))


def guild_id_of(message: discord.Message) -> int | None:
    # Just after connecting, a message's server may be known only to its channel.
    return message.guild.id if message.guild else getattr(message.channel, "guild_id", None)


async def _tried_twice(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py retries most faults by itself, but not a 503 or a connection that was cut."""
    try:
        return await request()
    except REQUEST_ERRORS as error:
        if isinstance(error, discord.HTTPException) and error.status != 503:
            raise
    return await request()
