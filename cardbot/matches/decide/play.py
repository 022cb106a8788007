"""A match under way: whose move it is, and what a move does to the table."""

from collections.abc import Sequence
from dataclasses import replace

from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.presenters import Players
from cardbot.matches.table import GameTable


class OutdatedError(RefusalError):
    def __init__(self) -> None:
        super().__init__("The table has moved on, so that press changed nothing.")


def check_turn(table: GameTable, user_id: int, step: int) -> int:
    """Return the player's seat, if it is their move and they have seen all the moves so far."""
    if table.to_move is None or step != len(table.moves):
        raise OutdatedError
    if table.seat_of(user_id) != table.to_move:
        raise RefusalError(f"It's {Players(table.seats).name(table.to_move)}'s move.")
    return table.to_move


def move(table: GameTable, event: events.Move, now: float) -> GameTable:
    seat = check_turn(table, event.user_id, event.step)
    table = replace(table.with_seat(seat, misses=0), first_new_move=event.step, active_at=now)
    return played(table, [event.move], now)


def played(table: GameTable, moves: Sequence[str], now: float) -> GameTable:
    """Make moves, and begin the next turn. Raises `IllegalMoveError`."""
    match = table.match
    assert match
    for each in moves:
        match = match.play(each)
    return replace(table, match=match, moves=match.moves, turn_began=now, pinged=False, reminder=0)


def welcome_back(table: GameTable, user_id: int, now: float) -> GameTable:
    seat = table.seat_of(user_id)
    if seat is None or table.finished_at or not table.seats[seat].is_away:
        return table
    return replace(table.with_seat(seat, misses=0), active_at=now)
