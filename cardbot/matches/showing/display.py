"""Bringing a table's message up to its newest revision, whatever changed it.

A table has one writer at a time, who shows what is newest by then. So edits cannot overtake each
other, and a revision that is already outdated is skipped.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import discord

from cardbot.chat.channels import REQUEST_ERRORS, Channel
from cardbot.chat.replies import Reply
from cardbot.chat.requests import ChatServices, Request
from cardbot.clock import now
from cardbot.errors import StoreUnavailableError
from cardbot.locks import Locks
from cardbot.matches import events
from cardbot.matches.showing.chores import Chores
from cardbot.matches.showing.hands import Hands
from cardbot.matches.showing.reminders import Reminders
from cardbot.matches.showing.screens import MOVED_DOWN, Screens
from cardbot.matches.table import ClosedError, GameTable
from cardbot.matches.tables import Tables
from cardbot.pacing.pacer import Priority
from cardbot.storage.matches import StoredMatch

# Discord rations edits to a message over an hour old, and discord.py waits for the ration.
_EDITABLE_SECONDS = 55 * 60
_TOO_MANY_OLD_EDITS = 30046
_BURIED_UNDER = 10
# A table with no known message may be on show after all, so a press gets this long to find it.
_UNSEEN_SECONDS = 120
# Each draws a picture on the event loop, so they must not all start together.
_REPAIRS_AT_ONCE = 6


class Display:
    def __init__(self, tables: Tables, screens: Screens, hands: Hands, chat: ChatServices) -> None:
        self._tables, self._screens, self._hands = tables, screens, hands
        self._channels, self._traffic, self._pacer = chat.channels, chat.traffic, chat.pacer
        self._reminders = Reminders(tables, screens, chat.channels)
        self._repairs = Chores(self._repair)
        self._repairing = asyncio.Semaphore(_REPAIRS_AT_ONCE)
        self._writers = Locks()
        self._unsaved: dict[int, events.Shown] = {}
        tables.listen(self._changed)

    async def post(self, request: Request, match_id: int, pings: Sequence[int] = ()) -> None:
        """Answer with the table in a new message, which takes over from any that it had."""
        async with self._writers[match_id]:
            table = await self._tables.get(match_id)
            screen = self._screens.public(table, pings)
            try:
                first = screen.once(_first_nonce(table))
                message_id = await request.send(screen if table.message_id else first)
            except Exception:
                with suppress(StoreUnavailableError, ClosedError):  # the clock will drop it
                    await self._tables.apply(match_id, events.NotShown())
                raise
            await self._answered(request, table, message_id)

    async def answer(self, request: Request, match_id: int) -> None:
        """Answer a press on the table by changing it, which is outside Discord's global limit."""
        async with self._writers[match_id]:
            table = await self._tables.get(match_id)
            if request.message_id < (table.message_id or 0):
                await request.replace(request.message_id, MOVED_DOWN)
            elif table.bot_can_post and self._is_buried(table, request.message_id):
                new_id = await request.send(self._screens.public(table))
                await self._note(table, new_id)
                await self._channels(table.channel_id, table.guild_id).delete(request.message_id)
            else:
                await request.replace(request.message_id, self._screens.public(table))
                await self._answered(request, table, request.message_id)
        await self.show(match_id)

    async def show(self, match_id: int) -> None:
        """Bring all of a table's messages up to date. What fails is tried again later."""
        await asyncio.gather(self._show_in_channel(match_id), self._hands.refresh(match_id))

    def repair_soon(self, match_id: int, message_id: int | None) -> None:
        self._repairs.add(match_id, 0 if message_id else _UNSEEN_SECONDS)
        self._reminders.chores.add(match_id)

    def start_repairs(self) -> None:
        self._reminders.chores.start_due()
        self._repairs.start_due()

    def stop(self) -> None:
        self._reminders.chores.stop()
        self._repairs.stop()

    async def retire(self, table: StoredMatch, last_words: Reply) -> None:
        channel = self._channels(table.channel_id, table.guild_id)
        if table.message_id and table.bot_can_post and channel.takes_edits:
            with suppress(*REQUEST_ERRORS):  # its buttons will say what has become of it
                await channel.edit(table.message_id, last_words)

    def _changed(self, table: GameTable) -> None:
        if table.shown < table.changed:
            self._repairs.add(table.id, 0 if table.message_id else _UNSEEN_SECONDS)
        else:
            self._repairs.discard(table.id)

    async def _show_in_channel(self, match_id: int) -> None:
        await self._repairs.attempt(match_id, self._update(match_id))
        await self._reminders.show(match_id)  # second, to stand under a table that has moved down

    async def _repair(self, match_id: int) -> None:
        async with self._repairing, self._pacer.reserved(Priority.TIDYING):
            await asyncio.gather(self._update(match_id), self._hands.refresh(match_id))

    async def _update(self, match_id: int) -> None:
        async with self._writers[match_id]:
            if unsaved := self._unsaved.get(match_id):
                await self._save(match_id, unsaved)
            table = await self._tables.get(match_id)
            if table.shown >= table.changed:
                return
            if table.bot_can_post:
                await self._update_in_channel(table, table.message_id)
            elif table.message_id and await self._hands.edit_table(table):
                await self._save(match_id, events.Shown(table.message_id, table.changed))

    async def _update_in_channel(self, table: GameTable, message_id: int | None) -> None:
        channel = self._channels(table.channel_id, table.guild_id)
        if not channel.takes_edits:
            return
        screen, may_post = self._screens.public(table), channel.permissions.send_messages
        if message_id is None:
            if may_post:
                first_id = await channel.post(screen.once(_first_nonce(table)))
                await self._tables.apply(table.id, events.MessageFound(first_id))
            return
        moves = may_post and (_is_old(message_id) or self._is_buried(table, message_id))
        if not moves and await _edited(channel, message_id, screen):
            await self._save(table.id, events.Shown(message_id, table.changed))
        elif table.is_closed_lobby:  # which is not worth a new message
            await channel.delete(message_id)
            await self._save(table.id, events.Shown(message_id, table.changed))
        elif may_post:
            new_id = await channel.post(screen.once(f"{table.id:x}t{table.changed:x}"))
            await channel.delete(message_id)
            await self._save(table.id, events.Shown(new_id, table.changed))

    async def _answered(self, request: Request, table: GameTable, message_id: int) -> None:
        if not table.bot_can_post:
            self._hands.keep_table(request, table, message_id)
        await self._note(table, message_id)
        if table.message_id is None or table.message_id == message_id:
            return
        if table.bot_can_post and _is_old(table.message_id):
            await self._channels(table.channel_id, table.guild_id).delete(table.message_id)
        else:
            await self.retire(table, MOVED_DOWN)

    def _is_buried(self, table: GameTable, message_id: int) -> bool:
        later = self._traffic.count_after(table.channel_id, message_id)
        return later >= _BURIED_UNDER and not table.is_closed_lobby

    async def _note(self, table: GameTable, message_id: int) -> None:
        shown = events.Shown(message_id, table.changed)
        await self._repairs.attempt(table.id, self._save(table.id, shown))

    async def _save(self, match_id: int, shown: events.Shown) -> None:
        """Store what is on show. It is kept until that works, or a table might be posted twice."""
        self._unsaved[match_id] = shown
        with suppress(ClosedError):
            await self._tables.apply(match_id, shown)
        del self._unsaved[match_id]


def _first_nonce(table: GameTable) -> str:
    return f"{table.id:x}t"


def _is_old(message_id: int) -> bool:
    return now() - discord.utils.snowflake_time(message_id).timestamp() > _EDITABLE_SECONDS


async def _edited(channel: Channel, message_id: int, screen: Reply) -> bool:
    """Return false if the message has gone, or Discord takes no more edits to it."""
    try:
        await channel.edit(message_id, screen)
    except discord.HTTPException as error:
        if not (isinstance(error, discord.NotFound) or error.code == _TOO_MANY_OLD_EDITS):
            raise
        return False
    return True
