"""The buttons of a match that is being played."""

from dataclasses import replace

import cardcore
from cardbot.chat.controls import Form
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.words import only_number
from cardbot.errors import RefusalError
from cardbot.matches import screens
from cardbot.matches.presenters import Choice, Players
from cardbot.matches.presses import CONTROL, Press
from cardbot.matches.showing import Showing
from cardbot.matches.tables import Table, Tables
from cardbot.storage.matches import Seat, StoredMatch
from cardcore import Match

_LONGEST_AMOUNT = 12


class Moves:
    def __init__(self, tables: Tables, showing: Showing) -> None:
        self._tables, self._showing = tables, showing

    async def press(self, request: Request, table: Table, press: Press) -> None:
        seat = table.stored.seat_of(request.user_id)
        if seat is None:
            await self.refresh(request, table, press)
            own = request.example(table.game.name)
            raise RefusalError(f"You have no seat at this table. {own} starts one of your own.")
        if await self.welcome_back(table, request.user_id):
            await self._showing.answer(request, table, press)
            if press.action != "hand":
                raise RefusalError("Welcome back. The seat is yours again.")
        if press.action == "hand":
            await self.refresh(request, table, press)
            await self._showing.hand(request, table, in_place=press.in_hand)
        elif press.action == "back":
            raise RefusalError("You aren't away. That is for whoever the computer is playing for.")
        elif press.step != len(table.stored.moves):
            await self._too_late(request, table, press)
        else:
            await self._act(request, table, press, seat)

    async def welcome_back(self, table: Table, user_id: int) -> bool:
        """Give a seat back to its player, if the computer has been playing it."""
        stored, seat = table.stored, table.stored.seat_of(user_id)
        if seat is None or stored.finished_at or not stored.seats[seat].is_away:
            return False
        await self._tables.commit(table, with_misses(stored, seat, 0))
        return True

    async def refresh(self, request: Request, table: Table, press: Press) -> None:
        """Bring the table's own message up to date, if a fault or a restart may have left it."""
        stored = table.stored
        behind = table.shown != stored.revision and press.step != len(stored.moves)
        # Out of reach, a press is also the only way to go on being able to edit it.
        if not press.in_hand and (behind or not stored.in_reach):
            await self._showing.answer(request, table, press)

    async def _too_late(self, request: Request, table: Table, press: Press) -> None:
        if press.in_hand:
            await self._showing.hand(request, table, in_place=True)
            return
        await self.refresh(request, table, press)
        raise RefusalError("The table has moved on, so that press changed nothing.")

    async def _act(self, request: Request, table: Table, press: Press, seat: int) -> None:
        match, stored = table.match, table.stored
        assert match and match.to_move is not None  # or the press would be out of date
        if seat != match.to_move:
            raise RefusalError(f"It's {Players(stored.seats).name(match.to_move)}'s move.")
        if press.action == "hint":
            label = _choice(table, match, match.advice()).label
            await request.send(Reply(f"The book says **{label}**.", private=True))
        elif press.action == "open":
            screen = screens.private(table, seat, press.detail, in_hand=press.in_hand)
            await request.replace(request.message_id, screen)
        elif press.action == "ask":
            choice, argument = _choice(table, match, press.detail), press._replace(action="amount")
            title, label = choice.label.rstrip("…"), choice.form_label or ""
            await request.ask(Form(CONTROL, argument, title, label, _LONGEST_AMOUNT))
        else:
            played = _played(table, match, press)
            stored = replace(with_misses(stored, seat, 0), news_from=press.step)
            if not press.in_hand:
                stored = replace(stored, message_id=request.message_id)
            await self._tables.commit(table, stored, played)
            await self._showing.answer(request, table, press)


def with_misses(stored: StoredMatch, seat: int, misses: int) -> StoredMatch:
    seats = list(stored.seats)
    seats[seat] = Seat(seats[seat].user_id, misses)
    return replace(stored, seats=tuple(seats))


def _choice(table: Table, match: Match, move: str) -> Choice:
    choices = table.game.choices(match.seen_by(match.to_move), match.legal_moves, "")
    return next(choice for choice in choices if choice.move == move)


def _played(table: Table, match: Match, press: Press) -> Match:
    if press.action == "move":
        return match.play(press.detail)
    move, _, typed = press.detail.partition(" ")
    try:
        amount = cardcore.parse_count(only_number(typed.replace(",", "")) or typed, limit=10**9)
        return match.play(f"{move} {amount}")
    except cardcore.CardError as error:
        wanted = _choice(table, match, move).form_label
        raise RefusalError(f"I can't use that amount, so nothing has changed. {wanted}.") from error
