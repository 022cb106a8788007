"""Posting and editing in a channel, whether or not a player has just asked for it."""

import asyncio
import io
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Self, TypeVar

import aiohttp
import discord

from cardbot.chat.controls import view_of
from cardbot.chat.languages import LanguageChoices
from cardbot.chat.permissions import permissions_in
from cardbot.chat.replies import Reply
from cardbot.pictures import Picture
from cardbot.wording import Language

REQUEST_ERRORS = (discord.HTTPException, OSError, aiohttp.ClientError)
"""Every way in which a request to Discord can fail."""
LONGEST_MESSAGE = 2000

T = TypeVar("T")


class Channel:
    """Made for one piece of work, since it remembers the bot's permissions."""

    def __init__(
        self,
        client: discord.Client,
        channel_id: int,
        guild_id: int | None,
        *,
        pictures: bool,
        languages: LanguageChoices,
    ) -> None:
        self._client, self._pictures, self._languages = client, pictures, languages
        self.id, self.guild_id = channel_id, guild_id
        self._code = partial(languages.of_server, guild_id)

    def read_by(self, user_id: int, *, private: bool = False) -> Self:
        """Word its messages for one person, and not in the server's language."""
        self._code = partial(self._languages.of_person, user_id, self.guild_id, private=private)
        return self

    async def language(self) -> Language:
        return await self._languages.known.load(self._code())

    @cached_property
    def permissions(self) -> discord.Permissions:
        return permissions_in(self._client, self.guild_id, self.id)

    @property
    def thread(self) -> discord.Thread | None:
        """The thread that this is, if it is one that Discord lets the bot see."""
        return self._guild.get_thread(self.id) if self._guild else None

    @property
    def parent_id(self) -> int | None:
        """In a thread, the channel that it belongs to."""
        return thread.parent_id if (thread := self.thread) else None

    @property
    def last_message_id(self) -> int | None:
        """Known only in a server. The message may be ephemeral, or have been deleted."""
        return getattr(self._cached, "last_message_id", None)

    @property
    def takes_edits(self) -> bool:
        """False for a locked or archived thread. discord.py forgets most that are archived."""
        if self.guild_id is None:
            return True
        channel = self._cached
        frozen = isinstance(channel, discord.Thread) and (channel.archived or channel.locked)
        return channel is not None and not frozen and self.permissions.view_channel

    def message(self, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(self.id).get_partial_message(message_id)

    async def post(
        self, reply: Reply, *, answering: int | None = None, language: Language | None = None
    ) -> int:
        """Post a message, as a Discord reply where the bot may, and return its ID."""
        channel = self._client.get_partial_messageable(self.id)
        # Discord posts once per nonce, however often it is sent.
        options: dict[str, Any] = {"nonce": reply.nonce or secrets.randbits(64)}
        if answering and self.permissions.read_message_history:
            options["reference"] = discord.MessageReference(
                message_id=answering, channel_id=self.id, fail_if_not_exists=False
            )

        async def post() -> discord.Message:
            sent = await contents(reply, language or await self.language(), self._with_picture)
            return await channel.send(**sent, **options)

        return (await _tried_twice(post)).id

    async def edit(
        self,
        message_id: int,
        reply: Reply,
        *,
        keep_picture: bool = False,
        language: Language | None = None,
    ) -> None:
        async def edit() -> None:
            edited = await changes(
                reply,
                language or await self.language(),
                self._with_picture,
                keep_picture=keep_picture,
            )
            await self.message(message_id).edit(**edited)

        await _tried_twice(edit)

    async def is_locked_thread(self) -> bool:
        """Discord does not send archived threads on connecting, so it is asked about those."""
        guild, channel = self._guild, self._cached
        if guild and channel is None:
            with suppress(*REQUEST_ERRORS):
                channel = await guild.fetch_channel(self.id)
        return isinstance(channel, discord.Thread) and channel.locked

    def messages_before(self, message_id: int, most: int) -> AsyncIterator[discord.Message]:
        """Read back, newest first, a page at a time. That needs Read Message History."""
        channel = self._client.get_partial_messageable(self.id)
        return channel.history(limit=most, before=discord.Object(message_id))

    async def remove_own_reaction(self, message_id: int, emoji: str) -> None:
        assert self._client.user  # set at login, before any event
        await self.message(message_id).remove_reaction(emoji, self._client.user)

    @property
    def _guild(self) -> discord.Guild | None:
        return self._client.get_guild(self.guild_id) if self.guild_id else None

    @property
    def _cached(self) -> discord.abc.GuildChannel | discord.Thread | None:
        return self._guild.get_channel_or_thread(self.id) if self._guild else None

    @property
    def _with_picture(self) -> bool:
        return self._pictures and self.permissions.attach_files


Channels = Callable[[int, int | None], Channel]
"""Gives the channel of an ID, in a server or in none."""


async def contents(reply: Reply, language: Language, with_picture: bool) -> dict[str, Any]:
    """Return discord.py's arguments for sending `reply`. They are good for one request."""
    text = reply.brief if with_picture and reply.picture and reply.brief else reply.text
    arguments: dict[str, Any] = {"content": language.word_within(text, LONGEST_MESSAGE)}
    if view := view_of(reply.controls, language):
        arguments["view"] = view
    if reply.pings:
        users = [discord.Object(user_id) for user_id in reply.pings]
        arguments["allowed_mentions"] = discord.AllowedMentions(users=users)
    if reply.files:
        arguments["files"] = [discord.File(io.BytesIO(data), name) for name, data in reply.files]
    elif with_picture and (picture := reply.picture):
        png, alt_text = await _draw(picture, language), language.word(picture.alt_text)
        arguments["files"] = [discord.File(io.BytesIO(png), "cards.png", description=alt_text)]
    return arguments


async def drawn(reply: Reply, language: Language, with_picture: bool) -> Reply:
    """Return `reply` with its picture ready, so that sending it waits for nothing else."""
    if not (with_picture and reply.picture):
        return reply
    png = await _draw(reply.picture, language)
    return replace(reply, picture=Picture(reply.picture.alt_text, lambda _: png))


async def _draw(picture: Picture, language: Language) -> bytes:
    return (
        await asyncio.to_thread(picture.draw, language) if picture.slow else picture.draw(language)
    )


async def changes(
    reply: Reply, language: Language, with_picture: bool, *, keep_picture: bool
) -> dict[str, Any]:
    """Like `contents`, for making a message into `reply`."""
    arguments = {"view": None} | await contents(reply, language, with_picture)
    if not keep_picture:
        arguments["attachments"] = arguments.pop("files", [])
    return arguments


async def _tried_twice(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py retries most faults by itself, but not a 503 or a connection that was cut."""
    try:
        return await request()
    except REQUEST_ERRORS as error:
        if isinstance(error, discord.HTTPException) and error.status != 503:
            raise
    return await request()
