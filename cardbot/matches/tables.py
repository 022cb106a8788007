"""Where a table changes. The computer's replies are committed with the move that they answer."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardbot.clock import now
from cardbot.locks import Locks
from cardbot.matches import events
from cardbot.matches.computer import Computer
from cardbot.matches.decide import decide, play, results
from cardbot.matches.ledger import Ledger
from cardbot.matches.presenters import Presenter
from cardbot.matches.table import ClosedError, GameTable
from cardbot.storage import matches
from cardbot.storage.store import Store
from cardcore import Hint

Listener = Callable[[GameTable], None]


class Tables(Ledger[GameTable, events.Event]):
    def __init__(self, store: Store, computer: Computer, idle_seconds: int) -> None:
        super().__init__(store, events.Opened(), ClosedError)
        self.games: dict[str, Presenter[Any]] = {}
        self._computer, self._idle_seconds = computer, idle_seconds
        self._turns = Locks()
        self._channels: set[int] = set()
        self._touched_channels: set[int] = set()  # since `_channels` was last read
        self.listen(lambda table: self._touched_channels.add(table.channel_id))

    async def find_channels(self) -> None:
        """Read which channels have an open table. Call it at the start, and then now and again."""
        self._channels |= self._touched_channels  # so that none goes unheard during the read
        self._touched_channels.clear()
        self._channels = {*await self._store.read_in_bulk(matches.channels_in_use)}

    def may_be_in(self, channel_id: int) -> bool:
        """Whether a channel has an open table, or lately had one. It costs no query."""
        return channel_id in self._channels or channel_id in self._touched_channels

    async def of(self, user_id: int, channel_id: int) -> list[GameTable]:
        """Return the tables in a channel at which a player has a seat, and is still in.

        That is one for each game. A seat that was arranged for them goes before one of their own.
        """
        tables = await self.each(await self._store.read(matches.seated_at, user_id, channel_id))
        seated = [table for table in tables if table.has_a_seat(user_id)]
        arranged = {table.game for table in seated if table.number}
        return [table for table in seated if table.number or table.game not in arranged]

    async def inviting(self, user_id: int, channel_id: int) -> list[GameTable]:
        """Return the lobbies in a channel that are keeping a seat for a player, newest first."""
        return await self.each(await self._store.read(matches.invited_to, user_id, channel_id))

    async def in_server(self, user_id: int, server_id: int) -> list[GameTable]:
        """Return the tables in a server at which a player is still in, or is invited."""
        tables = await self.each(await self._store.read(matches.seated_in, user_id, server_id))
        return [table for table in tables if table.has_a_seat(user_id) or user_id in table.invited]

    async def in_channel(self, server_id: int, channel_id: int) -> list[GameTable]:
        """Return a channel's unfinished tables, newest message first."""
        return await self.each(await self._store.read(matches.open_in, server_id, channel_id))

    async def lobbies(self, server_id: int) -> list[GameTable]:
        """Return a server's tables that have not started, newest message first."""
        return await self.each(await self._store.read(matches.lobbies_in, server_id))

    async def shown_in(self, server_id: int, message_ids: Collection[int]) -> Sequence[int]:
        return await self._store.read(matches.shown_in, server_id, message_ids)

    async def drop_finished(self, before: float) -> None:
        await self._store.maintain(matches.drop_finished, before)

    async def count_open(self, user_id: int) -> int:
        return await self._store.read(matches.count_open, user_id)

    async def hint(self, table: GameTable, seat: int) -> Hint:
        return await self._computer.hint(table, seat)

    async def _decided(self, item: GameTable, event: events.Event) -> GameTable | None:
        await self._take_turn(item.game)
        after = decide(item, event, now(), self._idle_seconds)
        while after and (move := await self._next_move(after)):
            after = decide(after, move, now(), self._idle_seconds)
        return after

    async def _take_turn(self, game: str) -> None:
        """Let in one event of a game at each pass of the event loop.

        A crowd is then acknowledged before it is played for, and holds up no other game.
        """
        async with self._turns[game]:
            await asyncio.sleep(0)

    async def _next_move(self, table: GameTable) -> events.UnaskedMove | None:
        game = self.games[table.game]
        return await self._computer.next_move(table) or play.unasked_move(table, game)

    async def _load(self, item_id: int) -> GameTable | None:
        stored = await self._store.read(matches.get_settled, item_id)
        if stored is None or stored.game not in self.games:
            return None
        table = await self._computer.replayed(stored)
        if table.previous_id and not table.started:
            with suppress(ClosedError):
                table = replace(table, last_round=await self.get(table.previous_id))
        return table

    async def _save(self, before: GameTable | None, after: GameTable) -> None:
        gains = results.gains(before, after) if before else []
        await self._store.write(matches.save, before, after, gains, results.daily_score(after))

    async def _drop(self, item_id: int) -> None:
        await self._store.write(matches.drop, item_id)
