"""Where a table changes: lock, load, decide, let the computer reply, commit.

Two things change tables in bulk, by SQL, since they reach those of other processes and those that
are not in memory: an erasure (`storage/matches.py`) and the clock's putting off of deadlines
(`storage/deadlines.py`). Each raises the revision, so that a commit from an older reading fails.
"""

from collections import OrderedDict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardbot.clock import now
from cardbot.errors import CommitUnknownError, RefusalError
from cardbot.locks import Locks
from cardbot.matches import events
from cardbot.matches.computer import Computer
from cardbot.matches.decide import decide, play, results
from cardbot.matches.presenters import Presenter
from cardbot.matches.table import ClosedError, GameTable
from cardbot.storage import matches
from cardbot.storage.matches import ChangedError
from cardbot.storage.store import Store
from cardbot.wording import tr
from cardcore import Hint

# The others cost a query and a replay when they are next touched, and no memory until then.
_KEPT_IN_MEMORY = 500

Listener = Callable[[GameTable], None]


class Tables:
    def __init__(self, store: Store, computer: Computer, idle_seconds: int) -> None:
        self.games: dict[str, Presenter[Any]] = {}
        self._store, self._computer, self._idle_seconds = store, computer, idle_seconds
        self._recent: OrderedDict[int, GameTable] = OrderedDict()
        self._locks = Locks()
        self._listeners: list[Listener] = []

    def listen(self, listener: Listener) -> None:
        """Have `listener` told of each table that is loaded or stored, or may have been stored."""
        self._listeners.append(listener)

    async def get(self, match_id: int) -> GameTable:
        """Return a table as last committed. Raises `ClosedError` if it has gone."""
        if table := self._recent.get(match_id):
            return table
        async with self._locks[match_id]:
            return await self._current(match_id)

    async def of(self, user_id: int, channel_id: int) -> list[GameTable]:
        """Return the tables in a channel at which a player has a seat, and is still in."""
        tables = await self._each(await self._store.read(matches.seated_at, user_id, channel_id))
        return [table for table in tables if table.has_a_seat(user_id)]

    async def inviting(self, user_id: int, channel_id: int) -> list[GameTable]:
        """Return the lobbies in a channel that are keeping a seat for a player, newest first."""
        return await self._each(await self._store.read(matches.invited_to, user_id, channel_id))

    async def in_server(self, user_id: int, server_id: int) -> list[GameTable]:
        """Return the tables in a server at which a player is still in, or is invited."""
        tables = await self._each(await self._store.read(matches.seated_in, user_id, server_id))
        return [table for table in tables if table.has_a_seat(user_id) or user_id in table.invited]

    async def in_channel(self, server_id: int, channel_id: int) -> list[GameTable]:
        """Return a channel's unfinished tables, newest message first."""
        return await self._each(await self._store.read(matches.open_in, server_id, channel_id))

    async def lobbies(self, server_id: int) -> list[GameTable]:
        """Return a server's tables that have not started, newest message first."""
        return await self._each(await self._store.read(matches.lobbies_in, server_id))

    async def shown_in(self, server_id: int, message_ids: Collection[int]) -> Sequence[int]:
        return await self._store.read(matches.shown_in, server_id, message_ids)

    async def drop_finished(self, before: float) -> None:
        await self._store.maintain(matches.drop_finished, before)

    async def count_open(self, user_id: int) -> int:
        return await self._store.read(matches.count_open, user_id)

    async def open(self, table: GameTable) -> GameTable:
        opened = await self._decided(table, events.Opened())
        assert opened
        await self._commit(None, opened)
        return opened

    async def apply(self, match_id: int, event: events.Event) -> GameTable | None:
        """Store what an event makes of a table, and return that. If it raises, nothing changed."""
        async with self._locks[match_id]:
            for _ in range(2):  # a player's erasure, which takes no lock, may get in first
                before = await self._current(match_id)
                after = await self._decided(before, event)
                try:
                    if after is None:
                        await self._store.write(matches.drop, match_id)
                        self.evict(match_id)
                    elif after is not before:
                        await self._commit(before, after)
                except ChangedError:
                    self.evict(match_id)
                else:
                    return after
        raise RefusalError(tr("That table has just changed. Try again."))

    async def hint(self, table: GameTable, seat: int) -> Hint:
        return await self._computer.hint(table, seat)

    def evict(self, match_id: int, unless_at: int | None = None) -> None:
        """Have a table read afresh when it is next wanted, unless we hold that revision."""
        if (table := self._recent.get(match_id)) and table.revision != unless_at:
            del self._recent[match_id]

    def evict_where(self, is_stale: Callable[[GameTable], bool]) -> None:
        for table in [*filter(is_stale, self._recent.values())]:
            del self._recent[table.id]

    async def _each(self, match_ids: Sequence[int]) -> list[GameTable]:
        tables: list[GameTable] = []
        for match_id in match_ids:
            with suppress(ClosedError):
                tables.append(await self.get(match_id))
        return tables

    async def _decided(self, table: GameTable, event: events.Event) -> GameTable | None:
        after = decide(table, event, now(), self._idle_seconds)
        while after and (move := await self._next_move(after)):
            after = decide(after, move, now(), self._idle_seconds)
        return after

    async def _next_move(self, table: GameTable) -> events.UnaskedMove | None:
        game = self.games[table.game]
        return await self._computer.next_move(table) or play.unasked_move(table, game)

    async def _commit(self, before: GameTable | None, after: GameTable) -> None:
        gains = results.gains(before, after) if before else []
        try:
            await self._store.write(matches.save, before, after, gains, results.daily_score(after))
        except CommitUnknownError:
            self.evict(after.id)
            self._tell(after)
            raise
        self._tell(self._keep(after))

    async def _current(self, match_id: int) -> GameTable:
        if table := self._recent.get(match_id):
            return self._keep(table)
        stored = await self._store.read(matches.get_settled, match_id)
        if stored is None or stored.game not in self.games:
            raise ClosedError
        table = await self._computer.replayed(stored)
        if table.previous_id and not table.started:
            with suppress(ClosedError):
                table = replace(table, last_round=await self.get(table.previous_id))
        self._tell(self._keep(table))
        return table

    def _keep(self, table: GameTable) -> GameTable:
        self._recent[table.id] = table
        self._recent.move_to_end(table.id)
        if len(self._recent) > _KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        return table

    def _tell(self, table: GameTable) -> None:
        for listener in self._listeners:
            listener(table)
