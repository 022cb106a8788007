"""The commands of whoever runs the game."""

from typing import Annotated

import cardcore
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.card_options import Decks, NewDeck
from cardbot.errors import RefusalError
from cardcore import MAX_DECKS
from cogs.deck import views
from cogs.deck.first import NOBODY, Names
from cogs.deck.group import DeckGroup, subcommand
from cogs.deck.initiative import Initiative
from cogs.deck.renewing import Renewing

_ONE_DECK = NewDeck()
_SHUFFLE_ADVICE = "`!deck shuffle` brings back the discards, and `!deck gather` every card."
_NEW_ADVICE = f"Choose 1 to {MAX_DECKS} decks, like `!deck new 2 decks with jokers`."


class Running(DeckGroup):
    def __init__(self, bot: Cardbot) -> None:
        super().__init__(bot)
        self.initiative_rounds = Initiative(self.dealer, bot.clicks, bot.rng)
        self.renewing = Renewing(self.dealer, bot.prompts, bot.rng)

    @subcommand(
        "initiative",
        "deal a card each, to see who acts first",
        example='@friend Orc "Big Bad"',
        aliases=["init"],
    )
    async def initiative(self, request: Request, names: Names = NOBODY) -> None:
        """Name 2 to 20 people or characters. Jokers go first, then aces down to twos.
        **Next round** deals again to the same names, after a shuffle if there was a joker.
        For Savage Worlds, start with `!deck new jokers`.
        """
        await self.initiative_rounds.start(request, names)

    @subcommand("gather", "bring every card back, and shuffle")
    async def gather(self, request: Request) -> None:
        """Hands, board and discards all come back. It asks first if anyone else holds cards."""
        await self.renewing.gather(request)

    @subcommand("shuffle", "shuffle the discards back in", advice=_SHUFFLE_ADVICE)
    async def shuffle(self, request: Request) -> None:
        """Hands and the board stay as they are. `!deck gather` brings those back too."""
        table = await self.dealer.move(request, lambda table: table.shuffle(self.rng))
        await request.send(views.shuffled(table))

    @subcommand(
        "new",
        "start again, with 1 to 8 decks",
        example="2 decks with jokers",
        never_skipped=("card", "cards", "round", "more"),
        advice=_NEW_ADVICE,
    )
    async def new(
        self,
        request: Request,
        wanted: Annotated[NewDeck, Decks("How many decks, from 1 to 8")] = _ONE_DECK,
    ) -> None:
        """One deck and no jokers unless you say so. It asks first if any cards are out."""
        try:
            await self.renewing.new(request, *wanted)
        except cardcore.CountError as error:
            raise RefusalError(request.with_examples(_NEW_ADVICE)) from error
