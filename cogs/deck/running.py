"""The commands of whoever runs the game."""

from collections import Counter
from typing import Annotated

import cardcore
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.card_options import Decks, NewDeck
from cardbot.commands.options import Text
from cardbot.errors import RefusalError
from cardcore import MAX_DECKS, Table, TableCard
from cogs.deck import naming, views
from cogs.deck.group import DeckGroup, subcommand
from cogs.deck.initiative import Initiative
from cogs.deck.initiative_words import Wish, Wishes
from cogs.deck.renewing import Renewing

_ONE_DECK = NewDeck()
_Removed = Annotated[str, Text("Ranks or cards, like 2 3 4 or QS")]
_REMOVE_ADVICE = "Name the ranks or cards to take out, like `!deck remove 2 3 4 5 6`."
_NEXT_ROUND = Wish()
_SHUFFLE_ADVICE = "`!deck shuffle` brings back the discards, and `!deck gather` every card."
_NEW_ADVICE = f"Choose 1 to {MAX_DECKS} decks, like `!deck new 2 decks with jokers`."


class Running(DeckGroup):
    def __init__(self, bot: Cardbot) -> None:
        super().__init__(bot)
        self.initiative_rounds = Initiative(self.dealer, bot.clicks, bot.rng)
        self.renewing = Renewing(self.dealer, self.shelf, bot.prompts, bot.rng)

    @subcommand(
        "initiative",
        "deal a card each, to see who acts first",
        example='@friend Orc "Big Bad"',
        aliases=["init"],
    )
    async def initiative(
        self,
        request: Request,
        names: Annotated[Wish, Wishes('People or names, like @friend Orc "Big Bad"')] = _NEXT_ROUND,
    ) -> None:
        """Name 2 to 20 people or characters. Jokers go first, then aces down to twos.
        **Next round**, or `!deck initiative next`, deals again, after a shuffle if there was a joker.
        Change the round with `!deck initiative add Wolf`, `!deck initiative remove Orc` or `!deck initiative end`.
        For Savage Worlds, start with `!deck new jokers`.
        """  # noqa: E501 (a line here is a line in Discord)
        await self.initiative_rounds.grant(request, names)

    @subcommand("remove", "take ranks or cards out of the deck", example="2 3 4 5 6")
    async def remove(self, request: Request, cards: _Removed = "") -> None:
        """Every copy stays out until the next `!deck new`. `!deck remove 2-8` leaves a euchre deck.
        While cards are in hands, only those on the board or face up in the discards can go.
        """
        gone: list[TableCard] = []

        def remove(table: Table) -> Table:
            try:
                if not (named := table.pack.parse_with_ranks(cards)):
                    raise RefusalError(request.with_examples(_REMOVE_ADVICE))
                after = table.remove(named)
            except cardcore.NotACardError as error:
                problem = naming.unreadable(table.pack, error)
                raise RefusalError(f"{problem} Nothing has changed.") from error
            except cardcore.RemovalError as error:
                raise RefusalError(views.not_removed(request, error)) from error
            gone[:] = [*(Counter(after.removed) - Counter(table.removed)).elements()]
            return after

        table = await self.dealer.move(request, remove, guarded=True)
        await request.send(views.removed(request.user_id, table, gone))

    @subcommand("gather", "bring every card back, and shuffle")
    async def gather(self, request: Request) -> None:
        """Hands, board and discards all come back. It asks first if anyone else holds cards."""
        await self.renewing.gather(request)

    @subcommand("shuffle", "shuffle the discards back in", advice=_SHUFFLE_ADVICE)
    async def shuffle(self, request: Request) -> None:
        """Hands and the board stay as they are. `!deck gather` brings those back too."""
        table = await self.dealer.move(request, lambda table: table.shuffle(self.rng), guarded=True)
        await request.send(views.shuffled(table))

    @subcommand(
        "new",
        "start again, with any cards",
        example="2 decks with jokers",
        never_skipped=("card", "cards", "round", "more"),
        advice=_NEW_ADVICE,
    )
    async def new(
        self,
        request: Request,
        wanted: Annotated[
            NewDeck, Decks("How many decks, from 1 to 8", DeckGroup.pack_names)
        ] = _ONE_DECK,
    ) -> None:
        """One deck and no jokers unless you say so. It asks first if any cards are out.
        For other cards, try `!deck new tarot`, `!deck new majors`, or the name of a saved list.
        """
        try:
            await self.renewing.new(request, wanted)
        except cardcore.CountError as error:
            raise RefusalError(request.with_examples(_NEW_ADVICE)) from error
