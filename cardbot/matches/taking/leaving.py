"""Giving up a seat, which is asked about first if it costs anything."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.decide import play
from cardbot.matches.showing.display import Display
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables
from cardbot.prompts.questions import Ask, Close, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage.prompts import Prompt, State
from cardbot.wording import Text, lines, tr

Sequel = Callable[[Request, State], Awaitable[None]]


class Exits:
    def __init__(self, tables: Tables, display: Display, prompts: Prompts) -> None:
        self._tables, self._display, self._prompts = tables, display, prompts
        self._question = self.question("leave-table")

    def question(self, kind: str, then: Sequel | None = None) -> YesOrNo:
        """Register a question about leaving. After a yes, `then` does what the player wanted."""
        question = YesOrNo(
            kind=kind,
            on_yes=partial(self._confirmed, then),
            no_text=lambda _: tr("You keep your seat."),
            labels=(tr("Leave"), tr("Stay")),
            words=("leave", "stay"),
            destroys=True,
        )
        self._prompts.register(question)
        return question

    async def offer(self, request: Request, table: GameTable) -> None:
        """Answer Leave, or a typed `!quit`."""
        if not table.started:
            await self._tables.apply(table.id, events.Leave(request.user_id))
            await request.send(Reply(tr("You have left the table."), private=True))
            await self._display.show(table.id)
            return
        play.check_playing(table, request.user_id)
        text = tr("Leave this game of {game}?", game=self._tables.games[table.game].title)
        await self._ask(request, table, self._question, text, {})

    async def offer_in_order_to(
        self, request: Request, table: GameTable, question: YesOrNo, wanted: State
    ) -> None:
        """Answer somebody who wants a second seat at one game in one channel."""
        title = self._tables.games[table.game].title
        text = tr(
            "You already have a seat at {game} here. Leave it, and go to the new table?", game=title
        )
        await self._ask(request, table, question, text, wanted)

    async def _ask(
        self, request: Request, table: GameTable, question: YesOrNo, text: Text, state: State
    ) -> None:
        if table.match and table.match.against_house:
            text = lines(text, tr("Your hands will stand, and count as they fall."))
        elif table.match and not table.is_practice:
            text = lines(text, tr("It will count as a loss."))
        ask = Ask(question, Reply(text, private=True), {**state, "leave": table.id})
        await self._prompts.show(request, ask)

    async def _confirmed(self, then: Sequel | None, request: Request, prompt: Prompt) -> Close:
        match_id, told = prompt.state["leave"], tr("That game had already ended for you.")
        with suppress(RefusalError):
            await self._tables.apply(match_id, events.Leave(request.user_id))
            told = tr("You have left the game.")

        async def afterwards() -> None:
            await self._display.show(match_id)
            if then:
                await then(request, prompt.state)

        return Close(Reply(told), afterwards=afterwards)
