"""A thread for each table, so that neither chat nor Discord's limits on a channel slow it."""

import logging
from collections.abc import Iterable
from contextlib import suppress

import discord

from cardbot.chat.channels import REQUEST_ERRORS, Channel, Channels
from cardbot.storage.nights import Night
from cardbot.wording import tr

log = logging.getLogger(__name__)

_IDLE_MINUTES = 1440
_GATEWAY_SECONDS = 5


class Threads:
    def __init__(self, client: discord.Client, channels: Channels) -> None:
        self._client, self._channels = client, channels

    def are_possible_in(self, channel_id: int) -> bool:
        """Whether it is the kind of channel that has threads."""
        return self._parent(channel_id) is not None

    def are_allowed_in(self, channel_id: int, guild_id: int) -> bool:
        may = self._channels(channel_id, guild_id).permissions
        allowed = may.create_public_threads and may.send_messages_in_threads
        return allowed and self.are_possible_in(channel_id)

    async def for_round(self, night: Night) -> tuple[int, ...]:
        """Return the night's threads, with new ones for the tables that lack one, if allowed."""
        threads, parent = list(night.threads), self._parent(night.channel_id)
        if parent is None or not self.are_allowed_in(night.channel_id, night.guild_id):
            return night.threads
        try:
            for number in night.table_ids:
                if number > len(threads) or not self._is_usable(night, threads[number - 1]):
                    threads[number - 1 : number] = [await self._open(night, parent, number)]
        except REQUEST_ERRORS as error:  # such as Discord's cap on a server's threads
            log.warning("Could not open a thread, so tables will share their channel: %s", error)
        return tuple(threads)

    def place_of(self, night: Night, number: int) -> int:
        """Return the channel in which a table is to be played."""
        own = night.threads[number - 1 : number]
        return own[0] if own and self._is_usable(night, own[0]) else night.channel_id

    def usable(self, night: Night) -> Iterable[Channel]:
        channels = (self._channels(thread_id, night.guild_id) for thread_id in night.threads)
        return filter(is_usable, channels)

    async def archive(self, night: Night) -> None:
        """Whoever made a thread may archive it. If that fails, Discord does it within a day."""
        for channel in self.usable(night):
            if thread := channel.thread:
                with suppress(*REQUEST_ERRORS):
                    await thread.edit(archived=True)

    async def _open(self, night: Night, parent: discord.TextChannel, number: int) -> int:
        language = await self._channels(night.channel_id, night.guild_id).language()
        name = language.word(tr("Card night, table {number}", number=number))
        for thread in parent.threads:  # a crash may have come before its ID was stored
            is_ours = thread.name == name and thread.owner_id == parent.guild.me.id
            made_at = discord.utils.snowflake_time(thread.id).timestamp()
            if is_ours and made_at >= (night.starts_at or 0) and self._is_usable(night, thread.id):
                return thread.id
        made = await parent.create_thread(
            name=name, type=discord.ChannelType.public_thread, auto_archive_duration=_IDLE_MINUTES
        )
        if parent.get_thread(made.id) is None:  # discord.py knows of it only from the gateway
            await self._client.wait_for(
                "thread_create", check=lambda each: each.id == made.id, timeout=_GATEWAY_SECONDS
            )
        return made.id

    def _is_usable(self, night: Night, thread_id: int) -> bool:
        return is_usable(self._channels(thread_id, night.guild_id))

    def _parent(self, channel_id: int) -> discord.TextChannel | None:
        channel = self._client.get_channel(channel_id)
        return (
            channel if isinstance(channel, discord.TextChannel) and not channel.is_news() else None
        )


def is_usable(channel: Channel) -> bool:
    return channel.takes_edits and channel.permissions.send_messages
