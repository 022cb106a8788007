"""A slash command or a click, answered through its interaction, and always in time.

Discord allows three seconds. A reply that is ready sooner is the acknowledgement, which costs one
request. Otherwise the interaction is deferred, and the reply follows.
"""

import asyncio
import time
from collections.abc import Generator
from contextlib import contextmanager, suppress
from typing import Any, Self, cast

import discord

from cardbot.chat.channels import REQUEST_ERRORS, changes, contents, drawn
from cardbot.chat.controls import Form, modal_of
from cardbot.chat.replies import Reply
from cardbot.chat.requests import NO_SERVER, ChatServices, Editor, Request
from cardbot.errors import RefusalError, TooLateError
from cardbot.wording import Language, Text, tr

_DEFER_SECONDS = 1.5
# In a crowd the deferrals themselves queue, so each waits only long enough for a form to open.
_CROWD, _CROWD_DEFER_SECONDS = 20, 0.25
# An interaction can edit its messages for 15 minutes.
EDITABLE_SECONDS = 14.5 * 60
_USER_INSTALL_FOLLOW_UPS = 5
_ALREADY_ACKNOWLEDGED = 40060
_NO_AUDIENCE = tr(
    "{need} But here Discord shows my replies to you alone. "
    "A moderator can add me to the server, or allow Use External Apps."
)


