"""The clock: reminding a slow player, moving for them, and finishing what everyone has left."""

import asyncio
import logging
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from cardbot.chat.channels import REQUEST_ERRORS, Channels
from cardbot.chat.replies import Reply, mention
from cardbot.clock import now
from cardbot.errors import RefusalError, StoreUnavailableError
from cardbot.matches import lobby
from cardbot.matches.deadlines import MOVE_SECONDS, PING_SECONDS, Deadlines, Timing
from cardbot.matches.moves import with_misses
from cardbot.matches.showing import Showing
from cardbot.matches.tables import ClosedError, Table, Tables
from cardbot.pacing.pacer import Pacer, Priority
from cardbot.storage.matches import StoredMatch

log = logging.getLogger(__name__)

_AT_ONCE = 10


class Timekeeping:
    def __init__(
        self,
        tables: Tables,
        deadlines: Deadlines,
        showing: Showing,
        channels: Channels,
        pacer: Pacer,
        is_online: Callable[[], bool],
    ) -> None:
        self._tables, self._deadlines, self._showing = tables, deadlines, showing
        self._channels, self._pacer, self._is_online = channels, pacer, is_online
        self._working: dict[int, asyncio.Task[None]] = {}
        self._carrying_on: set[asyncio.Task[None]] = set()

    def tick(self) -> None:
        if not self._is_online():  # nobody can move, so it is held against nobody
            self._deadlines.restart_all()
            return
        self._working = {key: task for key, task in self._working.items() if not task.done()}
        due = [match_id for match_id in self._deadlines.due() if match_id not in self._working]
        for match_id in due[: _AT_ONCE - len(self._working)]:
            self._working[match_id] = asyncio.create_task(self._attend(match_id))

    def after_erasure(self, stored: StoredMatch) -> None:
        """Carry on without a player, or say that the table has gone, in the background."""
        task = asyncio.create_task(self._carry_on(stored))
        self._carrying_on.add(task)
        task.add_done_callback(self._carrying_on.discard)

    def stop(self) -> None:
        for task in (*self._working.values(), *self._carrying_on):
            task.cancel()

    async def _carry_on(self, stored: StoredMatch) -> None:
        try:
            async with self._tables.held(stored.id, fresh=True) as table:
                await self._tables.catch_up(table)
                await self._showing.update(table)
        except ClosedError:
            why = (
                "This table has closed, because a player deleted their data. It counts for nobody."
            )
            await self._showing.retire(stored, stored.message_id, why)
        except (RefusalError, StoreUnavailableError):
            pass  # its next press or deadline will do the same

    async def _attend(self, match_id: int) -> None:
        try:
            with suppress(RefusalError, StoreUnavailableError):  # it is due again, if it is there
                async with (
                    self._pacer.reserved(Priority.TIDYING),
                    self._tables.held(match_id) as table,
                ):
                    if timing := self._deadlines.get(match_id):
                        await self._look_at(table, timing)
        except Exception:  # one match's fault must not come round every second
            log.exception("The clock of a match failed, and has been stopped.")
            self._deadlines.remove(match_id)

    async def _look_at(self, table: Table, timing: Timing) -> None:
        stored, match = table.stored, table.match
        idle_at = timing.last_seen + self._deadlines.idle_seconds
        if match is None:
            timing.due = idle_at
            if now() >= idle_at:
                await self._tables.drop(table)
                await self._showing.retire(stored, stored.message_id, lobby.closed(table).text)
            return
        onlooker = match.seen_by(None)
        waiting = [
            seat
            for number, seat in enumerate(stored.seats)
            if number != match.to_move
            and seat.is_present
            and table.game.is_playing(onlooker, number)
        ]
        assert match.to_move is not None  # a finished match has no deadline
        if stored.seats[match.to_move].misses and all(seat.misses for seat in waiting):
            deserted_at = idle_at
        elif waiting:  # whoever has missed no turn may simply have been waiting for theirs
            deserted_at = math.inf
        else:
            deserted_at = max(idle_at, timing.turn_began + self._deadlines.idle_seconds)
        hurried_at = timing.turn_began + (MOVE_SECONDS if stored.pinged else PING_SECONDS)
        timing.due = min(deserted_at, hurried_at) if waiting else deserted_at
        if table.awaits_computer:  # another process has erased its player
            await self._tables.catch_up(table)
        elif now() < timing.due:
            return
        elif now() >= deserted_at:
            await self._tables.play_out(table)
        elif stored.pinged:
            await self._move_for_them(table)
        else:
            await self._ping(table)
            return
        await self._showing.update(table)

    async def _ping(self, table: Table) -> None:
        stored, match = table.stored, table.match
        assert match and match.to_move is not None
        was_shown = table.shown == stored.revision
        await self._tables.commit(table, replace(stored, pinged=True), seen=False)
        table.shown = table.stored.revision if was_shown else None
        user_id = stored.seats[match.to_move].user_id or 0
        text = (
            f"{mention(user_id)}, it's your move at {table.game.title}. "
            f"In a minute I'll {' and '.join(match.safe_moves)} for you."
        )
        channel = self._channels(stored.channel_id, stored.guild_id)
        if channel.takes_edits and channel.permissions.send_messages:
            with suppress(*REQUEST_ERRORS):
                await channel.post(Reply(text, pings=[user_id]), answering=stored.message_id)

    async def _move_for_them(self, table: Table) -> None:
        stored, match = table.stored, table.match
        assert match and match.to_move is not None
        missed = with_misses(stored, match.to_move, stored.seats[match.to_move].misses + 1)
        for move in match.safe_moves:
            match = match.play(move)
        await self._tables.commit(
            table, replace(missed, news_from=len(stored.moves)), match, seen=False
        )
