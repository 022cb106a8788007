"""Starting again, with fresh cards or the same ones, which needs asking first if a game is on."""

from collections.abc import Callable

from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.card_options import NewDeck
from cardbot.prompts.questions import Close
from cardbot.prompts.service import Prompts
from cardbot.storage import decks
from cardbot.storage.deck_controls import Action, DeckState
from cardbot.storage.prompts import Prompt, State
from cardbot.storage.store import Store
from cardbot.wording import tr
from cardcore import Table
from cogs.deck import packs, views
from cogs.deck.confirmation import Confirmation
from cogs.deck.dealer import Dealer
from cogs.deck.guards import Guard


class Resets:
    def __init__(self, dealer: Dealer, store: Store, prompts: Prompts) -> None:
        self._dealer, self._store = dealer, store
        self._confirmation = Confirmation(
            prompts=prompts,
            kind="new-deck",
            key="table",
            on_yes=self._confirmed,
            no_text=tr("The deck stays as it is."),
            changed_text=tr(
                "The table has changed since I asked, so I left it alone. Ask me again."
            ),
        )

    async def reset(self, request: Request, new: NewDeck | None) -> None:
        """Start again with a `new` deck, or else gather the same cards."""
        wanted: State = new._asdict() if new else {}
        renew = await self._renewal(request, wanted)

        def reset(deck: DeckState) -> tuple[DeckState, bool]:
            after = renew(deck)  # first, so that a bad count is not asked about
            table, others = deck.table, deck.holders - {request.user_id}
            must_ask = deck.round or table.board or others
            if must_ask or (new and (deck.holders or table.discards or table.removed)):
                return deck, False
            return after, True

        deck, is_done = await self._dealer.commit(request, Guard.GAME, _action(wanted), reset)
        if is_done:
            await request.send(views.renewed(request.user_id, deck.table, gathered=not new))
        else:
            question = views.reset_question(deck, gathering=not new)
            await self._confirmation.ask(request, question, wanted, decks.fingerprint(deck.table))

    async def _confirmed(self, request: Request, prompt: Prompt) -> Close:
        renew = await self._renewal(request, prompt.state)

        def reset(deck: DeckState) -> tuple[DeckState, None]:
            self._confirmation.recheck(prompt, decks.fingerprint(deck.table))
            return renew(deck), None

        deck, _ = await self._dealer.commit(
            request, Guard.GAME, _action(prompt.state), reset, answered=prompt
        )
        news = views.renewed(request.user_id, deck.table, gathered="decks" not in prompt.state)
        return Close(Reply(tr("Done.")), then=news)

    async def _renewal(self, request: Request, wanted: State) -> Callable[[DeckState], DeckState]:
        rng = self._dealer.rng
        if "decks" not in wanted:
            return lambda deck: _afresh(deck, deck.table.gather(rng))
        # A question stored before there were other packs names none.
        new = NewDeck(wanted["decks"], wanted["jokers"], wanted.get("pack", ""))
        count, pack = await packs.choose(self._store, request, new)
        return lambda deck: _afresh(deck, Table.new(count, new.jokers, rng, pack=pack))


def _afresh(deck: DeckState, table: Table) -> DeckState:
    """Of all that goes with a deck, only its lock and its last deal outlast a reset."""
    return DeckState(table, locked_by=deck.locked_by, last_deal=deck.last_deal)


def _action(wanted: State) -> Action:
    return Action.NEW if "decks" in wanted else Action.GATHER
