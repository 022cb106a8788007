"""The matches in play: loading one, letting the computer move, and committing the result."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncGenerator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any
from weakref import WeakValueDictionary

from cardbot.chat.requests import Editor
from cardbot.clock import now
from cardbot.errors import RefusalError, StoreUnavailableError
from cardbot.matches.deadlines import Deadlines
from cardbot.matches.presenters import Presenter
from cardbot.storage import matches
from cardbot.storage.game_records import GameRecord
from cardbot.storage.matches import ChangedError, StoredMatch
from cardbot.storage.store import Store
from cardcore import Match, Outcome

# The others cost a query and a replay when they are next touched, and no memory until then.
_KEPT_IN_MEMORY = 500


class ClosedError(RefusalError):
    def __init__(self) -> None:
        super().__init__("That table has closed. Use the command to start another.")


@dataclass(slots=True)
class Table:
    game: Presenter[Any]
    stored: StoredMatch
    match: Match | None
    """`None` while it is a lobby."""
    shown: int | None = None
    """The revision that its public message is known to show."""
    editor: Editor | None = None
    """For that message, where the bot cannot edit it unaided."""
    hands: dict[int, Editor] = field(default_factory=dict[int, Editor])
    """For each player's private view."""
    in_doubt: bool = False
    """Whether the database may hold something else, so that it must be read again."""

    @property
    def awaits_computer(self) -> bool:
        return self.match is not None and _awaits_computer(self.stored, self.match)


class Tables:
    def __init__(
        self,
        store: Store,
        games: Mapping[str, Presenter[Any]],
        deadlines: Deadlines,
        rng: Random | None,
    ) -> None:
        self._store, self._games, self._deadlines, self._rng = store, games, deadlines, rng
        self._recent: OrderedDict[int, Table] = OrderedDict()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def held(self, match_id: int, *, fresh: bool = False) -> AsyncGenerator[Table]:
        """Have a table to oneself. Raises `ClosedError` if it has gone."""
        async with self._locks.setdefault(match_id, asyncio.Lock()):
            try:
                table = self._recent.get(match_id)
                if table is None or table.in_doubt or fresh:
                    table = await self._load(match_id)
                yield self._keep(table)
            except StoreUnavailableError:
                if self._deadlines.get(match_id):  # an outage is held against nobody
                    self._deadlines.restart(match_id, people=2)
                raise

    async def create(self, stored: StoredMatch) -> Table:
        table = Table(self._games[stored.game], stored, None)
        await self._commit(table, None, stored, None, seen=True)
        return self._keep(table)

    async def commit(
        self, table: Table, stored: StoredMatch, match: Match | None = None, *, seen: bool = True
    ) -> None:
        """Store a change, with the computer's replies to it. If that fails, nothing has changed."""
        try:
            await self._commit(table, table.stored, stored, match or table.match, seen=seen)
        except ChangedError:
            table.in_doubt = True
            raise RefusalError("That table has just changed. Try again.") from None
        except StoreUnavailableError:
            table.in_doubt = True  # the commit may have landed after all
            raise

    async def catch_up(self, table: Table) -> None:
        """Let the computer move, if it has been given the seat of a player who was erased."""
        if table.awaits_computer:
            await self.commit(table, table.stored, seen=False)

    async def move_to(self, table: Table, message_id: int) -> None:
        """Note which message is the table's, which is no change to the match."""
        moved = replace(table.stored, message_id=message_id)
        before, table.stored = table.stored, moved
        await self._store.write(matches.save, before, moved)

    async def play_out(self, table: Table) -> None:
        """Let the computer finish for everyone."""
        assert table.match
        match = await asyncio.to_thread(self._computer_moves, None, table.match)
        await self.commit(table, table.stored, match, seen=False)

    async def drop(self, table: Table) -> None:
        await self._store.write(matches.drop, table.stored.id)
        self._recent.pop(table.stored.id, None)
        self._deadlines.remove(table.stored.id)

    def forget(self, user_id: int) -> None:
        """Drop the finished matches that are in memory, of a player who has been erased."""
        for match_id, table in list(self._recent.items()):
            named = (*table.stored.people, *(cut.user_id for cut in table.stored.cuts))
            if table.stored.finished_at and user_id in named:
                del self._recent[match_id]

    async def _commit(
        self,
        table: Table,
        before: StoredMatch | None,
        stored: StoredMatch,
        match: Match | None,
        *,
        seen: bool,
    ) -> None:
        match = match or _replayed(stored)
        if match and _awaits_computer(stored, match):
            match = await asyncio.to_thread(self._computer_moves, stored, match)
        moves, gains = match.moves if match else (), []
        new_turn = not match or table.match is None or len(moves) > len(stored.moves)
        if match and match.to_move is None and stored.finished_at is None:
            stored, gains = replace(stored, finished_at=now()), _gains(table.game, stored, match)
        pinged = stored.pinged and not new_turn
        stored = replace(stored, moves=moves, pinged=pinged, revision=stored.revision + 1)
        await self._store.write(matches.save, before, stored, gains)
        table.stored, table.match = stored, match
        if stored.finished_at:
            self._deadlines.remove(stored.id)
        elif new_turn or seen:
            self._deadlines.restart(stored.id, len(stored.people), seen=seen)

    def _computer_moves(self, stored: StoredMatch | None, match: Match) -> Match:
        """Play until a person is to move or, with no `stored` to say who they are, to the end."""
        # Seeded by the system, but not drawn from it: a thread that makes system calls without
        # pause keeps winning the interpreter's lock back, and starves the event loop.
        rng = self._rng or Random()
        while _awaits_computer(stored, match):
            match = match.play(match.advice(rng))
        return match

    async def _load(self, match_id: int) -> Table:
        stored = await self._store.read(matches.get, match_id)
        if stored is None or stored.game not in self._games:
            self._recent.pop(match_id, None)
            self._deadlines.remove(match_id)
            raise ClosedError
        table = Table(self._games[stored.game], stored, await asyncio.to_thread(_replayed, stored))
        if before := self._recent.get(match_id):
            table.editor = before.editor
            table.hands = {
                user: edit for user, edit in before.hands.items() if user in stored.people
            }
        return table

    def _keep(self, table: Table) -> Table:
        self._recent[table.stored.id] = table
        self._recent.move_to_end(table.stored.id)
        if len(self._recent) > _KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        return table


def _replayed(stored: StoredMatch) -> Match | None:
    if not stored.started:
        return None
    cuts = [cut.text for cut in stored.cuts]
    match = Match.start(
        stored.game, len(stored.seats), seed=stored.seed, cuts=cuts, version=stored.version
    )
    for move in stored.moves:
        match = match.play(move)
    return match


def _awaits_computer(stored: StoredMatch | None, match: Match) -> bool:
    return match.to_move is not None and not (stored and stored.seats[match.to_move].is_present)


def _gains(game: Presenter[Any], stored: StoredMatch, match: Match) -> list[GameRecord]:
    gains: list[GameRecord] = []
    for number, seat in enumerate(stored.seats):
        if seat.user_id:
            won, lost, tied = (int(game.outcome(match.scores, number) is each) for each in Outcome)
            points = match.scores[number] if game.has_points else won
            gains.append(GameRecord(seat.user_id, won, lost, tied, points))
    return gains
