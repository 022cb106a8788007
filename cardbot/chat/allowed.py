"""The channels that each server keeps the bot to, in memory so that no message costs a query."""

from collections.abc import Sequence

import discord

from cardbot.chat.permissions import permissions_in


class AllowedChannels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._chosen: dict[int, tuple[int, ...]] = {}

    def set(self, server_id: int, channel_ids: Sequence[int]) -> None:
        """With none, every channel is allowed."""
        if channel_ids:
            self._chosen[server_id] = tuple(channel_ids)
        else:
            self._chosen.pop(server_id, None)

    def has_chosen(self, server_id: int) -> bool:
        return server_id in self._chosen

    def of(self, server_id: int) -> Sequence[int]:
        """Return the chosen channels that still exist. With none left, every channel is allowed."""
        chosen, guild = self._chosen.get(server_id, ()), self._client.get_guild(server_id)
        if guild is None or guild.unavailable:  # so there is no telling what has been deleted
            return chosen
        return [channel_id for channel_id in chosen if guild.get_channel(channel_id)]

    def allows(self, server_id: int, channel_id: int, parent_id: int | None) -> bool:
        """A thread follows its parent, and a channel its category."""
        if not (allowed := self.of(server_id)):
            return True
        channel_id, guild = parent_id or channel_id, self._client.get_guild(server_id)
        channel = guild.get_channel(channel_id) if guild else None
        return channel_id in allowed or (channel is not None and channel.category_id in allowed)

    def can_post_in(self, server_id: int, channel_id: int) -> bool:
        """In a forum that means its posts, and in a category any of its channels."""
        guild = self._client.get_guild(server_id)
        channel = guild.get_channel(channel_id) if guild else None
        if isinstance(channel, discord.CategoryChannel):
            return any(self.can_post_in(server_id, each.id) for each in channel.channels)
        may = permissions_in(self._client, server_id, channel_id)
        is_forum = isinstance(channel, discord.ForumChannel)
        return may.send_messages_in_threads if is_forum else may.send_messages
