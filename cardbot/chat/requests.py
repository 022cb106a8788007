"""A request is one thing that a player did, with the means to answer it.

Cogs see only `Request`, so typing, a slash command, a reaction and a button all end in the same
function.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

import discord

from cardbot.chat.allowed import AllowedChannels
from cardbot.chat.channels import Channel, Channels
from cardbot.chat.controls import Form
from cardbot.chat.forms import RecentForms
from cardbot.chat.known_names import KnownNames
from cardbot.chat.languages import LanguageChoices
from cardbot.chat.names import Members
from cardbot.chat.permissions import may_point_to
from cardbot.chat.personal import Personal, PersonalSettings
from cardbot.chat.prefixes import Prefixes
from cardbot.chat.replies import Reply, channel_links, echo
from cardbot.errors import RefusalError
from cardbot.pacing.interaction_age import InteractionAge
from cardbot.pacing.pacer import Pacer
from cardbot.pacing.queues import Queue, QueueLease, Queues
from cardbot.wording import Language, Phrase, Text, computed, joined, lines, tr
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases

NO_SERVER = 0

Editor = Callable[[Reply], Awaitable[bool]]
"""Changes one message later on. Returns false once Discord no longer allows that."""


@dataclass(frozen=True, slots=True)
class ChatServices:
    """What every request needs to know about the bot."""

    channels: Channels
    prefixes: Prefixes
    allowed: AllowedChannels
    pacer: Pacer
    queues: Queues
    interaction_age: InteractionAge
    forms: RecentForms
    personal: PersonalSettings
    languages: LanguageChoices
    names: KnownNames
    members: Members
    reads_messages: bool
    pictures: bool
    bot_name: Callable[[], str]
    as_slash: Callable[[str], str | None]
    """Rewrites a typed command as its slash twin, if it has one."""


class Request(ABC):
    """As a context manager, it gets the chance to reply before anything is done."""

    interaction: discord.Interaction | None = None
    message_id: int
    """The message that the player typed or pressed; 0 for a slash command."""
    typed = False
    """Whether the player wrote a message, rather than pressing something."""
    replied_to: int | None = None
    """The message to which a typed one is a Discord reply."""
    attachments: Sequence[discord.Attachment] = ()
    """The files that came with a typed message."""
    can_react = False
    picked_a_bot = False
    """Whether the person picked from a menu is a bot."""
    is_second_try = False
    """Whether it is a reopened form's answer. Its message is then the refusal of the first."""
    is_shared = False
    """Set this once its public replies are everyone's, as a table is, and not its player's.

    They are then in the server's language. Private replies and refusals stay in the player's.
    """
    _is_private = False
    """Whether it is a slash command whose options, or reply, are for its player alone."""

    def __init__(
        self, services: ChatServices, user_id: int, channel_id: int, guild_id: int | None
    ) -> None:
        self._services = services
        self._channel: Channel = services.channels(channel_id, guild_id)
        self.user_id = user_id
        self.channel_id = channel_id
        self.guild_id = guild_id
        self._lease: QueueLease | None = None
        self._unused_note: Phrase | None = None

    @abstractmethod
    async def __aenter__(self) -> Self: ...

    async def __aexit__(self, *error: Any) -> None:
        if self._lease:
            self._lease.give_up()

    async def load_languages(self) -> None:
        """Call this before `language`, `public_language` or `phrases`."""
        for code in (self._code(private=True), self._code(), self._code(shared=True)):
            await self._services.languages.known.load(code)

    @property
    def language(self) -> Language:
        """That of a refusal or a form."""
        return self._services.languages.known.get(self._code(private=self.interaction is not None))

    @property
    def public_language(self) -> Language:
        return self._services.languages.known.get(self._code(shared=self.is_shared))

    @property
    def phrases(self) -> Phrases:
        """What the player may type. Having Discord in English does not rule out the server's."""
        own = self.language.phrases
        return (
            self._services.languages.known.get(self._code()).phrases
            if own is ENGLISH_PHRASES
            else own
        )

    async def _language_of(self, reply: Reply, *, ephemeral: bool = False) -> Language:
        shared = self.is_shared and not (ephemeral or reply.private)
        return await self._services.languages.known.load(
            self._code(private=ephemeral, shared=shared)
        )

    def _code(self, *, private: bool = False, shared: bool = False) -> str:
        if shared and not self.is_bot_dm:
            return self._services.languages.of_server(self.guild_id)
        return self._services.languages.of_person(self.user_id, self.guild_id, private=private)

    @property
    def personal(self) -> Personal:
        return self._services.personal.of(self.user_id)

    @property
    def bot_is_here(self) -> bool:
        """False where only the commands are installed, by a user or a server."""
        return True

    @property
    def server_id(self) -> int:
        """Whose records and decks these are: the server's, or `NO_SERVER` away from one."""
        return self.guild_id or NO_SERVER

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
    def can_attach(self) -> bool:
        return self._channel.permissions.attach_files

    @property
    def can_announce(self) -> bool:
        # A follow-up leads back to its command, whose options Discord may show to anyone.
        return self.can_post or not self._is_private

    @property
    def can_read_answers(self) -> bool:
        return (self.guild_id is None or self._services.reads_messages) and self.can_post

    @property
    @abstractmethod
    def can_reply(self) -> bool: ...

    @property
    @abstractmethod
    def manages_server(self) -> bool: ...

    @property
    @abstractmethod
    def manages_messages(self) -> bool:
        """Whether the player has Manage Messages in this channel."""

    @abstractmethod
    async def send(self, reply: Reply) -> int:
        """Answer with a new message, and return its ID."""

    @abstractmethod
    async def replace(self, message_id: int, reply: Reply, *, keep_picture: bool = False) -> None:
        """Answer by changing the message that asked."""

    async def wait_for_channel(self, *, to_announce: bool = False) -> None:
        """Call this before a move whose reply must keep its place among the channel's others.

        A typed request has waited already. An interaction goes ahead of those that still wait.
        """
        if self._lease is None:
            await self._join(Queue(self.channel_id), paced=to_announce and self.can_post)

    @property
    def wrong_channel_notice(self) -> Text | None:
        """What to say instead of starting anything, if this server keeps the bot elsewhere."""
        allowed, server_id = self._services.allowed, self.server_id
        if not self.bot_is_here or allowed.allows(server_id, self.channel_id, self.parent_id):
            return None
        chosen = allowed.of(server_id)
        if usable := [each for each in chosen if allowed.can_post_in(server_id, each)]:
            return tr("In this server I play only in {channels}.", channels=channel_links(usable))
        return tr(
            "In this server I play only in {channels}, but I may not post there. "
            "A moderator can allow that, or use {command}.",
            channels=channel_links(chosen),
            command=self.example("settings channels all"),
        )

    def need_allowed_channel(self) -> None:
        """Call this before a press starts something new. Commands are checked already."""
        if notice := self.wrong_channel_notice:
            raise RefusalError(notice)

    def need_audience(self, need: Text) -> None:  # noqa: B027 (a channel always has one)
        """Refuse if the player alone would see the reply. `need` is a sentence on why not."""

    async def remove_controls(self) -> None:  # noqa: B027 (only a click has any)
        """Take the buttons off the message that was clicked, before sending a new one."""

    async def ask(self, form: Form) -> None:
        """Answer a click or a slash command by opening a form."""
        raise NotImplementedError

    async def acknowledge(self) -> None:  # noqa: B027 (only a click needs it)
        """Answer a click with no change, so that `delete` can remove its message afterwards."""

    async def follow_up(self, reply: Reply) -> int | None:
        """Send one more message through the interaction, if Discord still allows that."""
        return None

    async def delete(self, message_id: int) -> None:
        """Delete one of the bot's messages, through the interaction where it can."""
        with suppress(discord.NotFound):
            await self._channel.message(message_id).delete()

    def editor(self, message_id: int) -> Editor | None:
        """Return the means to edit, through the interaction, a message that it sent or changed."""
        return None

    def example(self, command: str) -> str:
        """Write a typed command, given with no prefix, so that it works for this player here."""
        if self.can_read_answers:
            return f"`{self._services.prefixes.of(self.server_id)}{command}`"
        return f"`@{self._services.bot_name()} {command}`"

    def with_examples(self, text: Text) -> Phrase:
        """Return our own `text` with each `!command` in backticks rewritten by `example`."""
        return computed(
            lambda language: re.sub(r"`!(.+?)`", lambda m: self.example(m[1]), language.word(text))
        )

    def leave_unused(self, words: str, suggestion: Text | None = None) -> None:
        """Have the next reply name these typed words, so that dropping them is not a success."""
        named = tr("I didn't use {words}.", words=echo(words, 40))
        self._unused_note = joined(" ", [named, suggestion]) if words else None

    def _naming_unused(self, reply: Reply) -> Reply:
        note, self._unused_note = self._unused_note, None
        return replace(reply, text=lines(reply.text, note)) if note else reply

    def sends_privately(self, reply: Reply) -> bool:
        return reply.private and self.interaction is not None

    async def announce(self, reply: Reply) -> None:
        """Tell the channel, in a message that does not lead back to what the player did."""
        self.is_shared = True
        if self.can_post:
            with suppress(discord.Forbidden):
                await self._channel.post(reply, language=await self._language_of(reply))
                return
        if self.interaction and not self._is_private:
            await self.send(reply)

    async def _join(self, queue: Queue, *, paced: bool) -> None:
        urgent = self.interaction is not None
        self._lease = await self._services.queues.reach_front(queue, urgent=urgent, paced=paced)


def may_list(client: discord.Client, request: Request, channel_id: int) -> bool:
    """Whether all who will see the answer to `request` may know what goes on in a channel."""
    if channel_id == request.channel_id:
        return True
    reader = request.interaction.user if request.interaction else None
    return may_point_to(client, request.server_id, channel_id, reader)


def guild_id_of(message: discord.Message) -> int | None:
    # Just after connecting, a message's server may be known only to its channel.
    return message.guild.id if message.guild else getattr(message.channel, "guild_id", None)
