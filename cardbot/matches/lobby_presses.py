"""The buttons of a table that has not started."""

import cardcore
from cardbot.chat.controls import Form
from cardbot.chat.requests import Request
from cardbot.matches import events
from cardbot.matches.buttons import CONTROL, Press
from cardbot.matches.decide import lobby
from cardbot.matches.display import Display
from cardbot.matches.screens import Screens
from cardbot.matches.starting import Starting
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables

LOBBY_ACTIONS = ("join", "computer", "cut", "cut-with", "open-to-all", "seats", "free", "start")

_CUT_LABEL = "Any words, to mix into the shuffle"
_CUT_NOTE = "They go in the receipt, which anyone can get. I keep it for 7 days after the game."


class LobbyPresses:
    def __init__(
        self, tables: Tables, screens: Screens, display: Display, starting: Starting
    ) -> None:
        self._tables, self._screens = tables, screens
        self._display, self._starting = display, starting

    async def take(self, request: Request, press: Press, table: GameTable) -> None:
        lobby.check_open(table)
        match press.action:
            case "join":
                await self._starting.join(request, table)
            case "cut":
                lobby.check_seated(table, request.user_id)
                argument, longest = press.then("cut-with"), cardcore.MAX_CUT
                form = Form(CONTROL, argument, "Cut the cards", _CUT_LABEL, longest, _CUT_NOTE)
                await request.ask(form)
            case "seats":
                lobby.check_opener(table, request.user_id)
                await request.send(self._screens.seat_picker(table))
            case "free":
                await self._free(request, press)
            case _:
                await self._tables.apply(table.id, _event(press, request.user_id))
                await self._display.answer(request, table.id)

    async def _free(self, request: Request, press: Press) -> None:
        whose = int(press.detail.partition("-")[0]) or None
        event = events.FreeSeat(request.user_id, whose, press.step)
        if table := await self._tables.apply(press.match_id, event):
            await request.replace(request.message_id, self._screens.seat_picker(table))
            await self._display.show(table.id)


def _event(press: Press, user_id: int) -> events.LobbyEvent:
    return {
        "leave": events.Leave(user_id),
        "computer": events.AddComputer(user_id, press.step),
        "cut-with": events.CutCards(user_id, press.detail),
        "open-to-all": events.OpenToAll(user_id),
        "start": events.Start(user_id),
    }[press.action]