class InteractionRequest(Request):
    def __init__(
        self, services: ChatServices, interaction: discord.Interaction, ahead: int = 0
    ) -> None:
        """`ahead` is how many other interactions are being served."""
        super().__init__(
            services, interaction.user.id, interaction.channel_id or 0, interaction.guild_id
        )
        self.interaction = self._interaction = interaction
        self.message_id = interaction.message.id if interaction.message else 0
        self._is_slash = interaction.type is discord.InteractionType.application_command
        command = interaction.command if self._is_slash else None
        self._is_private = bool(command and command.extras.get("private"))
        resolved = cast("dict[str, Any]", interaction.data or {}).get("resolved", {})
        self.picked_a_bot = any(user.get("bot") for user in resolved.get("users", {}).values())
        channel = interaction.channel
        self._thread = channel if isinstance(channel, discord.Thread) else None
        self._is_in_a_crowd = ahead >= _CROWD
        self._answering = asyncio.Lock()
        self._acknowledged = False
        self._tried_deferring = False  # which may have worked, even if its request failed
        self._thinking = False  # whether a deferred command or form still shows no reply
        self._follow_ups: set[int] = set()
        is_ephemeral = interaction.message and interaction.message.flags.ephemeral
        self._ephemeral = {self.message_id} if is_ephemeral else set[int]()
        services.languages.saw(self.user_id, interaction.locale.value)
        self._original_id = self.message_id  # until a new message is the response
        self._expires = time.monotonic() + EDITABLE_SECONDS
        self._needs_audience: Text | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        seconds = _DEFER_SECONDS - self._services.interaction_age.of(self._interaction)
        if seconds > 0:
            seconds = min(seconds, _CROWD_DEFER_SECONDS) if self._is_in_a_crowd else seconds
            self._timer = asyncio.get_running_loop().call_later(seconds, self._start_deferring)
            return self
        try:  # it may be a replay after a gap in the gateway, so find out before any move
            await self._defer()
        except REQUEST_ERRORS as error:
            raise TooLateError from error
        return self

    async def __aexit__(self, *error: Any) -> None:
        await super().__aexit__(*error)
        if self._timer:
            self._timer.cancel()
        if error[0] is None and self.message_id:  # such as the second half of a double click
            await self._defer_quietly()

    @property
    def bot_is_here(self) -> bool:
        if self.guild_id is None:
            return self._interaction.context.dm_channel
        return self._is_member and not self._is_user_install

    @property
    def server_id(self) -> int:
        return NO_SERVER if self._is_user_install else self.guild_id or NO_SERVER

    @property
    def parent_id(self) -> int | None:
        return self._thread.parent_id if self._thread else None

    @property
    def can_post(self) -> bool:
        # Interactions arrive even from a thread that the bot cannot see, such as a private one.
        is_shut_out = self._thread is not None and self._channel.thread is None
        return super().can_post and not is_shut_out

    @property
    def can_reply(self) -> bool:
        return True

    @property
    def can_attach(self) -> bool:
        return self.guild_id is None or self._interaction.app_permissions.attach_files

    @property
    def manages_server(self) -> bool:
        guild = self._interaction.guild
        owner = guild is not None and guild.owner_id == self.user_id
        return owner or self._interaction.permissions.manage_guild

    @property
    def manages_messages(self) -> bool:
        return self.guild_id is not None and self._interaction.permissions.manage_messages

    def need_audience(self, need: Text) -> None:
        self._needs_audience = need  # Discord has the last word, when it takes the reply
        if self._is_user_install:
            allowed = self._interaction.permissions
            may_send = allowed.send_messages_in_threads if self._thread else allowed.send_messages
            if not (may_send and (allowed | self._interaction.app_permissions).use_external_apps):
                raise RefusalError(_NO_AUDIENCE.fill(need=need))

    def example(self, command: str) -> str:
        slash = self._services.as_slash(command)
        return f"`/{slash}`" if slash else super().example(command)

    async def send(self, reply: Reply) -> int:
        language = await self._language_of(reply, ephemeral=reply.private)
        # Drawn first, since a deferral cannot go out while the lock is held.
        reply = await drawn(self._naming_unused(reply), language, self._with_picture)
        try:
            async with self._answering:
                message_id, is_ephemeral = await self._send(reply, language)
                if message_id not in self._follow_ups:
                    self._original_id = message_id
        except discord.NotFound:  # too late after all, but the move has been made
            if reply.private or self._is_private or not self.can_post:
                raise
            return await self._channel.post(reply, language=language)
        if reply.private:
            self._ephemeral.add(message_id)
        if self._needs_audience and is_ephemeral and reply.pings:  # an invitation, not a result
            await self._interaction.followup.delete_message(message_id)
            raise RefusalError(_NO_AUDIENCE.fill(need=self._needs_audience))
        return message_id

    async def replace(self, message_id: int, reply: Reply, *, keep_picture: bool = False) -> None:
        language = await self._language_of(reply, ephemeral=message_id in self._ephemeral)
        try:
            await self._edit(
                await changes(reply, language, self._with_picture, keep_picture=keep_picture)
            )
        except discord.NotFound:
            clicked = self._interaction.message
            if clicked is None or clicked.flags.ephemeral or not self.can_post:
                raise
            await self._channel.edit(
                message_id, reply, keep_picture=keep_picture, language=language
            )

    async def remove_controls(self) -> None:
        await self._edit({"view": None})

    async def ask(self, form: Form) -> None:
        async with self._answering:
            if self._acknowledged:  # a form cannot follow a deferral
                raise RefusalError(tr("I was too slow to open that. Try it again."))
            self._services.forms.keep(self.user_id, form.custom_id, form)
            with self._acknowledging():
                await self._interaction.response.send_modal(modal_of(form, self.language))

    async def acknowledge(self) -> None:
        await self._defer_quietly()

    async def follow_up(self, reply: Reply) -> int | None:
        is_spent = self._is_user_install and len(self._follow_ups) >= _USER_INSTALL_FOLLOW_UPS
        return None if is_spent or time.monotonic() > self._expires else await self.send(reply)

    async def delete(self, message_id: int) -> None:
        is_live = self._acknowledged and time.monotonic() <= self._expires
        with suppress(discord.NotFound):
            if is_live and message_id in self._follow_ups:
                await self._interaction.followup.delete_message(message_id)
            elif is_live and message_id == self._original_id:
                await self._interaction.delete_original_response()
            else:
                await super().delete(message_id)

    def editor(self, message_id: int) -> Editor:
        async def edit(reply: Reply) -> bool:
            if time.monotonic() > self._expires:
                return False
            language = await self._language_of(reply, ephemeral=message_id in self._ephemeral)
            edited = await changes(reply, language, self._with_picture, keep_picture=False)
            if message_id in self._follow_ups:
                await self._interaction.followup.edit_message(message_id, **edited)
            else:
                await self._interaction.edit_original_response(**edited)
            return True

        return edit

    async def _send(self, reply: Reply, language: Language) -> tuple[int, bool]:
        """Return the message's ID, and whether it turned out to be ephemeral."""
        interaction, thinking, self._thinking = self._interaction, self._thinking, False
        if not self._acknowledged:
            sent, response = await contents(reply, language, self._with_picture), None
            with self._acknowledging():
                response = await interaction.response.send_message(**sent, ephemeral=reply.private)
            if response and response.message_id:
                return response.message_id, response.is_ephemeral()
            if response or not self._tried_deferring:
                message = await interaction.original_response()
                return message.id, message.flags.ephemeral
        # Filling in a deferral is an edit, which notifies nobody and cannot change who sees it.
        if thinking and reply.private == self._is_private and not reply.pings:
            edited = await changes(reply, language, self._with_picture, keep_picture=False)
            message = await interaction.edit_original_response(**edited)
            return message.id, message.flags.ephemeral
        if thinking:  # or the follow-up would fill it in
            await interaction.edit_original_response(content="…")
        sent = await contents(reply, language, self._with_picture)
        followed = await interaction.followup.send(**sent, ephemeral=reply.private, wait=True)
        self._follow_ups.add(followed.id)
        if thinking:
            await interaction.delete_original_response()
        return followed.id, followed.flags.ephemeral

    async def _edit(self, edited: dict[str, Any]) -> None:
        if clicked := self._interaction.message:  # an update may lose those that it does not name
            edited = {"attachments": clicked.attachments} | edited
        async with self._answering:
            if not self._acknowledged:
                with self._acknowledging():
                    await self._interaction.response.edit_message(**edited)
                    return
                if not self._tried_deferring:
                    return
            await self._interaction.edit_original_response(**edited)

    async def _defer(self) -> None:
        async with self._answering:
            if not self._acknowledged:
                # A command, or its form, has no message that a silent deferral could update.
                self._tried_deferring, self._thinking = True, self._interaction.message is None
                with self._acknowledging():
                    await self._interaction.response.defer(
                        ephemeral=self._is_private, thinking=self._thinking
                    )

    @contextmanager
    def _acknowledging(self) -> Generator[None]:
        """Goes round the first response, which discord.py sends again after a server error.

        If Discord then says that it has had a response, an earlier try got through.
        """
        try:
            yield
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
        self._acknowledged = True

    async def _defer_quietly(self) -> None:
        with suppress(*REQUEST_ERRORS):
            await self._defer()

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer_quietly())

    @property
    def _is_member(self) -> bool:
        return self._interaction.client.get_guild(self.guild_id or 0) is not None

    @property
    def _is_user_install(self) -> bool:
        """Whether, in a server, it came by a person's install: the player's own, or a friend's."""
        interaction = self._interaction
        if self.guild_id is None or interaction.is_guild_integration():
            return False
        # `is_user_integration` is false for a friend's press. The demo's Discord names no install.
        return interaction.is_user_integration() or not self._is_member

    @property
    def _with_picture(self) -> bool:
        return self._services.pictures and self.can_attach
