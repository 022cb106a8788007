"""Starting again with fresh cards, which needs asking first if anyone holds some."""

from random import Random

from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.prompts.questions import Ask, Close, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage.prompts import Prompt
from cardcore import Table
from cogs.deck import views
from cogs.deck.dealer import Dealer


class _HandsHeldError(Exception):
    """Starting again would take cards out of somebody's hand."""


class Renewing:
    def __init__(self, dealer: Dealer, prompts: Prompts, rng: Random | None) -> None:
        self._dealer, self._prompts, self._rng = dealer, prompts, rng
        self._confirmation = YesOrNo(
            kind="new-deck",
            on_yes=self._confirmed,
            closed_text=lambda _: "The deck stays as it is.",
        )
        prompts.register(self._confirmation)

    async def new(self, request: Request, count: int, jokers: bool) -> None:
        fresh = Table.new(count, jokers, self._rng)

        def start_again(table: Table) -> Table:
            if table.hands:
                raise _HandsHeldError
            return fresh

        try:
            await self._dealer.move(request, start_again)
        except _HandsHeldError:
            question = Reply("There are cards in hand here. Take them back and start again?")
            state = {"decks": count, "jokers": jokers}
            await self._prompts.show(request, Ask(self._confirmation, question, state))
        else:
            await request.send(views.renewed(fresh, count, jokers))

    async def _confirmed(self, request: Request, prompt: Prompt) -> Close:
        count, jokers = prompt.state["decks"], prompt.state["jokers"]
        table = await self._dealer.move(request, lambda _: Table.new(count, jokers, self._rng))
        return Close(views.renewed(table, count, jokers))
