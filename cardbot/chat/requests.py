"""A request is one thing that a player did, with the means to answer it.

Cogs see only `Request`, so typing, a slash command, a reaction and a button all end in the same
function.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import discord

from cardbot.chat.channels import Channel, Channels
from cardbot.chat.prefixes import Prefixes
from cardbot.chat.replies import Reply

NO_SERVER = 0


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What every request needs to know about the bot."""

    channels: Channels
    prefixes: Prefixes
    reads_messages: bool
    pictures: bool
    bot_name: Callable[[], str]
    as_slash: Callable[[str], str | None]
    """Rewrites a typed command as its slash twin, if it has one."""


class Request(ABC):
    interaction: discord.Interaction | None = None
    message_id: int
    """The message that the player typed or pressed; 0 for a slash command."""
    typed = False
    """Whether the player wrote a message, rather than pressing something."""
    can_react = False

    def __init__(
        self, surroundings: Surroundings, user_id: int, channel_id: int, guild_id: int | None
    ) -> None:
        self._surroundings = surroundings
        self._channel: Channel = surroundings.channels(channel_id, guild_id)
        self.user_id = user_id
        self.channel_id = channel_id
        self.guild_id = guild_id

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
        return self._channel.parent_id

    @property
    def is_bot_dm(self) -> bool:
        return self.guild_id is None and self.bot_is_here

    @property
    def can_post(self) -> bool:
        """Whether the bot may put a message of its own in the channel."""
        return self.bot_is_here and self._channel.permissions.send_messages

    @property
    def can_read_answers(self) -> bool:
        return (self.guild_id is None or self._surroundings.reads_messages) and self.can_post

    @property
    @abstractmethod
    def can_reply(self) -> bool: ...

    @property
    @abstractmethod
    def manages_server(self) -> bool: ...

    @abstractmethod
    async def send(self, reply: Reply) -> int:
        """Answer with a new message, and return its ID."""

    @abstractmethod
    async def replace(self, message_id: int, reply: Reply, *, keep_picture: bool = False) -> None:
        """Answer by changing the message that asked."""

    async def remove_controls(self) -> None:  # noqa: B027 (only a click has any)
        """Take the buttons off the message that was clicked, before sending a new one."""

    def example(self, command: str) -> str:
        """Write a typed command, given with no prefix, so that it works for this player here."""
        if self.can_read_answers:
            return f"`{self._surroundings.prefixes.of(self.server_id)}{command}`"
        return f"`@{self._surroundings.bot_name()} {command}`"

    def with_examples(self, text: str) -> str:
        """Return our own `text` with each `!command` in backticks rewritten by `example`."""
        return re.sub(r"`!(.+?)`", lambda command: self.example(command[1]), text)

    def sends_privately(self, reply: Reply) -> bool:
        return reply.private and self.interaction is not None

    async def announce(self, reply: Reply) -> None:
        """Tell the channel, in a message that does not lead back to what the player did."""
        if self.can_post:
            with suppress(discord.Forbidden):
                await self._channel.post(reply)
                return
        if self.interaction:
            await self.send(reply)


class ChannelRequest(Request):
    """A typed message or a reaction, answered in the channel."""

    def __init__(
        self, surroundings: Surroundings, event: discord.Message | discord.RawReactionActionEvent
    ) -> None:
        if isinstance(event, discord.RawReactionActionEvent):
            super().__init__(surroundings, event.user_id, event.channel_id, event.guild_id)
            self.message_id, self._author = event.message_id, event.member
        else:
            super().__init__(surroundings, event.author.id, event.channel.id, guild_id_of(event))
            self.message_id, self._author, self.typed = event.id, event.author, True
        allowed = self._channel.permissions
        self.can_react = allowed.add_reactions and allowed.read_message_history

    @property
    def can_reply(self) -> bool:
        return self.can_post

    @property
    def manages_server(self) -> bool:
        author = self._author
        return isinstance(author, discord.Member) and author.guild_permissions.manage_guild

    async def send(self, reply: Reply) -> int:
        return await self._channel.post(reply, answering=self.message_id)

    async def replace(self, message_id: int, reply: Reply, *, keep_picture: bool = False) -> None:
        await self._channel.edit(message_id, reply, keep_picture=keep_picture)


def guild_id_of(message: discord.Message) -> int | None:
    # Just after connecting, a message's server may be known only to its channel.
    return message.guild.id if message.guild else getattr(message.channel, "guild_id", None)
