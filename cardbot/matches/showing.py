"""Getting a table onto the screen: its one public message, and its players' private views."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

import discord

from cardbot.chat.channels import REQUEST_ERRORS, Channels
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.errors import StoreUnavailableError
from cardbot.matches import screens
from cardbot.matches.presses import Press
from cardbot.matches.tables import ClosedError, Table, Tables
from cardbot.storage.matches import ChangedError, StoredMatch

log = logging.getLogger(__name__)

_TOO_MANY_OLD_EDITS = 30046


class Showing:
    def __init__(self, tables: Tables, channels: Channels) -> None:
        self._tables, self._channels = tables, channels

    async def post(self, request: Request, table: Table, invited: Sequence[int] = ()) -> None:
        """Put the table in a new message. Do not hold it: a press may come before this returns."""
        revision = table.stored.revision
        screen = screens.lobby(table, invited) if invited else screens.public(table)
        message_id = await request.send(screen)
        old_id = table.stored.message_id
        with suppress(ClosedError, StoreUnavailableError):
            async with self._tables.held(table.stored.id) as held:
                if held.stored.message_id != message_id:  # as it is after such a press
                    held.shown = revision
                    self._keep_editor(request, held, message_id)
                    await self._move_to(held, message_id)
        if old_id not in (None, message_id):
            await self.retire(table.stored, old_id, "This table has moved down the chat.")

    async def answer(self, request: Request, table: Table, press: Press) -> None:
        """Show a change in the message that was pressed, and then wherever else it matters."""
        if not press.in_hand:
            await request.replace(request.message_id, screens.public(table))
            table.shown = table.stored.revision
            self._keep_editor(request, table, request.message_id)
            await self._prompt_mover(table)
            return
        try:
            await self.hand(request, table, in_place=True)
        finally:
            await self.update(table, except_for=request.user_id)

    async def hand(self, request: Request, table: Table, *, in_place: bool) -> None:
        seat = table.stored.seat_of(request.user_id)
        assert seat is not None
        message_id, screen = request.message_id, screens.private(table, seat)
        if in_place:
            await request.replace(message_id, screen)
        else:
            message_id = await request.send(screen)
        if editor := request.editor(message_id):
            table.hands[request.user_id] = editor

    async def update(self, table: Table, except_for: int | None = None) -> None:
        """Show a change that was not made on the table's own message."""
        await asyncio.gather(self._edit_public(table), self._prompt_mover(table, except_for))

    async def retire(self, stored: StoredMatch, message_id: int | None, text: str) -> None:
        channel = self._channels(stored.channel_id, stored.guild_id)
        if message_id and stored.in_reach and channel.takes_edits:
            with suppress(*REQUEST_ERRORS):  # its buttons will say what has become of it
                await channel.edit(message_id, Reply(text))

    async def _edit_public(self, table: Table) -> None:
        stored = table.stored
        channel = self._channels(stored.channel_id, stored.guild_id)
        try:
            if not stored.in_reach:
                if not (table.editor and await table.editor(screens.public(table))):
                    return
            elif not channel.takes_edits:
                return
            elif not await self._edited(table) and channel.permissions.send_messages:
                await self._move_to(table, await channel.post(screens.public(table)))
            table.shown = stored.revision
        except REQUEST_ERRORS as error:  # its next press will bring it up to date
            log.warning("Could not show a table in channel %d: %s", stored.channel_id, error)

    async def _edited(self, table: Table) -> bool:
        """Return false if the message has gone, or is too old for Discord to take more edits."""
        stored = table.stored
        if stored.message_id is None:
            return False
        try:
            channel = self._channels(stored.channel_id, stored.guild_id)
            await channel.edit(stored.message_id, screens.public(table))
        except discord.HTTPException as error:
            if not (isinstance(error, discord.NotFound) or error.code == _TOO_MANY_OLD_EDITS):
                raise
            return False
        return True

    async def _prompt_mover(self, table: Table, except_for: int | None = None) -> None:
        seat = table.match.to_move if table.match else None
        user_id = None if seat is None else table.stored.seats[seat].user_id
        if seat is not None and user_id != except_for and user_id in table.hands:
            try:
                await table.hands[user_id](screens.private(table, seat))
            except REQUEST_ERRORS:  # they have dismissed it
                del table.hands[user_id]

    async def _move_to(self, table: Table, message_id: int) -> None:
        # Failing that, the next move stores it.
        with suppress(StoreUnavailableError, ChangedError):
            await self._tables.move_to(table, message_id)

    def _keep_editor(self, request: Request, table: Table, message_id: int) -> None:
        if not table.stored.in_reach:
            table.editor = request.editor(message_id)
