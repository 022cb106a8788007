"""A table that has not started: who may sit, cut and start."""

import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import replace

import cardcore
from cardbot.chat.replies import mention
from cardbot.errors import RefusalError, StaleError
from cardbot.matches import events
from cardbot.matches.table import GameTable
from cardbot.storage.matches import COMPUTER, Cut, Seat
from cardbot.wording import tr

_CUTS_EACH = 5
_USER_ID = re.compile(r"\d{17}")
_OPENERS_SECONDS = 120


def take(table: GameTable, event: events.LobbyEvent, now: float) -> GameTable:
    check_open(table)
    after = _changed(table, event, now).with_clock(active_at=now)
    if after.is_closed_lobby:
        return after
    if after.is_next_round and not after.invited:
        return dealt(after, now)
    if isinstance(event, events.Join) and deals_by_itself(table) and not after.invited:
        return dealt(_filled(after), now)
    opener_acted = after.opener == event.user_id or after.opener != table.opener
    return after.with_clock(opener_active_at=now) if opener_acted else after


def _changed(table: GameTable, event: events.LobbyEvent, now: float) -> GameTable:
    if isinstance(event, events.CutCards):
        check_may_cut(table, event.user_id)
    elif not isinstance(event, events.Join | events.Leave):
        _check_seated(table, event.user_id)
    match event:
        case events.Join(user_id):
            return joined(table, user_id)
        case events.Leave(user_id):
            return _left(table, user_id, now)
        case events.Return():
            return table
        case events.Invite(_, friends):
            return invited(table, friends)
        case events.CutCards(user_id, text):
            return _cut(table, user_id, text)
        case events.AddComputer(user_id, seats_seen):
            return _with_computer(table, user_id, seats_seen)
        case events.FreeSeat():
            return _freed(table, event)
        case events.OpenToAll(user_id):
            check_opener(table, user_id)
            return replace(table, invited_only=False)
        case events.SetRules():
            return _with_rules(table, event)
        case events.Start(user_id):
            return _started(table, user_id, now)


def check_open(table: GameTable) -> None:
    if table.started:
        raise StaleError(tr("That table has already started."))


def check_may_cut(table: GameTable, user_id: int) -> None:
    # The last to press Play again starts the deal, and so must cut before that.
    if not (user_id in table.invited and (table.is_next_round or deals_by_itself(table))):
        _check_seated(table, user_id)


def _check_seated(table: GameTable, user_id: int) -> None:
    if user_id not in table.people:
        raise RefusalError(tr("You have no seat at this table. Press **Join** first."))


def check_opener(table: GameTable, user_id: int) -> None:
    if user_id != table.opener:
        raise RefusalError(
            tr("This is {opener}'s table, so only they can do that.", opener=mention(table.opener))
        )


def rules_mark(table: GameTable) -> str:
    """Stands for the house rules in a form's ID, so that an old form cannot undo newer ones."""
    return f"{zlib.crc32(json.dumps(dict(table.house_rules), sort_keys=True).encode()):x}"


def dealt(table: GameTable, now: float) -> GameTable:
    seats = tuple(seat for seat in table.seats if not seat.is_invited)
    table = replace(table, seats=seats, started=True, last_round=None).with_clock(turn_began=now)
    return replace(table, match=table.dealt())


def invited(table: GameTable, friends: Sequence[int]) -> GameTable:
    for friend in friends:
        if table.seat_of(friend) is None:
            table = _with_person(table, Seat(friend, is_invited=True))
    return table


def joined(table: GameTable, user_id: int) -> GameTable:
    if user_id in table.people:
        raise RefusalError(tr("You already have a seat at this table."))
    if (kept := table.seat_of(user_id)) is not None:
        return table.with_seat(kept, is_invited=False)
    if table.invited_only:
        raise RefusalError(
            tr(
                "{opener} is keeping this table for the players on it, "
                "unless they press **Open to all**.",
                opener=mention(table.opener),
            )
        )
    if _is_full(table) and COMPUTER not in table.seats and table.invited:
        table = _without(table, table.seat_of(table.invited[-1]))
    return _with_person(table, Seat(user_id))


def _with_person(table: GameTable, seat: Seat) -> GameTable:
    if _is_full(table):
        if COMPUTER not in table.seats:
            raise RefusalError(tr("This table is full."))
        table = _without(table, table.seats.index(COMPUTER))  # a person is worth more
    return replace(table, seats=(*table.seats, seat))


def _left(table: GameTable, user_id: int, now: float) -> GameTable:
    if table.people == [user_id]:
        return replace(table, finished_at=now)
    if (seat := table.seat_of(user_id)) is None:
        raise RefusalError(tr("You have no seat at this table."))
    return _without(table, seat)


