"""When the clock next has something to do at a table, and what that is."""

import math
from dataclasses import replace

from cardbot.matches import events
from cardbot.matches.decide import lobby, play, results
from cardbot.matches.table import GameTable, MadeBy, Stop

PING_SECONDS = 60
MOVE_SECONDS = 120
NEXT_ROUND_SECONDS = 30
_ABANDONED_SECONDS = 7 * 24 * 3600
# Long enough for a first message that is held up by Discord's limits.
_UNSEEN_SECONDS = 120


def scheduled(table: GameTable, idle_seconds: int) -> GameTable:
    if move_due_at(table) is None:
        table = replace(table, pinged=False, reminder=0)
    due_at = _due_at(table, idle_seconds)
    reminds_next = not table.pinged and due_at == _hurried_at(table)
    return replace(table, due_at=due_at, reminds_next=reminds_next)


def time_up(
    table: GameTable, event: events.TimeUp, now: float, idle_seconds: int
) -> GameTable | None:
    due_at = _due_at(table, idle_seconds)
    if due_at is None or now < due_at or table.awaits_computer:
        return table
    if table.message_id is None:
        return None
    if table.is_next_round:
        return lobby.dealt(table, now)
    if table.match is None or table.to_move is None:
        return replace(table, finished_at=now)
    if now >= table.active_at + _ABANDONED_SECONDS:
        return _abandoned(table)
    if event.thread_locked:  # nobody can press anything there
        return play.turn_afresh(table, now)
    if not table.pinged:
        return replace(table, pinged=True, reminder=table.revision)
    missed = table.with_seat(table.to_move, misses=table.seats[table.to_move].misses + 1)
    missed = replace(missed, first_new_move=len(table.moves))
    return play.played(missed, table.match.safe_moves, MadeBy.CLOCK, now)


def move_due_at(table: GameTable) -> float | None:
    """When the clock will move for the player, which it does only if somebody is waiting."""
    if table.to_move is None or not play.waiting(table):
        return None
    return table.turn_began + MOVE_SECONDS


def _due_at(table: GameTable, idle_seconds: int) -> float | None:
    if table.message_id is None:
        return table.turn_began + _UNSEEN_SECONDS
    if table.finished_at:
        return None
    if table.is_next_round:
        return table.turn_began + (NEXT_ROUND_SECONDS if table.invited else 0)
    if not table.started:
        return table.active_at + idle_seconds
    return min(_hurried_at(table), table.active_at + _ABANDONED_SECONDS)


def _hurried_at(table: GameTable) -> float:
    if (moves_at := move_due_at(table)) is None:
        return math.inf
    return moves_at if table.pinged else table.turn_began + PING_SECONDS


def _abandoned(table: GameTable) -> GameTable:
    assert table.match
    if not table.match.against_house:
        return results.stopped(table, Stop.ABANDONED)
    for number in table.playing:
        table = table.with_seat(number, has_left=True, misses=0)
    return table
