"""When the clock next has something to do at a table, and what that is."""

import math
from dataclasses import replace

from cardbot.matches import events
from cardbot.matches.decide import finishing, lobby, play, results
from cardbot.matches.table import GameTable, Stop
from cardbot.storage.matches import Seat

NEXT_ROUND_SECONDS = 30
_REMINDER_SHARE, _SLOW_REMINDER_SHARE = 0.5, 0.8
_JUST_PRESSED_SECONDS = 60
_PUT_OFF_SECONDS = 120
_SLOW_LOBBY_SECONDS = 24 * 3600
_ABANDONED_SECONDS = 7 * 24 * 3600


def pressed(table: GameTable, user_id: int, now: float) -> GameTable:
    seat = table.seat_of(user_id)
    return table.with_seat(seat, active_at=now) if table.is_slow and seat is not None else table


def scheduled(table: GameTable, idle_seconds: int) -> GameTable:
    if table.clock.warned and move_due_at(table) is None:
        table = table.with_clock(warned=False).with_display(reminder_wanted=0)
    if _is_unannounced(table) and not _mover_is_watching(table):
        table = _announced(table)
    elif _is_unannounced(table) and not play.waiting(table):  # alone, a ping would only nag
        table = table.with_clock(turn_announced=True)
    due_at = _due_at(table, idle_seconds)
    due_to_warn = not table.clock.warned and due_at == _hurried_at(table)
    return table.with_clock(due_at=due_at, due_to_warn=due_to_warn)


def end_announced(table: GameTable) -> GameTable:
    """Have the players of a match that has just ended told so, if they might not see it."""
    is_news = table.stopped == Stop.MODERATOR or (
        table.is_slow and (len(table.people) > 1 or missed_the_end(table))
    )
    can_tell = table.started and table.message_id and table.bot_can_post
    return table.with_display(reminder_wanted=table.revision if is_news and can_tell else 0)


def missed_the_end(table: GameTable) -> list[int]:
    """The players of a finished match who were not there. Leavers have asked to hear no more."""
    ended_at = table.finished_at
    assert ended_at

    def was_there(seat: Seat) -> bool:
        if table.is_slow:
            return ended_at - seat.active_at < _JUST_PRESSED_SECONDS
        return seat.is_present and ended_at - table.clock.active_at < table.move_seconds

    return [s.user_id for s in table.seats if s.user_id and not (s.has_left or was_there(s))]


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
    may_go_on = move_due_at(table) is not None and not event.thread_locked
    if now >= table.clock.active_at + _ABANDONED_SECONDS and not may_go_on:
        return _abandoned(table)
    if event.thread_locked:  # nobody can press anything there, or be pinged
        return play.turn_afresh(table, now).with_clock(turn_announced=True)
    if _is_unannounced(table):
        return _announced(table)
    if not table.clock.warned:
        return table.with_clock(warned=True).with_display(reminder_wanted=table.revision)
    return replace(table, first_new_move=len(table.moves), out_of_time=table.movers)


def to_remind(table: GameTable) -> list[int]:
    """The people whom a reminder pings."""
    seats = [table.seats[number] for number in table.movers]
    return [seat.user_id for seat in seats if seat.user_id and seat.is_present]


def move_due_at(table: GameTable) -> float | None:
    """When the clock will move for the player: only if somebody is waiting, or time is up."""
    if table.to_move is None or not (play.waiting(table) or table.time_is_up):
        return None
    return table.clock.turn_began + table.move_seconds


def _due_at(table: GameTable, idle_seconds: int) -> float | None:
    if table.is_daily:
        return None
    if table.message_id is None:  # it may be on show all the same, and a press would find it
        return table.clock.turn_began + (_ABANDONED_SECONDS if table.started else idle_seconds)
    if table.finished_at:
        return None
    if table.is_next_round:
        return table.clock.turn_began + (NEXT_ROUND_SECONDS if table.invited else 0)
    if not table.started:
        return table.clock.active_at + (_SLOW_LOBBY_SECONDS if table.is_slow else idle_seconds)
    if move_due_at(table) is not None:
        return min(_hurried_at(table), finishing.last_hand_due_at(table))
    # A slow clock can use up a week by itself, and whoever is left must still get their turn.
    quiet_since = (
        max(table.clock.active_at, table.clock.turn_began)
        if table.is_slow
        else table.clock.active_at
    )
    return min(quiet_since + _ABANDONED_SECONDS, finishing.last_hand_due_at(table))


def _is_unannounced(table: GameTable) -> bool:
    is_a_slow_turn = table.is_slow and table.movers and table.message_id
    return bool(is_a_slow_turn) and not table.clock.turn_announced


def _mover_is_watching(table: GameTable) -> bool:
    since = table.clock.turn_began - _JUST_PRESSED_SECONDS
    return any(table.seats[number].active_at > since for number in table.movers)


def _announced(table: GameTable) -> GameTable:
    """Have the players told that their turn has begun."""
    # The revision is not 0, since a table has changed at least once by the time that it is shown.
    table = table.with_display(reminder_wanted=table.revision if to_remind(table) else 0)
    return table.with_clock(turn_announced=True)


def _hurried_at(table: GameTable) -> float:
    if (moves_at := move_due_at(table)) is None:
        return math.inf
    if _is_unannounced(table):  # the mover seemed to be watching, but may have gone just then
        return table.clock.turn_began + _PUT_OFF_SECONDS
    share = _SLOW_REMINDER_SHARE if table.is_slow else _REMINDER_SHARE
    return moves_at if table.clock.warned else table.clock.turn_began + share * table.move_seconds


def _abandoned(table: GameTable) -> GameTable:
    assert table.match
    if not table.match.against_house:
        return results.stopped(table, Stop.ABANDONED)
    for number in table.playing:
        table = table.with_seat(number, has_left=True, misses=0)
    return table
