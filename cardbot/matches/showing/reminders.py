"""A table's one reminder: posted once when the clock calls for it, and gone with the move."""

from contextlib import suppress

import discord

from cardbot.chat.channels import Channels
from cardbot.locks import Locks
from cardbot.matches import events
from cardbot.matches.showing.chores import Chores
from cardbot.matches.showing.screens import Screens
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables


class Reminders:
    def __init__(self, tables: Tables, screens: Screens, channels: Channels) -> None:
        self._tables, self._screens, self._channels = tables, screens, channels
        self._writers = Locks()
        self.chores = Chores(self._update)
        tables.listen(self._changed)

    async def show(self, match_id: int) -> None:
        await self.chores.attempt(match_id, self._update(match_id))

    def _changed(self, table: GameTable) -> None:
        if table.reminder != table.reminder_shown:
            self.chores.add(table.id)

    async def _update(self, match_id: int) -> None:
        async with self._writers[match_id]:
            table = await self._tables.get(match_id)
            if table.reminder == table.reminder_shown:
                await self._narrow(table)
                return
            channel, posted = self._channels(table.channel_id, table.guild_id), None
            reminder = self._screens.reminder(table) if table.reminder else None
            # A thread may be archived in one slow turn, and a message opens it again.
            is_open = channel.takes_edits or table.is_slow
            if reminder and is_open and channel.permissions.send_messages:
                reminder = reminder.once(f"{table.id:x}r{table.reminder:x}")
                posted = await channel.post(reminder, answering=table.message_id)
            await self._tables.apply(match_id, events.Reminded(table.reminder, posted))
        if table.reminder_id and channel.takes_edits:
            await channel.delete(table.reminder_id)

    async def _narrow(self, table: GameTable) -> None:
        """Where several move at once, stop naming any who have. An edit pings nobody."""
        if not table.reminder_id or len(table.moves) <= table.turn_step:
            return
        channel = self._channels(table.channel_id, table.guild_id)
        if not channel.takes_edits:
            return
        if reminder := self._screens.reminder(table):
            with suppress(discord.NotFound):
                await channel.edit(table.reminder_id, reminder)
        else:
            await channel.delete(table.reminder_id)
