"""Bringing a table's messages up to its newest revision, whatever changed it.

A message has one writer at a time, who shows what is newest by then. So edits cannot overtake each
other, and a revision that is already outdated is skipped.
"""

import asyncio
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import partial

import discord

from cardbot.chat.channels import REQUEST_ERRORS, Channel
from cardbot.chat.recent_messages import BURIED_UNDER
from cardbot.chat.replies import Reply
from cardbot.chat.requests import ChatServices, Request
from cardbot.chat.updater import Updater, edited, is_old
from cardbot.errors import StoreUnavailableError
from cardbot.matches import events
from cardbot.matches.buttons import Where
from cardbot.matches.showing.places import channel_of
from cardbot.matches.showing.private_views import PrivateViews
from cardbot.matches.showing.reminders import Reminders
from cardbot.matches.showing.screens import MOVED_DOWN, Screens
from cardbot.matches.showing.seat_names import SeatNames
from cardbot.matches.table import ClosedError, GameTable
from cardbot.matches.tables import Tables
from cardbot.storage.matches import StoredMatch

# A table with no known message may be on show after all, so a press gets this long to find it.
_UNSEEN_SECONDS = 120


class Display:
    def __init__(self, tables: Tables, updater: Updater, chat: ChatServices) -> None:
        self._tables, self._updater, self._channels = tables, updater, chat.channels
        self.screens = Screens(
            tables.games,
            reads_messages=chat.reads_messages,
            wants_words=lambda user_id: chat.personal.of(user_id).words,
            names=SeatNames(chat, updater, self._names_found).of,
        )
        self.views = PrivateViews(tables, self.screens, updater)
        self._reminders = Reminders(tables, self.screens, updater, chat.channels)
        self._unsaved: dict[int, events.Shown] = {}
        tables.listen(self._changed)

    async def post(self, request: Request, match_id: int, pings: Sequence[int] = ()) -> None:
        """Answer with the table in a new message, which takes over from any that it had."""
        request.is_shared = True
        async with self._updater.writers[_key(match_id)]:
            table = await self._tables.get(match_id)
            screen = self.screens.public(table, pings)
            # Discord drops a repeat, so a table that has changed cannot use its first nonce.
            if table.message_id is None and table.display.table_wanted == 1:
                screen = screen.once(_first_nonce(table))
            try:
                message_id = await request.send(screen)
            except Exception:
                with suppress(StoreUnavailableError, ClosedError):  # the clock will drop it
                    await self._tables.apply(match_id, events.NotShown())
                raise
            await self._answered(request, table, message_id)
        is_solo = len(table.people) == 1 and table.to_move is not None
        has_hands = self._tables.games[table.game].has_hands
        if is_solo and has_hands and request.interaction and not request.is_bot_dm:
            with suppress(*REQUEST_ERRORS):  # the table has a button for it
                await self.views.open(request, table)

    async def post_unasked(self, match_id: int, channel_id: int) -> None:
        """Give a table its first message in a channel, to which it moves if need be."""
        async with self._updater.writers[_key(match_id)]:
            if unsaved := self._unsaved.get(match_id):
                await self._save(match_id, unsaved)
            table = await self._tables.get(match_id)
            if table.channel_id != channel_id:
                self._updater.recent.unwatch(table.channel_id, match_id)
                table = await self._tables.apply(match_id, events.Moved(channel_id)) or table
            if table.message_id:
                return
            screen = self.screens.public(table).once(_first_nonce(table))
            try:
                message_id = await self._channel(table).post(screen)
            except (discord.Forbidden, discord.NotFound):
                await self._tables.apply(match_id, events.NotShown())
            else:
                await self._note(table, message_id)

    async def answer(self, request: Request, match_id: int) -> None:
        """Answer a press on the table by changing it, which is outside Discord's global limit."""
        request.is_shared = True
        async with self._updater.writers[_key(match_id)]:
            table, pressed = await self._tables.get(match_id), request.message_id
            under = _buried_under(table)
            is_buried = self._updater.recent.is_buried(table.channel_id, pressed, under)
            if pressed < (table.message_id or 0):
                await request.replace(pressed, MOVED_DOWN)
            elif table.bot_can_post and is_buried and not table.is_closed_lobby:
                await request.acknowledge()
                await self._note(table, await request.send(self.screens.public(table)))
                await self._updater.now(("delete", pressed), partial(request.delete, pressed))
            else:
                await request.replace(pressed, self.screens.public(table))
                await self._answered(request, table, pressed)
        await self.show(match_id)

    async def show(self, match_id: int) -> None:
        """Bring all of a table's messages up to date. What fails is tried again later."""
        await asyncio.gather(self._show_in_channel(match_id), self.views.refresh(match_id))
        await self.views.bring_down(match_id)  # last, to stand under all the rest

    async def pressed(self, table: GameTable, where: Where, message_id: int) -> GameTable:
        """A press may come from a message that a crash left unrecorded, or undeleted."""
        known, stray = table.message_id, None
        if where is Where.TABLE and message_id > (known or 0):
            table = await self._tables.apply(table.id, events.MessageFound(message_id)) or table
            stray = known
        elif where is Where.TABLE and message_id != known:
            stray = message_id
        elif where is Where.REMINDER and not table.display.reminder_is_behind:
            stray = None if message_id == table.display.reminder_id else message_id
        if stray and table.bot_can_post:
            self._updater.delete_soon(self._channel(table), stray)
        return table

    def repair_soon(self, match_id: int, message_id: int | None) -> None:
        wait = 0 if message_id else _UNSEEN_SECONDS
        self._updater.soon(_key(match_id), partial(self._repair, match_id), wait)

    async def retire(self, table: StoredMatch, last_words: Reply) -> None:
        """For a table that has been deleted."""
        self._updater.recent.unwatch(table.channel_id, table.id)
        await self._leave_note(table, last_words)
        if table.display.reminder_id:
            await self._updater.delete(self._channel(table), table.display.reminder_id)

    def _changed(self, table: GameTable) -> None:
        state, recent = table.display, self._updater.recent
        if state.table_is_behind:
            self.repair_soon(table.id, table.message_id)
        else:
            self._updater.cancel(_key(table.id))
        if state.reminder_is_behind:  # a new reminder gives way to nobody
            show = self._show_in_channel if state.reminder_wanted else self._reminders.show
            self._reminders.soon(table.id, partial(show, table.id))
        is_open = not table.finished_at or (table.started and state.table_is_behind)
        if is_open and table.message_id:
            recent.watch(table.channel_id, table.id, self._channel(table).last_message_id)
        else:
            recent.unwatch(table.channel_id, table.id)

    def _names_found(self, match_id: int, is_public: bool) -> None:
        async def redraw_table() -> None:
            async with self._updater.writers[_key(match_id)]:  # after any drawing without them
                await self._tables.apply(match_id, events.NamesFound())

        if is_public:
            self._updater.soon(("table's names", match_id), redraw_table)
        self._updater.soon(("views' names", match_id), partial(self.views.redraw, match_id))

    async def _show_in_channel(self, match_id: int) -> None:
        await self._updater.now(_key(match_id), partial(self._update, match_id))
        await self._reminders.show(match_id)  # second, to stand under a table that has moved down

    async def _repair(self, match_id: int) -> None:
        async with self._updater.giving_way():
            await asyncio.gather(self._update(match_id), self.views.refresh(match_id))
            await self.views.bring_down(match_id)

    async def _update(self, match_id: int) -> None:
        async with self._updater.writers[_key(match_id)]:
            if unsaved := self._unsaved.get(match_id):
                await self._save(match_id, unsaved)
            table = await self._tables.get(match_id)
            if not table.display.table_is_behind:
                return
            if table.bot_can_post:
                await self._update_in_channel(table, table.message_id)
            elif table.message_id and await self.views.edit_table(table):
                await self._note(table, table.message_id)

    async def _update_in_channel(self, table: GameTable, message_id: int | None) -> None:
        channel, screen = self._channel(table), self.screens.public(table)
        if not channel.takes_edits:
            return
        if message_id is None:
            if channel.permissions.send_messages:
                first_id = await channel.post(screen.once(_first_nonce(table)))
                await self._tables.apply(table.id, events.MessageFound(first_id))
        elif table.is_closed_lobby:  # which is not worth a new message
            if is_old(message_id) or not await edited(channel, message_id, screen):
                await self._updater.delete(channel, message_id)
            await self._note(table, message_id)
        else:
            nonce = f"{message_id:x}t{table.display.table_wanted:x}"
            screen, under = screen.once(nonce), _buried_under(table)
            if new_id := await self._updater.put(channel, message_id, screen, under):
                await self._note(table, new_id)
                if new_id != message_id:
                    await self._updater.delete(channel, message_id)

    async def _answered(self, request: Request, table: GameTable, message_id: int) -> None:
        if not table.bot_can_post:
            self.views.keep_table(request, table, message_id)
        await self._note(table, message_id)
        if table.message_id is None or table.message_id == message_id:
            return
        if table.bot_can_post and is_old(table.message_id):
            await self._updater.delete(self._channel(table), table.message_id)
        else:
            await self._leave_note(table, MOVED_DOWN)

    async def _leave_note(self, table: StoredMatch, note: Reply) -> None:
        channel = self._channel(table)
        if table.message_id and table.bot_can_post and channel.takes_edits:
            with suppress(*REQUEST_ERRORS):  # its buttons will say what has become of it
                await channel.edit(table.message_id, note)

    async def _note(self, table: GameTable, message_id: int) -> None:
        try:
            await self._save(table.id, events.Shown(message_id, table.display.table_wanted))
        except StoreUnavailableError:
            self.repair_soon(table.id, message_id)

    async def _save(self, match_id: int, shown: events.Shown) -> None:
        """Store what is on show. It is kept until that works, or a table might be posted twice."""
        self._unsaved[match_id] = shown
        with suppress(ClosedError):
            await self._tables.apply(match_id, shown)
        del self._unsaved[match_id]

    def _channel(self, table: StoredMatch) -> Channel:
        return channel_of(self._channels, table)


def _key(match_id: int) -> Hashable:
    return "table", match_id


def _buried_under(table: GameTable) -> int:
    """How many later messages bring a table down the chat. A result comes under any."""
    return 1 if table.finished_at else BURIED_UNDER


def _first_nonce(table: GameTable) -> str:
    return f"{table.id:x}t{table.channel_id % 2**24:x}"  # a table that moves is posted anew
