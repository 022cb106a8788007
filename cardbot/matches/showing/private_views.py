"""Messages that only an interaction can edit: private hands, and tables under a user install."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from typing import NamedTuple

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.chat.interactions import EDITABLE_SECONDS
from cardbot.chat.requests import Editor, Request
from cardbot.chat.updater import Updater
from cardbot.errors import StoreUnavailableError
from cardbot.matches.showing.screens import ANOTHER_HAND_IS_OPEN, Screens
from cardbot.matches.table import ClosedError, GameTable
from cardbot.matches.tables import Tables

_THE_TABLE = 0
"""Views are kept by user ID. The table's own message, under a user install, is kept by this."""

# A view is given its last words while there is still time to edit it.
_LAST_WORDS_SECONDS = 60
# On a phone, so many messages push a view's picture off the screen.
_BURIED_UNDER = 5


class _View(NamedTuple):
    request: Request
    edit: Editor
    message_id: int
    expires: float
    content_key: object = None
    """What it showed that matters to its player. It is redrawn when that changes."""
    placed_at: int | None = None
    """The turn for which it is where it should be. It stays there while its player chooses."""


class PrivateViews:
    def __init__(self, tables: Tables, screens: Screens, updater: Updater) -> None:
        self._tables, self._screens, self._updater = tables, screens, updater
        self._views: dict[int, dict[int, _View]] = {}  # by table, and then by player

    async def open(self, request: Request, table: GameTable) -> None:
        """Answer with a new private view. This waits for no other request."""
        message_id = await request.send(self._screens.private(table, request.user_id))
        await self._keep(request, table, message_id, table.turn_step)
        await self._refresh(table.id, request.user_id)  # in case somebody moved meanwhile

    async def answer(self, request: Request, match_id: int, chosen_so_far: str = "") -> None:
        """Answer a press on a private view by redrawing it."""
        async with self._updater.writers["view", match_id, request.user_id]:
            table = await self._tables.get(match_id)
            screen = self._screens.private(table, request.user_id, chosen_so_far)
            await request.replace(request.message_id, screen)
        before = self._views.get(match_id, {}).get(request.user_id)
        await self._keep(request, table, request.message_id, before.placed_at if before else None)

    async def refresh(self, match_id: int) -> None:
        redrawing: list[asyncio.Task[None]] = []
        for user_id in self._players(match_id):
            redrawing.append(asyncio.create_task(self._refresh(match_id, user_id)))
            await asyncio.sleep(0)  # each draws a picture, so let other work in between them
        await asyncio.gather(*redrawing)

    async def bring_down(self, match_id: int) -> None:
        """Send anew the view of anyone whose turn has come, if it is buried."""
        for user_id in self._players(match_id):
            with suppress(ClosedError, StoreUnavailableError, *REQUEST_ERRORS):
                if self._awaits_placing(await self._tables.get(match_id), user_id):
                    await self._place(match_id, user_id)

    async def redraw(self, match_id: int) -> None:
        """Like `refresh`, even for a view that the table's changes have not outdated."""
        views = self._views.get(match_id, {})
        views |= {user_id: view._replace(content_key=None) for user_id, view in views.items()}
        async with self._updater.giving_way():
            await self.refresh(match_id)

    def keep_table(self, request: Request, table: GameTable, message_id: int) -> None:
        if edit := request.editor(message_id):
            view = _View(request, edit, message_id, time.monotonic() + EDITABLE_SECONDS)
            self._views.setdefault(table.id, {})[_THE_TABLE] = view

    async def edit_table(self, table: GameTable) -> bool:
        view = self._views.get(table.id, {}).get(_THE_TABLE)
        return view is not None and await view.edit(self._screens.public(table))

    async def drop_expiring(self) -> None:
        """Call this more often than once a minute."""
        soon, expiring = time.monotonic() + _LAST_WORDS_SECONDS, list[Awaitable[None]]()
        for match_id, views in list(self._views.items()):
            for user_id in [user_id for user_id, view in views.items() if view.expires < soon]:
                expiring.append(self._lapse(match_id, user_id, views.pop(user_id)))
            if not views:
                del self._views[match_id]
        await asyncio.gather(*expiring)

    def forget(self, user_id: int) -> None:
        for views in self._views.values():
            views.pop(user_id, None)

    def _players(self, match_id: int) -> set[int]:
        return self._views.get(match_id, {}).keys() - {_THE_TABLE}

    def _awaits_placing(self, table: GameTable, user_id: int) -> bool:
        view, seat = self._views.get(table.id, {}).get(user_id), table.seat_of(user_id)
        if view is None or seat is None or view.placed_at == table.turn_step:
            return False
        return seat in table.movers and table.seats[seat].is_present

    async def _place(self, match_id: int, user_id: int) -> None:
        async with self._updater.writers["view", match_id, user_id]:
            table = await self._tables.get(match_id)
            if not self._awaits_placing(table, user_id):
                return
            views = self._views[match_id]
            view = views[user_id] = views[user_id]._replace(placed_at=table.turn_step)
            request, old_id = view.request, view.message_id
            is_buried = self._updater.recent.is_buried(table.channel_id, old_id, _BURIED_UNDER)
            if not (is_buried or old_id < (table.message_id or 0)):
                return
            new_id = await request.follow_up(self._screens.private(table, user_id))
            if new_id is None or (edit := request.editor(new_id)) is None:
                return
            if views.get(user_id, view).request is not request:  # they have just opened another
                await request.delete(new_id)
                return
            content_key = self._screens.content_key(table, user_id)
            if user_id in views:  # or it has lapsed, or its player has been erased
                views[user_id] = view._replace(
                    edit=edit, message_id=new_id, content_key=content_key
                )
            await request.delete(old_id)

    async def _keep(
        self, request: Request, table: GameTable, message_id: int, placed_at: int | None
    ) -> None:
        """Make this the player's one live view."""
        if (edit := request.editor(message_id)) is None:
            return
        views, user_id = self._views.setdefault(table.id, {}), request.user_id
        before, expires = views.get(user_id), time.monotonic() + EDITABLE_SECONDS
        content_key = self._screens.content_key(table, user_id)
        views[user_id] = _View(request, edit, message_id, expires, content_key, placed_at)
        if before and before.message_id != message_id:
            with suppress(*REQUEST_ERRORS):
                async with self._updater.writers["view", table.id, user_id]:
                    await before.edit(ANOTHER_HAND_IS_OPEN)

    async def _lapse(self, match_id: int, user_id: int, view: _View) -> None:
        with suppress(ClosedError, StoreUnavailableError, *REQUEST_ERRORS):
            if last_words := self._screens.lapsed(await self._tables.get(match_id), user_id):
                await view.edit(last_words)

    async def _refresh(self, match_id: int, user_id: int) -> None:
        # A view that stays behind does no harm: a press on it only redraws it.
        with suppress(ClosedError, StoreUnavailableError, *REQUEST_ERRORS):
            async with self._updater.writers["view", match_id, user_id]:
                table, views = await self._tables.get(match_id), self._views.get(match_id, {})
                view = views.get(user_id)
                if view is None or user_id not in table.people:
                    return
                if (content_key := self._screens.content_key(table, user_id)) != view.content_key:
                    views[user_id] = view._replace(content_key=content_key)
                    await view.edit(self._screens.private(table, user_id))
