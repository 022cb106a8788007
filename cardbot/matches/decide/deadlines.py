"""When the clock next has something to do at a table, and what that is."""

import math
from dataclasses import replace

from cardbot.matches import events
from cardbot.matches.decide import play
from cardbot.matches.table import GameTable

PING_SECONDS = 60
MOVE_SECONDS = 120
# Long enough for a first message that is held up by Discord's limits.
_UNSEEN_SECONDS = 120


def scheduled(table: GameTable, idle_seconds: int) -> GameTable:
    if table.message_id is None:
        return replace(table, due_at=table.turn_began + _UNSEEN_SECONDS, reminds_next=False)
    if table.finished_at:
        return replace(table, due_at=None, reminds_next=False)
    hurried_at, deserted_at = _hurried_at(table), _deserted_at(table, idle_seconds)
    reminds_next = hurried_at < deserted_at and not table.pinged
    return replace(table, due_at=min(hurried_at, deserted_at), reminds_next=reminds_next)


def time_up(
    table: GameTable, event: events.TimeUp, now: float, idle_seconds: int
) -> GameTable | None:
    due_at = scheduled(table, idle_seconds).due_at
    if due_at is None or now < due_at or table.awaits_computer:
        return table
    if table.message_id is None:
        return None
    if table.match is None or table.to_move is None:
        return replace(table, finished_at=now)
    if event.thread_locked:  # nobody can press anything there
        return replace(table, turn_began=now, active_at=now, pinged=False)
    if now >= _deserted_at(table, idle_seconds):
        return replace(table, deserted=True)
    if not table.pinged:
        return replace(table, pinged=True, reminder=table.revision)
    missed = table.with_seat(table.to_move, misses=table.seats[table.to_move].misses + 1)
    missed = replace(missed, first_new_move=len(table.moves))
    return play.played(missed, table.match.safe_moves, now)


def _waiting(table: GameTable) -> list[int]:
    """The seats of the people who are waiting for the player to move."""
    still_in = table.match.still_in if table.match else ()
    return [seat for seat in still_in if seat != table.to_move and table.seats[seat].is_present]


def _hurried_at(table: GameTable) -> float:
    if not _waiting(table):
        return math.inf
    return table.turn_began + (MOVE_SECONDS if table.pinged else PING_SECONDS)


def _deserted_at(table: GameTable, idle_seconds: int) -> float:
    waiting = _waiting(table)
    if table.to_move is None or all(table.seats[s].misses for s in (table.to_move, *waiting)):
        return table.active_at + idle_seconds
    # Whoever has missed no turn may simply have been waiting for theirs.
    return math.inf if waiting else max(table.active_at, table.turn_began) + idle_seconds
