"""What each of a table's buttons does: most become an event, whose outcome is then shown."""

import cardcore
from cardbot.chat.controls import Form
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.words import only_number
from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.buttons import CONTROL, Press
from cardbot.matches.decide import lobby, play
from cardbot.matches.display import Display
from cardbot.matches.hands import Hands
from cardbot.matches.receipts import receipt
from cardbot.matches.screens import Screens
from cardbot.matches.starting import Starting
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables

_LONGEST_AMOUNT = 12


class Presses:
    def __init__(
        self, tables: Tables, screens: Screens, display: Display, hands: Hands, starting: Starting
    ) -> None:
        self._tables, self._screens, self._display = tables, screens, display
        self._hands, self._starting = hands, starting

    async def take(self, request: Request, argument: str) -> None:
        press = Press.read(argument)
        if press.action == "verify":  # another process may have erased a player
            self._tables.evict(press.match_id)
        table = await self._tables.get(press.match_id)
        try:
            await self._act(request, press, table)
        except play.OutdatedError:
            if not press.is_private:
                await self._catch_up(request, press.match_id)
                raise
            await self._hands.answer(request, table.id)

    async def _act(self, request: Request, press: Press, table: GameTable) -> None:
        if press.action == "again":
            await self._starting.again(request, table)
        elif press.action == "verify":
            await request.send(receipt(request, table))
        elif event := _lobby_event(press, request.user_id):
            if table.started:
                await self._catch_up(request, table.id)
            await self._change(request, press, event)
        elif press.action == "cut":
            lobby.check_open(table)
            lobby.check_seated(table, request.user_id)
            label, argument = "Any words, to mix into the shuffle", press.then("cut-with")
            await request.ask(Form(CONTROL, argument, "Cut the cards", label, cardcore.MAX_CUT))
        else:
            await self._at_the_table(request, press, table)

    async def _at_the_table(self, request: Request, press: Press, table: GameTable) -> None:
        seat = table.seat_of(request.user_id)
        if seat is None:
            own = request.example(table.game)
            raise RefusalError(f"You have no seat at this table. {own} starts one of your own.")
        if table.seats[seat].is_away and not table.finished_at:
            await self._change(request, press, events.Return(request.user_id))
            if press.action != "hand":
                raise RefusalError("Welcome back. The seat is yours again.")
            table = await self._tables.get(table.id)
        if press.action == "back":
            raise RefusalError("You aren't away. That is for whoever the computer is playing for.")
        if press.action != "hand":
            await self._on_their_turn(request, press, table)
        elif press.is_private:
            await self._hands.answer(request, table.id)
        else:
            if not table.bot_can_post:  # so only a press renews the means to edit the table
                await self._display.answer(request, table.id)
            await self._hands.open(request, table)

    async def _on_their_turn(self, request: Request, press: Press, table: GameTable) -> None:
        play.check_turn(table, request.user_id, press.step)
        assert table.match
        match press.action:
            case "hint":
                label = self._screens.choice(table, table.match.advice()).label
                await request.send(Reply(f"The book says **{label}**.", private=True))
            case "open" if press.is_private:
                await self._hands.answer(request, table.id, press.detail)
            case "open":  # in a DM, where the table shows the hand
                screen = self._screens.public(table, chosen_so_far=press.detail)
                await request.replace(request.message_id, screen)
            case "ask":
                choice = self._screens.choice(table, press.detail)
                title, label = choice.label.rstrip("…"), choice.form_label or ""
                await request.ask(
                    Form(CONTROL, press.then("amount"), title, label, _LONGEST_AMOUNT)
                )
            case "amount":
                await self._move_with_amount(request, press, table)
            case _:
                await self._change(
                    request, press, events.Move(request.user_id, press.detail, press.step)
                )

    async def _move_with_amount(self, request: Request, press: Press, table: GameTable) -> None:
        move, _, typed = press.detail.partition(" ")
        try:
            amount = cardcore.parse_count(only_number(typed.replace(",", "")) or typed, limit=10**9)
            event = events.Move(request.user_id, f"{move} {amount}", press.step)
            await self._change(request, press, event)
        except cardcore.CardError as error:
            wanted = self._screens.choice(table, move).form_label
            raise RefusalError(
                f"I can't use that amount, so nothing has changed. {wanted}."
            ) from error

    async def _change(self, request: Request, press: Press, event: events.Event) -> None:
        await self._tables.apply(press.match_id, event)
        if not press.is_private:
            await self._display.answer(request, press.match_id)
            return
        try:
            await self._hands.answer(request, press.match_id)
        finally:
            await self._display.show(press.match_id)

    async def _catch_up(self, request: Request, match_id: int) -> None:
        table = await self._tables.get(match_id)
        if table.shown < table.changed:
            await self._display.answer(request, match_id)


def _lobby_event(press: Press, user_id: int) -> events.LobbyEvent | None:
    return {
        "join": events.Join(user_id),
        "leave": events.Leave(user_id),
        "computer": events.AddComputer(user_id, press.step),
        "cut-with": events.CutCards(user_id, press.detail),
        "start": events.Start(user_id),
    }.get(press.action)
