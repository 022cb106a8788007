"""A table that has not started: who may sit, cut and start."""

from dataclasses import replace

import cardcore
from cardbot.chat.replies import mention
from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.table import GameTable
from cardbot.storage.matches import COMPUTER, Cut, Seat

_CUTS_EACH = 5


def take(table: GameTable, event: events.LobbyEvent, now: float) -> GameTable:
    check_open(table)
    table = replace(table, active_at=now)
    if not isinstance(event, events.Join):
        check_seated(table, event.user_id)
    match event:
        case events.Join(user_id):
            return _joined(table, user_id)
        case events.Leave(user_id) if table.people == [user_id]:
            return replace(table, finished_at=now)
        case events.Leave(user_id):
            return replace(table, seats=tuple(s for s in table.seats if s.user_id != user_id))
        case events.CutCards(user_id, text):
            return _cut(table, user_id, text)
        case events.AddComputer(user_id, seats_seen):
            return _with_computer(table, user_id, seats_seen)
        case events.Start(user_id):
            return _started(table, user_id, now)


def check_open(table: GameTable) -> None:
    if table.started:
        raise RefusalError("That table has already started.")


def check_seated(table: GameTable, user_id: int) -> None:
    if user_id not in table.people:
        raise RefusalError("You have no seat at this table. Press **Join** first.")


def dealt(table: GameTable, now: float) -> GameTable:
    return replace(table, started=True, match=table.dealt(), turn_began=now)


def _joined(table: GameTable, user_id: int) -> GameTable:
    if user_id in table.people:
        raise RefusalError("You already have a seat at this table.")
    seats = list(table.seats)
    if _is_full(table):
        if COMPUTER not in seats:
            raise RefusalError("This table is full.")
        seats.remove(COMPUTER)  # a person is worth more
    return replace(table, seats=(*seats, Seat(user_id)))


def _cut(table: GameTable, user_id: int, text: str) -> GameTable:
    if sum(cut.user_id == user_id for cut in table.cuts) >= _CUTS_EACH:
        raise RefusalError(f"You have cut {_CUTS_EACH} times, which is plenty.")
    if len(table.cuts) >= cardcore.MAX_CUTS:
        raise RefusalError("This deck has been cut as often as a receipt can hold.")
    try:
        return replace(table, cuts=(*table.cuts, Cut(user_id, cardcore.check_cut(text))))
    except cardcore.CardError as error:
        raise RefusalError(f"A cut is one line of up to {cardcore.MAX_CUT} characters.") from error


def _with_computer(table: GameTable, user_id: int, seats_seen: int) -> GameTable:
    if user_id != (opener := table.people[0]):
        raise RefusalError(f"This is {mention(opener)}'s table, so only they can add a computer.")
    if _is_full(table):
        raise RefusalError("This table is full.")
    if seats_seen != len(table.seats):
        raise RefusalError("The seats have just changed. Press again if you still want one.")
    return replace(table, seats=(*table.seats, COMPUTER))


def _started(table: GameTable, user_id: int, now: float) -> GameTable:
    if user_id != (opener := table.people[0]):
        raise RefusalError(f"This is {mention(opener)}'s table, so only they can start it.")
    if len(table.seats) < (fewest := cardcore.GAMES[table.game][0]):
        raise RefusalError(
            f"This game needs {fewest} players. Wait for a friend, or press **Add computer**."
        )
    return dealt(table, now)


def _is_full(table: GameTable) -> bool:
    return len(table.seats) == cardcore.GAMES[table.game][-1]
