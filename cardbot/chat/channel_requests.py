"""A typed message or a reaction, answered in the channel."""

from typing import Self

import discord

from cardbot.chat.replies import Reply
from cardbot.chat.requests import ChatServices, Request, guild_id_of
from cardbot.pacing.queues import Queue


class ChannelRequest(Request):
    def __init__(
        self, services: ChatServices, event: discord.Message | discord.RawReactionActionEvent
    ) -> None:
        if isinstance(event, discord.RawReactionActionEvent):
            super().__init__(services, event.user_id, event.channel_id, event.guild_id)
            self.message_id, self._author = event.message_id, event.member
        else:
            super().__init__(services, event.author.id, event.channel.id, guild_id_of(event))
            self.message_id, self._author, self.typed = event.id, event.author, True
            self.replied_to = event.reference.message_id if event.reference else None
            self.attachments = event.attachments
        allowed = self._channel.permissions
        may_react = allowed.add_reactions and allowed.read_message_history
        self.can_react = may_react and services.pacer.has_room_for_reactions

    async def __aenter__(self) -> Self:
        await self._join(Queue(self.channel_id, edits=not self.typed), paced=True)
        return self

    @property
    def can_reply(self) -> bool:
        return self.can_post

    @property
    def manages_server(self) -> bool:
        author = self._author
        return isinstance(author, discord.Member) and author.guild_permissions.manage_guild

    @property
    def manages_messages(self) -> bool:
        if not isinstance(author := self._author, discord.Member):
            return False
        channel = author.guild.get_channel(self.parent_id or self.channel_id)
        return channel is not None and channel.permissions_for(author).manage_messages

    async def send(self, reply: Reply) -> int:
        message_id = await self._channel.post(
            self._naming_unused(reply),
            answering=self.message_id,
            language=await self._language_of(reply),
        )
        self._has_spoken()
        return message_id

    async def replace(self, message_id: int, reply: Reply, *, keep_picture: bool = False) -> None:
        if self.typed:  # it is in the queue for posts, which an edit does not use
            self._has_spoken()
        language = await self._language_of(reply)
        await self._channel.edit(message_id, reply, keep_picture=keep_picture, language=language)
        self._has_spoken()

    def _has_spoken(self) -> None:
        """Let the next in line go, rather than wait for this one's reactions."""
        assert self._lease
        self._lease.let_next_go()
