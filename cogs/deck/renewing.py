"""Starting again with fresh cards, which needs asking first if anyone holds some."""

from random import Random

from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.prompts.questions import Ask, Close, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage import decks
from cardbot.storage.prompts import Prompt
from cardcore import Table
from cogs.deck import views
from cogs.deck.dealer import Dealer


class _UnconfirmedError(Exception):
    """Starting again would take cards out of hands, and nobody has agreed to that for `table`."""

    def __init__(self, table: Table) -> None:
        self.table = table


class Renewing:
    def __init__(self, dealer: Dealer, prompts: Prompts, rng: Random | None) -> None:
        self._dealer, self._prompts, self._rng = dealer, prompts, rng
        self._confirmation = YesOrNo(
            kind="new-deck",
            on_yes=self._confirmed,
            closed_text=lambda _: "The deck stays as it is.",
            destroys=True,
        )
        prompts.register(self._confirmation)

    async def new(self, request: Request, count: int, jokers: bool) -> None:
        fresh = Table.new(count, jokers, self._rng)

        def start_again(table: Table) -> Table:
            if table.hands:
                raise _UnconfirmedError(table)
            return fresh

        try:
            await self._dealer.move(request, start_again)
        except _UnconfirmedError as held:
            question = Reply(f"{views.at_stake(held.table)} Take them back and start again?")
            state = {"decks": count, "jokers": jokers, "table": decks.fingerprint(held.table)}
            await self._prompts.show(request, Ask(self._confirmation, question, state))
        else:
            await request.send(views.renewed(request.user_id, fresh))

    async def _confirmed(self, request: Request, prompt: Prompt) -> Close:
        def start_again(table: Table) -> Table:
            # A question stored before schema 0005 does not say which table it was about.
            if prompt.state.get("table") not in (None, decks.fingerprint(table)):
                raise _UnconfirmedError(table)
            return Table.new(prompt.state["decks"], prompt.state["jokers"], self._rng)

        try:
            table = await self._dealer.settle(request, prompt, start_again)
        except _UnconfirmedError:
            changed = "The table has changed since I asked, so I left it alone. Ask me again."
            return Close(then=Reply(changed, private=True))
        return Close(Reply("Done."), then=views.renewed(request.user_id, table))
