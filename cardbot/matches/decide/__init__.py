"""The rules of the table: what each event makes of it. No Discord, no SQL and no waiting."""

from dataclasses import replace

from cardbot.matches import events
from cardbot.matches.decide import deadlines, ending, finishing, lobby, play, results
from cardbot.matches.table import ClosedError, GameTable


def decide(
    table: GameTable, event: events.Event, now: float, idle_seconds: int
) -> GameTable | None:
    """Return the next table, or `None` if it is to be deleted. Raises `RefusalError`.

    An event that changes nothing returns `table` itself.
    """
    if isinstance(event, events.PlayerEvent):
        play.check_daily(table, event, now)
    # Timed first, so that a move after the finishing time cannot begin one more hand.
    after = _take(finishing.timed(table, now), event, now, idle_seconds)
    if after is None:
        return None
    if isinstance(event, events.PlayerEvent):
        after = deadlines.pressed(after, event.user_id, now)
    after = deadlines.scheduled(results.settled(finishing.timed(after, now), now), idle_seconds)
    if after.finished_at and not table.finished_at:
        after = deadlines.end_announced(after)
    if after == table:
        return table
    revision = table.revision + 1
    if not table.display.table_wanted or _on_show(after) != _on_show(table):
        after = after.with_display(table_wanted=revision)
    if after.is_daily:  # its private view counts as shown, so it has no message to post or repair
        after = after.with_display(table_shown=after.display.table_wanted)
    return replace(after, revision=revision)


def _take(table: GameTable, event: events.Event, now: float, idle_seconds: int) -> GameTable | None:
    match event:
        case events.Opened():
            opened = table.with_clock(turn_began=now, active_at=now, opener_active_at=now)
            return lobby.dealt(opened, now) if table.started else opened
        case events.Shown(message_id, revision):
            return _shown(table, message_id, revision, now)
        case events.MessageFound(message_id):
            is_newer = message_id > (table.message_id or 0)
            return _shown(table, message_id, 0, now) if is_newer else table
        case events.MessageDeleted(message_ids):
            return table.with_display(table_shown=0) if table.message_id in message_ids else table
        case events.NamesFound():  # unless the next table may have taken over its message
            return table if table.next_id else table.with_display(table_shown=0)
        case events.Moved(channel_id):
            moved = replace(play.turn_afresh(table, now), channel_id=channel_id, message_id=None)
            return moved.with_display(table_shown=0, reminder_shown=0, reminder_id=None)
        case events.NotShown():
            return table if table.message_id else None
        case events.Reminded(reminder, message_id):
            return table.with_display(reminder_shown=reminder, reminder_id=message_id)
        case events.TimeUp():
            return deadlines.time_up(table, event, now, idle_seconds)
        case _ if table.is_closed_lobby:
            raise ClosedError
        case events.PlayedAgain(next_id):
            # The next table may take over its message, which must not then be repaired.
            table = table.with_display(table_shown=table.display.table_wanted)
            return replace(table, next_id=next_id)
        case events.End(user_id):
            return ending.ended(table, user_id, now)
        case events.Move():
            return play.move(table, event, now)
        case events.ChooseEarly():
            return play.choose_early(table, event)
        case events.EarlyMove(seat):
            return play.early_move(table, seat, now)
        case events.ForcedMove(seat):
            return play.forced_move(table, seat, now)
        case events.ComputerMove(move):
            return play.computer_move(table, move, now)
        case events.ClockMove(moves):
            return play.clock_move(table, moves, now)
        case events.Return(user_id) if table.started:
            return play.welcome_back(table, user_id, now)
        case events.Leave(user_id) if table.started:
            return play.leave(table, user_id)
        case _:
            return lobby.take(table, event, now)


def _shown(table: GameTable, message_id: int, revision: int, now: float) -> GameTable | None:
    if table.is_closed_lobby and revision >= table.display.table_wanted:
        return None  # it was kept only to say that it had closed
    if table.message_id is None:  # no clock runs until the table can be seen
        table = table.with_clock(turn_began=now, active_at=now)
    return replace(table, message_id=message_id).with_display(table_shown=revision)


def _on_show(table: GameTable) -> tuple[object, ...]:
    """What the table's message is made from."""
    seats = [(seat.user_id, seat.is_away, seat.is_invited, seat.has_left) for seat in table.seats]
    setup = seats, table.cuts, table.invited_only, table.house_rules, table.options
    return setup, table.started, len(table.moves), table.clock.last_hand, table.finished_at
