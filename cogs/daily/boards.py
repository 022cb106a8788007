"""Posting a board, and keeping it up to date. It is only ever edited, and never posted anew."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

import discord

from cardbot.chat.channels import Channels
from cardbot.chat.names import Names
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.chat.updater import Updater, edited, is_old
from cardbot.clock import now
from cardbot.errors import RefusalError
from cardbot.matches.table import GameTable
from cardbot.storage import daily
from cardbot.storage.daily import BoardMessage, Day, DealOwner
from cardbot.storage.store import Store
from cardcore.daily import day_of
from cogs.daily import wording

_TOP = 10
# Each costs an edit whenever somebody finishes. A press brings any other up to date.
_FOLLOWED = 5


class Boards:
    def __init__(self, store: Store, updater: Updater, channels: Channels, names: Names) -> None:
        self._store, self._updater, self._channels, self._names = store, updater, channels, names

    async def post(self, request: Request, today: int) -> None:
        owner = DealOwner.of(request.server_id, request.user_id)
        request.is_shared = True
        # A personal record is private, and a friend's press would get another deal.
        is_private = bool(owner.user_id) and not request.is_bot_dm
        days = await self._days(owner, today)
        message_id = await request.send(replace(await self._board(owner, days), private=is_private))
        if request.can_post and not is_private:
            await self._store.write(
                daily.add_board, owner, BoardMessage(request.channel_id, message_id)
            )
            if await self._days(owner, today) != days:  # somebody finished meanwhile
                self._update_soon(owner)

    async def pressed(self, request: Request, day_shown: int, today: int) -> None:
        """Make the pressed board today's, as it stands, unless it is known to be that."""
        owner = DealOwner.of(request.server_id, request.user_id)
        board, request.is_shared = BoardMessage(request.channel_id, request.message_id), True
        if day_shown != today or board not in await self._followed(owner):
            async with self._updater.writers[_key(owner)]:
                reply = await self._board(owner, await self._days(owner, today))
                await request.replace(request.message_id, reply)

    async def tell_place(self, request: Request, day: int) -> None:
        owner = DealOwner.of(request.server_id, request.user_id)
        days = await self._days(owner, day, request.user_id)
        if not days or days[0].deal.day != day:
            raise RefusalError(wording.TOO_OLD)
        names = await self._names_in(owner, days[:1])
        await request.send(wording.place(days[0], names, is_personal=bool(owner.user_id)))

    def table_changed(self, table: GameTable) -> None:
        if table.finished_at and table.day == day_of(now()):
            self._update_soon(DealOwner.of(table.server_id, table.people[0]))

    def _update_soon(self, owner: DealOwner) -> None:
        self._updater.soon(_key(owner), partial(self._update, owner))

    async def _update(self, owner: DealOwner) -> None:
        async with self._updater.giving_way(), self._updater.writers[_key(owner)]:
            boards = await self._followed(owner)
            if not boards or not (days := await self._days(owner, day_of(now()))):
                return
            reply = await self._board(owner, days)
            for board in boards:
                if not await self._edit(owner, board, reply):
                    await self._store.write(daily.drop_board, board.message_id)

    async def _edit(self, owner: DealOwner, board: BoardMessage, reply: Reply) -> bool:
        """Return false if the board is beyond reach, which must not hold up the others."""
        channel = self._channels(board.channel_id, owner.server_id or None)
        channel = channel.read_by(owner.user_id) if owner.user_id else channel
        try:
            return channel.takes_edits and await edited(channel, board.message_id, reply)
        except discord.Forbidden:
            return False

    async def _followed(self, owner: DealOwner) -> list[BoardMessage]:
        boards = await self._store.read(daily.newest_boards, owner, _FOLLOWED)
        return [board for board in boards if not is_old(board.message_id)]

    async def _days(self, owner: DealOwner, day: int, user_id: int = 0) -> list[Day]:
        return await self._store.read(daily.latest_days, owner, day, user_id, _TOP)

    async def _board(self, owner: DealOwner, days: Sequence[Day]) -> Reply:
        names = await self._names_in(owner, days)
        return wording.board(days, names, is_personal=bool(owner.user_id))

    async def _names_in(self, owner: DealOwner, days: Sequence[Day]) -> dict[int, str] | None:
        people = {each.record.user_id for day in days for each in day.top}
        return await self._names(owner.server_id, sorted(people))


def _key(owner: DealOwner) -> Hashable:
    return "daily", owner