def _freed(table: GameTable, event: events.FreeSeat) -> GameTable:
    check_opener(table, event.user_id)
    if event.whose == event.user_id:
        raise RefusalError(tr("That is your own seat. **Leave** gives it up."))
    seat = next((n for n, each in enumerate(table.seats) if each.user_id == event.whose), None)
    # One computer is like another, so only the count tells a second press from a new one.
    if seat is None or (event.whose is None and event.seats_seen != len(table.seats)):
        raise RefusalError(tr("The seats have just changed, so that press changed nothing."))
    return _without(table, seat)


def _without(table: GameTable, seat: int | None) -> GameTable:
    return replace(table, seats=tuple(s for n, s in enumerate(table.seats) if n != seat))


def _cut(table: GameTable, user_id: int, text: str) -> GameTable:
    if not cardcore.plain_text(text).strip():
        raise RefusalError(tr("That cut is blank. Write any word or number."))
    if _USER_ID.search(text):  # a cut cannot be edited, so it could never be forgotten
        raise RefusalError(
            tr("A cut can't mention anybody, or hold a number that long. Try a word.")
        )
    if sum(cut.user_id == user_id for cut in table.cuts) >= _CUTS_EACH:
        raise RefusalError(tr("You have cut {most} times, which is plenty.", most=_CUTS_EACH))
    if len(table.cuts) >= cardcore.MAX_CUTS:
        raise RefusalError(tr("This deck has been cut as often as a receipt can hold."))
    try:
        return replace(table, cuts=(*table.cuts, Cut(user_id, cardcore.check_cut(text))))
    except cardcore.CardError as error:
        raise RefusalError(
            tr("A cut is one line of up to {most} characters.", most=cardcore.MAX_CUT)
        ) from error


def _with_rules(table: GameTable, event: events.SetRules) -> GameTable:
    check_opener(table, event.user_id)
    if table.is_next_round:
        raise RefusalError(tr("These rounds have begun, so their rules stay."))
    if event.rules_seen != rules_mark(table) and event.house_rules != table.house_rules:
        raise StaleError(
            tr("The rules have changed meanwhile, so I kept them. Press **Rules** again.")
        )
    return replace(table, house_rules=event.house_rules, options=event.options)


def _with_computer(table: GameTable, user_id: int, seats_seen: int) -> GameTable:
    check_opener(table, user_id)
    if _is_full(table):
        raise RefusalError(tr("This table is full."))
    if seats_seen != len(table.seats):
        raise RefusalError(tr("The seats have just changed. Press again if you still want one."))
    return replace(table, seats=(*table.seats, COMPUTER))


def _started(table: GameTable, user_id: int, now: float) -> GameTable:
    if user_id != table.opener and now < table.clock.opener_active_at + _OPENERS_SECONDS:
        raise RefusalError(
            tr(
                "This is {opener}'s table, so only they can start it for now. "
                "You can, once they have done nothing for two minutes.",
                opener=mention(table.opener),
            )
        )
    fewest = cardcore.GAMES[table.game][0]
    if _seats_lacking(table) > 0 and not is_filled_by_computers(table):
        raise RefusalError(
            tr(
                "This game needs {fewest} players. Wait for a friend, or press **Add computer**.",
                fewest=fewest,
            )
        )
    return dealt(_filled(table), now)


def _seats_lacking(table: GameTable) -> int:
    return cardcore.GAMES[table.game][0] - len(table.seats) + len(table.invited)


def _filled(table: GameTable) -> GameTable:
    return replace(table, seats=(*table.seats, *[COMPUTER] * _seats_lacking(table)))


def deals_by_itself(table: GameTable) -> bool:
    """Whether it needs no Start, once the last of those who played before has joined."""
    return table.is_rematch and table.invited_only and bool(table.invited)


def has_no_room(table: GameTable) -> bool:
    """Whether nobody can join: a computer's seat or a kept one could still be taken."""
    return _is_full(table) and len(table.people) == len(table.seats)


def is_open_to(table: GameTable, user_id: int) -> bool:
    is_welcome = user_id in table.invited or not table.invited_only
    return is_welcome and user_id not in table.people and not has_no_room(table)


def is_filled_by_computers(table: GameTable) -> bool:
    """It is if the game takes just one number of players, so that there is nothing to choose."""
    return len(cardcore.GAMES[table.game]) == 1


def _is_full(table: GameTable) -> bool:
    return len(table.seats) == cardcore.GAMES[table.game][-1]
