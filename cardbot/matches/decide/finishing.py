"""A set finishing time. The hand that is in play then is the last, or a game of one deal stops."""

import math

from cardbot.matches.decide import play
from cardbot.matches.table import GameTable


def timed(table: GameTable, now: float) -> GameTable:
    """Set the finishing time at the deal, and note the last hand once that time has come."""
    if table.match is None or table.to_move is None or table.length is None:
        return table
    if table.clock.ends_at is None:
        return table.with_clock(ends_at=now + table.length)
    if now >= last_hand_due_at(table):
        assert table.match
        table = table.with_clock(last_hand=table.match.hands_finished)
        # With nobody waiting, the mover has been under no clock until now.
        return table if play.waiting(table) else play.turn_afresh(table, now)
    return table


def last_hand_due_at(table: GameTable) -> float:
    return math.inf if table.clock.ends_at is None or table.time_is_up else table.clock.ends_at


def stops_at_once(table: GameTable) -> bool:
    """Whether the whole game is one hand, which could go on for any length of time."""
    return table.game == "eights"


def last_hand_is_over(table: GameTable) -> bool:
    assert table.match
    if stops_at_once(table):
        return table.time_is_up
    return table.clock.last_hand is not None and table.match.hands_finished > table.clock.last_hand
