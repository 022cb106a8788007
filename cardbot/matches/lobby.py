"""The buttons of a table that has not started."""

from dataclasses import replace

import cardcore
from cardbot.chat.controls import Form
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.matches.presses import CONTROL, Press
from cardbot.matches.showing import Showing
from cardbot.matches.tables import Table, Tables
from cardbot.storage.matches import COMPUTER, Cut, Seat, StoredMatch

_CUTS_EACH = 5


class Lobby:
    def __init__(self, tables: Tables, showing: Showing) -> None:
        self._tables, self._showing = tables, showing

    async def press(self, request: Request, table: Table, press: Press) -> None:
        stored, user_id = table.stored, request.user_id
        if press.action != "join" and user_id not in stored.people:
            raise RefusalError("You have no seat at this table. Press **Join** first.")
        match press.action:
            case "cut":
                label = "Any words, to mix into the shuffle"
                argument = press._replace(action="cut-with")
                await request.ask(Form(CONTROL, argument, "Cut the cards", label, cardcore.MAX_CUT))
                return
            case "leave" if stored.people == [user_id]:
                await self._tables.drop(table)
                await request.replace(request.message_id, closed(table))
                return
            case "leave":
                changed = replace(
                    stored, seats=tuple(s for s in stored.seats if s.user_id != user_id)
                )
            case "join":
                changed = joined(stored, user_id)
            case "cut-with":
                changed = _cut(stored, user_id, press.detail)
            case "computer":
                changed = _with_computer(stored, user_id, press.step)
            case _:
                changed = _started(stored, user_id)
        await self._tables.commit(table, replace(changed, message_id=request.message_id))
        await self._showing.answer(request, table, press)


ACTIONS = ("join", "leave", "computer", "cut", "cut-with", "start")


def closed(table: Table) -> Reply:
    return Reply(f"This {table.game.title} table closed without starting.")


def joined(stored: StoredMatch, user_id: int) -> StoredMatch:
    if user_id in stored.people:
        raise RefusalError("You already have a seat at this table.")
    seats = list(stored.seats)
    if _is_full(stored):
        if COMPUTER not in seats:
            raise RefusalError("This table is full.")
        seats.remove(COMPUTER)  # a person is worth more
    return replace(stored, seats=(*seats, Seat(user_id)))


def _cut(stored: StoredMatch, user_id: int, text: str) -> StoredMatch:
    if sum(cut.user_id == user_id for cut in stored.cuts) >= _CUTS_EACH:
        raise RefusalError(f"You have cut {_CUTS_EACH} times, which is plenty.")
    if len(stored.cuts) >= cardcore.MAX_CUTS:
        raise RefusalError("This deck has been cut as often as a receipt can hold.")
    try:
        return replace(stored, cuts=(*stored.cuts, Cut(user_id, cardcore.check_cut(text))))
    except cardcore.CardError as error:
        raise RefusalError(f"A cut is one line of up to {cardcore.MAX_CUT} characters.") from error


def _with_computer(stored: StoredMatch, user_id: int, seats_seen: int) -> StoredMatch:
    _check_opener(stored, user_id, "add a computer")
    if _is_full(stored):
        raise RefusalError("This table is full.")
    if seats_seen != len(stored.seats):
        raise RefusalError("The seats have just changed. Press again if you still want one.")
    return replace(stored, seats=(*stored.seats, COMPUTER))


def _started(stored: StoredMatch, user_id: int) -> StoredMatch:
    _check_opener(stored, user_id, "start it")
    if len(stored.seats) not in cardcore.GAMES[stored.game]:
        raise RefusalError(
            "You need somebody to play. Wait for a friend, or press **Add computer**."
        )
    return replace(stored, started=True)


def _check_opener(stored: StoredMatch, user_id: int, doing: str) -> None:
    if user_id != stored.people[0]:
        raise RefusalError(
            f"This is {mention(stored.people[0])}'s table, so only they can {doing}."
        )


def _is_full(stored: StoredMatch) -> bool:
    return len(stored.seats) == cardcore.GAMES[stored.game][-1]
