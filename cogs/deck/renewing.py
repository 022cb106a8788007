"""Starting again, with fresh cards or the same ones, which needs asking first if a game is on."""

from collections.abc import Callable
from random import Random

from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.prompts.questions import Ask, Close, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage import decks
from cardbot.storage.prompts import Prompt, State
from cardcore import Table
from cogs.deck import views
from cogs.deck.dealer import Dealer


class _UnconfirmedError(Exception):
    """Starting again would end a game, and nobody has agreed to that for `table`."""

    def __init__(self, table: Table) -> None:
        self.table = table


class Renewing:
    """Its prompts' state is the `table` asked about and, for fresh cards, `decks` and `jokers`."""

    def __init__(self, dealer: Dealer, prompts: Prompts, rng: Random | None) -> None:
        self._dealer, self._prompts, self._rng = dealer, prompts, rng
        self._confirmation = YesOrNo(
            kind="new-deck",
            on_yes=self._confirmed,
            no_text=lambda _: "The deck stays as it is.",
            destroys=True,
        )
        prompts.register(self._confirmation)

    async def new(self, request: Request, count: int, jokers: bool) -> None:
        wanted: State = {"decks": count, "jokers": jokers}
        await self._renew(
            request, wanted, lambda t: bool(t.hands or t.laid or t.board or t.discards)
        )

    async def gather(self, request: Request) -> None:
        await self._renew(request, {}, lambda t: bool({*t.hands, *t.laid} - {request.user_id}))

    async def _renew(
        self, request: Request, wanted: State, must_ask: Callable[[Table], bool]
    ) -> None:
        def start_again(table: Table) -> Table:
            renewed = self._renewed(table, wanted)  # first, so that a bad count is not asked about
            if must_ask(table):
                raise _UnconfirmedError(table)
            return renewed

        try:
            table = await self._dealer.start_again(request, start_again)
        except _UnconfirmedError as held:
            question = Reply(f"{views.at_stake(held.table)} Take them back and start again?")
            state = wanted | {"table": decks.fingerprint(held.table)}
            await self._prompts.show(request, Ask(self._confirmation, question, state))
        else:
            await request.send(views.renewed(request.user_id, table, gathered=not wanted))

    async def _confirmed(self, request: Request, prompt: Prompt) -> Close:
        def start_again(table: Table) -> Table:
            # A question stored before schema 0005 does not say which table it was about.
            if prompt.state.get("table") not in (None, decks.fingerprint(table)):
                raise _UnconfirmedError(table)
            return self._renewed(table, prompt.state)

        try:
            table = await self._dealer.settle(request, prompt, start_again)
        except _UnconfirmedError:
            changed = "The table has changed since I asked, so I left it alone. Ask me again."
            return Close(then=Reply(changed, private=True))
        news = views.renewed(request.user_id, table, gathered="decks" not in prompt.state)
        return Close(Reply("Done."), then=news)

    def _renewed(self, table: Table, wanted: State) -> Table:
        if "decks" in wanted:
            return Table.new(wanted["decks"], wanted["jokers"], self._rng)
        return table.gather(self._rng)
