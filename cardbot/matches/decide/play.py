"""A match under way: whose move it is, and what a move, a return or leaving does to the table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardbot.errors import RefusalError, StaleError
from cardbot.matches import events
from cardbot.matches.presenters import Players, Presenter
from cardbot.matches.table import GameTable, MadeBy
from cardbot.wording import Text, listed, tr
from cardcore import IllegalMoveError, daily


class OutdatedError(StaleError):
    def __init__(self) -> None:
        super().__init__(tr("The table has moved on, so that changed nothing."))


def check_turn(table: GameTable, user_id: int, step: int) -> int:
    """Return the player's seat, if it is their move and they have seen all the earlier turns."""
    if table.to_move is None or not table.turn_step <= step <= len(table.moves):
        raise OutdatedError
    seat = check_playing(table, user_id)
    if seat in table.movers:
        return seat
    if step < len(table.moves):  # such as the second half of a double tap
        raise OutdatedError
    raise RefusalError(whose_move(table))


def whose_move(table: GameTable) -> Text:
    names = [*map(Players(table.seats).name, table.movers)]
    if len(names) == 1:
        return tr("It's {player}'s move.", player=names[0])
    return tr("{players} have yet to choose.", players=listed(names))


def check_playing(table: GameTable, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if table.finished_at:
        raise RefusalError(tr("That game is over."))
    if seat is None:
        raise RefusalError(tr("You have no seat at this table."))
    if table.seats[seat].has_left:
        raise RefusalError(tr("You have left this game."))
    if seat not in table.playing:
        raise RefusalError(tr("You are already out of this game."))
    return seat


def check_daily(table: GameTable, event: events.PlayerEvent, now: float) -> None:
    """A try at the daily deal takes only moves, and only until its day is over."""
    if table.day is None:
        return
    if not isinstance(event, events.Move | events.Return):
        raise RefusalError(tr("That isn't part of the daily deal."))
    if now >= daily.end_of(table.day):
        raise StaleError(
            tr(
                "That day is over, so this try counts for nothing. "
                "**Play**, on any board, gives you today's deal."
            )
        )


def move(table: GameTable, event: events.Move, now: float) -> GameTable:
    seat = check_turn(table, event.user_id, event.step)
    try:
        return _played(_moving(table, seat, now), seat, [event.move], MadeBy.PERSON, now)
    except IllegalMoveError as error:  # whose words could give away what the player holds
        raise RefusalError(
            tr("That move can't be made just now, so nothing has changed.")
        ) from error


def choose_early(table: GameTable, event: events.ChooseEarly) -> GameTable:
    """The press stays good while others move, until the hand ends or the player moves."""
    if table.match is None or table.to_move is None or event.hand != table.match.hands_finished:
        raise OutdatedError
    seat = check_playing(table, event.user_id)
    last_move = table.seats[seat].last_move
    if last_move and event.step <= last_move:
        raise OutdatedError
    return table.with_seat(seat, early_move_hand=event.hand if event.wanted else None)


def unasked_move(
    table: GameTable, game: Presenter[Any]
) -> events.EarlyMove | events.ForcedMove | None:
    """Return the move of a person who is to move, and need not be asked."""
    for seat in table.movers:
        assert table.match
        if not table.seats[seat].is_present:
            continue
        if table.has_chosen_early(seat):
            return events.EarlyMove(seat)
        if game.plays_itself(table.match.seen_by(seat)):
            return events.ForcedMove(seat)
    return None


def early_move(table: GameTable, seat: int, now: float) -> GameTable:
    """The table comes out just as if the player had pressed the button now."""
    return played_safely(_moving(table, seat, now), seat, MadeBy.PERSON, now)


def forced_move(table: GameTable, seat: int, now: float) -> GameTable:
    """The player has seen nothing new, so their news still starts at the last move they chose."""
    assert table.match
    [only] = table.match.legal_moves_of(seat)
    return _played(table, seat, [only], MadeBy.PERSON, now)


def _moving(table: GameTable, seat: int, now: float) -> GameTable:
    """Note that the next move is a person's choice."""
    table = table.with_seat(seat, misses=0, last_move=len(table.moves), early_move_hand=None)
    return replace(table, first_new_move=len(table.moves)).with_clock(active_at=now)


def computer_move(table: GameTable, advice: str, now: float) -> GameTable:
    number = table.computers_turn
    assert table.match and number is not None
    seat = table.seats[number]
    if seat.has_left and table.match.against_house:  # their hands count, so it takes no chances
        return played_safely(table, number, MadeBy.STAND_IN, now)
    by = MadeBy.STAND_IN if seat.user_id else MadeBy.COMPUTER
    return _played(table, number, [advice], by, now)


def clock_move(table: GameTable, moves: Sequence[str], now: float) -> GameTable:
    seat, *others = table.out_of_time
    table = table.with_seat(seat, misses=table.seats[seat].misses + 1)
    return _played(replace(table, out_of_time=tuple(others)), seat, moves, MadeBy.CLOCK, now)


def played_safely(table: GameTable, seat: int, by: MadeBy, now: float) -> GameTable:
    assert table.match
    return _played(table, seat, table.match.safe_moves_of(seat), by, now)


def _played(table: GameTable, seat: int, moves: Sequence[str], by: MadeBy, now: float) -> GameTable:
    """Make a seat's moves, and begin the next turn if no other has a move to make in this one."""
    match = table.match
    assert match
    for each in moves:
        match = match.play(each, seat=seat)
    made_by = table.made_by.ljust(len(table.moves), MadeBy.PERSON) + by * len(moves)
    after = replace(table, match=match, moves=match.moves, made_by=made_by)
    if len(table.movers) > 1:
        return after
    return turn_afresh(replace(after, turn_step=len(match.moves)), now)


def turn_afresh(table: GameTable, now: float) -> GameTable:
    table = table.with_clock(turn_began=now, turn_announced=False, warned=False)
    return table.with_display(reminder_wanted=0)


def welcome_back(table: GameTable, user_id: int, now: float) -> GameTable:
    seat = table.seat_of(user_id)
    if seat is None or not table.has_a_seat(user_id) or not table.seats[seat].is_away:
        return table
    if not waiting(table):  # so the mover has been under no clock
        table = turn_afresh(table, now)
    return table.with_seat(seat, misses=0).with_clock(active_at=now)


def leave(table: GameTable, user_id: int) -> GameTable:
    return table.with_seat(check_playing(table, user_id), has_left=True, misses=0)


def waiting(table: GameTable) -> list[int]:
    """The seats of the people who are waiting for somebody else to move."""
    movers = set(table.movers)
    return [n for n in table.playing if movers - {n} and table.seats[n].is_present]
