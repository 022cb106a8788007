"""A table's one reminder: posted once when the clock calls for it, and gone with the move.

The last may be the news that the match has ended, which stays.
"""

from functools import partial

from cardbot.chat.channels import Channels
from cardbot.chat.updater import Update, Updater, edited, is_old
from cardbot.matches import events
from cardbot.matches.showing.places import channel_of
from cardbot.matches.showing.screens import Screens
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables


class Reminders:
    def __init__(
        self, tables: Tables, screens: Screens, updater: Updater, channels: Channels
    ) -> None:
        self._tables, self._screens = tables, screens
        self._updater, self._channels = updater, channels

    async def show(self, match_id: int) -> None:
        await self._updater.now(("reminder", match_id), partial(self._update, match_id))

    def soon(self, match_id: int, update: Update) -> None:
        self._updater.soon(("reminder", match_id), update)

    async def _update(self, match_id: int) -> None:
        async with self._updater.writers["reminder", match_id]:
            table = await self._tables.get(match_id)
            if not table.display.reminder_is_behind:
                await self._narrow(table)
                return
            channel, posted = channel_of(self._channels, table), None
            wanted = table.display.reminder_wanted
            reminder = self._screens.reminder(table) if wanted else None
            # A thread may be archived in one slow turn, and a message opens it again.
            is_open = channel.takes_edits or table.is_slow
            if reminder and is_open and channel.permissions.send_messages:
                reminder = reminder.once(f"{table.id:x}r{wanted:x}")
                posted = await channel.post(reminder, answering=table.message_id)
            await self._tables.apply(match_id, events.Reminded(wanted, posted))
        if table.display.reminder_id and channel.takes_edits:
            await self._updater.delete(channel, table.display.reminder_id)

    async def _narrow(self, table: GameTable) -> None:
        """Where several move at once, stop naming any who have. An edit pings nobody."""
        message_id = table.display.reminder_id
        channel = channel_of(self._channels, table)
        some_have_moved = len(table.moves) > table.turn_step and not table.finished_at
        if not (message_id and some_have_moved and channel.takes_edits):
            return
        if (reminder := self._screens.reminder(table)) is None:
            await self._updater.delete(channel, message_id)
        elif not is_old(message_id):
            await edited(channel, message_id, reminder)
