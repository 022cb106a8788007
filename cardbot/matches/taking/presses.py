"""What each of a table's buttons does: most become an event, whose outcome is then shown."""

from cardbot.chat.controls import Form, TextBox
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.buttons import CONTROL, Press, Where
from cardbot.matches.decide import learning, play
from cardbot.matches.house_rules.kinds import LEVEL
from cardbot.matches.showing.display import Display
from cardbot.matches.showing.receipts import Receipts
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables
from cardbot.matches.taking.leaving import Exits
from cardbot.matches.taking.lobby_presses import DONE, LOBBY_ACTIONS, LobbyPresses
from cardbot.matches.taking.starting import Entrances
from cardbot.wording import tr

_LONGEST_AMOUNT = 20


class Presses:
    def __init__(
        self,
        tables: Tables,
        display: Display,
        entrances: Entrances,
        exits: Exits,
        receipts: Receipts,
    ) -> None:
        self._tables, self._display = tables, display
        self._entrances, self._exits, self._receipts = entrances, exits, receipts
        self._lobby = LobbyPresses(tables, display, entrances)

    async def take(self, request: Request, argument: str) -> None:
        press = Press.read(argument)
        if request.is_second_try:
            press = press._replace(where=Where.REFUSAL)
        table = await self._tables.get(press.match_id)
        table = await self._display.pressed(table, press.where, request.message_id)
        try:
            await self._act(request, press, table)
        except play.OutdatedError:
            if press.where is Where.HAND:
                await self._display.views.answer(request, table.id)
                return
            await self._catch_up(request, press)
            raise

    async def _act(self, request: Request, press: Press, table: GameTable) -> None:
        if table.is_daily and press.action in ("again", "verify"):
            raise RefusalError(tr("That isn't part of the daily deal."))
        if press.action == "again":
            changes = LEVEL.chosen(press.detail) if press.detail else {}
            await self._entrances.again(request, table, changes)
        elif press.action == "details" and table.match:
            await request.send(self._display.screens.details(table, request.user_id))
        elif press.action == "guide":
            await request.send(self._display.screens.guide(table, request.user_id))
        elif press.action in ("verify", "verify-last"):
            match_id = table.id if press.action == "verify" else table.previous_id or 0
            self._tables.evict(match_id)  # another process may have erased one of its players
            await self._receipts.answer(request, await self._tables.get(match_id))
        elif press.action in LOBBY_ACTIONS or not table.started:
            if table.started:
                await self._catch_up(request, press)
            await self._lobby.take(request, press, table)
        else:
            await self._at_the_table(request, press, table)

    async def _at_the_table(self, request: Request, press: Press, table: GameTable) -> None:
        seat = table.seat_of(request.user_id)
        if seat is None:
            own = request.example(table.game)
            raise RefusalError(
                tr("You have no seat at this table. {command} starts one of your own.", command=own)
            )
        was_away = table.seats[seat].is_away and table.has_a_seat(request.user_id)
        if press.action == "leave":
            await self._exits.offer(request, table)
        elif press.action == "hand":
            await self._show_hand(request, press, table)
        elif was_away:
            await self._change(request, press, events.Return(request.user_id))
            if press.where is Where.TABLE and self._tables.games[table.game].has_hands:
                await self._display.views.open(request, await self._tables.get(table.id))
        elif press.action in ("early", "undo-early"):
            hand, wanted = int(press.detail), press.action == "early"
            choice = events.ChooseEarly(request.user_id, hand, press.step, wanted)
            await self._change(request, press, choice)
        elif press.action == "back" and press.where is Where.HAND:
            await self._display.views.answer(request, table.id)
        elif press.action == "back":
            raise RefusalError(
                tr("You aren't away. That is for whoever the computer is playing for.")
            )
        else:
            await self._on_their_turn(request, press, table)

    async def _show_hand(self, request: Request, press: Press, table: GameTable) -> None:
        was = table
        is_away = any(seat.is_away and seat.user_id == request.user_id for seat in table.seats)
        if is_away or table.is_slow:  # a slow table does not ping somebody who is watching
            table = await self._tables.apply(table.id, events.Return(request.user_id)) or table
        if press.where is Where.HAND:
            await self._display.views.answer(request, table.id)
        else:
            if not table.bot_can_post:  # so only a press renews the means to edit the table
                await self._display.answer(request, table.id)
            await self._display.views.open(request, table)
        if table.display.table_wanted != was.display.table_wanted:
            await self._display.show(table.id)

    async def _on_their_turn(self, request: Request, press: Press, table: GameTable) -> None:
        seat, match, move = play.check_turn(table, request.user_id, press.step), table.match, ""
        assert match
        match press.action:
            case "hint":
                await self._hint(request, press, table, seat)
            case "open" if press.where is Where.HAND:
                await self._display.views.answer(request, table.id, press.detail)
            case "open":  # in a DM, where the table shows the hand
                screen = self._display.screens.public(table, chosen_so_far=press.detail)
                await request.replace(request.message_id, screen)
            case "ask":
                choice = self._display.screens.choice(table, seat, press.detail)
                assert choice.form
                title, label = choice.form
                form = Form(CONTROL, press.then("amount"), title, [TextBox(label, _LONGEST_AMOUNT)])
                await request.ask(form)
            case "amount":
                game = self._tables.games[table.game]
                move = game.read_move(
                    match.seen_by(seat),
                    match.legal_moves_of(seat),
                    press.detail,
                    request.language.phrases,
                )
            case _:
                move = press.detail
        if move:
            await self._change(request, press, events.Move(request.user_id, move, press.step))

    async def _hint(self, request: Request, press: Press, table: GameTable, seat: int) -> None:
        assert table.match
        if not learning.gives_hints(table):
            raise RefusalError(tr("There are no hints at this table."))
        hint = await self._tables.hint(table, seat)
        # They may have moved during the search.
        play.check_turn(await self._tables.get(table.id), request.user_id, press.step)
        advice = self._tables.games[table.game].advice(hint, table.match.seen_by(seat))
        await request.send(Reply(advice, private=True))

    async def _change(self, request: Request, press: Press, event: events.Event) -> None:
        await self._tables.apply(press.match_id, event)
        if press.where is Where.TABLE:
            await self._display.answer(request, press.match_id)
            return
        try:
            if press.where is Where.HAND:
                await self._display.views.answer(request, press.match_id)
            elif press.where is Where.REFUSAL:
                await request.replace(request.message_id, DONE)
            else:
                await request.remove_controls()
        finally:
            await self._display.show(press.match_id)

    async def _catch_up(self, request: Request, press: Press) -> None:
        table = await self._tables.get(press.match_id)
        if press.where is Where.TABLE and table.display.table_is_behind:
            await self._display.answer(request, table.id)
