"""Starting again, with fresh cards or the same ones, which needs asking first if a game is on."""

from collections.abc import Callable
from random import Random

from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.card_options import NewDeck
from cardbot.prompts.questions import Ask, Close, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage import decks
from cardbot.storage.prompts import Prompt, State
from cardcore import Table
from cogs.deck import views
from cogs.deck.dealer import Dealer
from cogs.deck.shelf import Shelf


class _UnconfirmedError(Exception):
    """Starting again would end a game, and nobody has agreed to that for `table`."""

    def __init__(self, table: Table) -> None:
        self.table = table


class Renewing:
    """Its prompts' state is the `table` asked about and, for fresh cards, a `NewDeck`'s fields."""

    def __init__(self, dealer: Dealer, shelf: Shelf, prompts: Prompts, rng: Random | None) -> None:
        self._dealer, self._prompts, self._rng = dealer, prompts, rng
        self._shelf = shelf
        self._confirmation = YesOrNo(
            kind="new-deck",
            on_yes=self._confirmed,
            no_text=lambda _: "The deck stays as it is.",
            destroys=True,
        )
        prompts.register(self._confirmation)

    async def new(self, request: Request, deck: NewDeck) -> None:
        wanted: State = deck._asdict()
        await self._renew(
            request, wanted, lambda t: bool(t.hands or t.laid or t.board or t.discards)
        )

    async def gather(self, request: Request) -> None:
        await self._renew(request, {}, lambda t: bool({*t.hands, *t.laid} - {request.user_id}))

    async def _renew(
        self, request: Request, wanted: State, must_ask: Callable[[Table], bool]
    ) -> None:
        renew = await self._move_for(request, wanted)

        def start_again(table: Table) -> Table:
            renewed = renew(table)  # first, so that a bad count is not asked about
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
        renew = await self._move_for(request, prompt.state)

        def start_again(table: Table) -> Table:
            # A question stored before schema 0005 does not say which table it was about.
            if prompt.state.get("table") not in (None, decks.fingerprint(table)):
                raise _UnconfirmedError(table)
            return renew(table)

        try:
            table = await self._dealer.settle(request, prompt, start_again)
        except _UnconfirmedError:
            changed = "The table has changed since I asked, so I left it alone. Ask me again."
            return Close(then=Reply(changed, private=True))
        news = views.renewed(request.user_id, table, gathered="decks" not in prompt.state)
        return Close(Reply("Done."), then=news)

    async def _move_for(self, request: Request, wanted: State) -> decks.Move:
        if "decks" not in wanted:
            return lambda table: table.gather(self._rng)
        # A question stored before there were other packs names none.
        deck = NewDeck(wanted["decks"], wanted["jokers"], wanted.get("pack", ""))
        count, pack = await self._shelf.choose(request, deck)
        return lambda _: Table.new(count, deck.jokers, self._rng, pack=pack)
