"""The buttons of a table that has not started."""

import json

import cardcore
from cardbot.chat.controls import Form, TextBox
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.buttons import CONTROL, Press, Where
from cardbot.matches.decide import lobby
from cardbot.matches.house_rules.form import boxes, read_boxes
from cardbot.matches.house_rules.kinds import LEVEL
from cardbot.matches.showing.display import Display
from cardbot.matches.showing.screens.lobby import resealed, seat_freed
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables
from cardbot.matches.taking.starting import Entrances
from cardbot.wording import lines, tr

LOBBY_ACTIONS = (
    "join", "computer", "cut", "cut-with", "rules", "set-rules",
    "open-to-all", "seats", "free", "start", "another", "level",
)  # fmt: skip

DONE = Reply(tr("Done."))
"""Takes the place of a refusal, once its form has been put right."""

_CUT_LABEL = tr("Any words, to mix into the shuffle")
_CUT_NOTE = tr(
    "Then nobody can stack the deck. Anyone can read them in the receipt, for 7 days after a game."
)


class LobbyPresses:
    def __init__(self, tables: Tables, display: Display, entrances: Entrances) -> None:
        self._tables, self._display, self._entrances = tables, display, entrances

    async def take(self, request: Request, press: Press, table: GameTable) -> None:
        request.is_shared = True
        lobby.check_open(table)
        match press.action:
            case "join":
                await self._entrances.join(request, table)
            case "another":
                await self._entrances.another(request, table)
            case "cut":
                lobby.check_may_cut(table, request.user_id)
                box = TextBox(_CUT_LABEL, cardcore.MAX_CUT, _CUT_NOTE)
                await request.ask(Form(CONTROL, press.then("cut-with"), tr("Cut the cards"), [box]))
            case "cut-with":
                await self._cut(request, press)
            case "rules":
                lobby.check_opener(table, request.user_id)
                book = self._tables.games[table.game].house_rules
                answer = press.then("set-rules")._replace(detail=lobby.rules_mark(table))
                shown = boxes(book, table.house_rules)
                await request.ask(Form(CONTROL, answer, tr("House rules"), shown))
            case "set-rules":
                await self._set_rules(request, press, table)
            case "level":
                rules, seen = (
                    {**table.house_rules, **LEVEL.chosen(press.detail)},
                    lobby.rules_mark(table),
                )
                change = events.SetRules(request.user_id, rules, table.options, seen)
                await self._tables.apply(table.id, change)
                await self._display.answer(request, table.id)
            case "seats":
                lobby.check_opener(table, request.user_id)
                await request.send(self._display.screens.seat_picker(table))
            case "free":
                await self._free(request, press)
            case _:
                await self._tables.apply(table.id, _event(press, request.user_id))
                await self._display.answer(request, table.id)

    async def _cut(self, request: Request, press: Press) -> None:
        cut = events.CutCards(request.user_id, press.detail)
        if table := await self._tables.apply(press.match_id, cut):
            try:
                await self._show_change(request, press)
            finally:
                await request.send(resealed(table))

    async def _set_rules(self, request: Request, press: Press, table: GameTable) -> None:
        book = self._tables.games[table.game].house_rules
        seen, _, answers = press.detail.partition(" ")
        try:
            rules = read_boxes(book, json.loads(answers), request.language.phrases)
            rules = {**rules, **LEVEL.chosen(table.level)} if book.has_levels else rules
            options = book.options(rules)
        except RefusalError as error:
            raise RefusalError(lines(error.text, tr("The rules stay as they were."))) from error
        await self._tables.apply(table.id, events.SetRules(request.user_id, rules, options, seen))
        await self._show_change(request, press)

    async def _show_change(self, request: Request, press: Press) -> None:
        if press.where is not Where.REFUSAL:
            await self._display.answer(request, press.match_id)
            return
        try:
            await request.replace(request.message_id, DONE)
        finally:
            await self._display.show(press.match_id)

    async def _free(self, request: Request, press: Press) -> None:
        whose = int(press.detail.partition("-")[0]) or None
        event = events.FreeSeat(request.user_id, whose, press.step)
        if table := await self._tables.apply(press.match_id, event):
            await request.replace(request.message_id, self._display.screens.seat_picker(table))
            await self._display.show(table.id)
            if whose:
                table = await self._tables.get(table.id)  # which may have moved down the chat
                await request.send(seat_freed(self._tables.games[table.game], table, whose))


def _event(press: Press, user_id: int) -> events.LobbyEvent:
    return {
        "leave": events.Leave(user_id),
        "computer": events.AddComputer(user_id, press.step),
        "open-to-all": events.OpenToAll(user_id),
        "start": events.Start(user_id),
    }[press.action]
