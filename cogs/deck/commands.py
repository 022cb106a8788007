"""The deck's commands. Each commits its move, and then shows it."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from discord.ext import commands

import cardcore
from cardbot.chat.clicks import Clicks
from cardbot.chat.commands import group
from cardbot.chat.options import Cards, Count, Decks, NewDeck, People
from cardbot.chat.requests import Request
from cardbot.chat.words import Person
from cardbot.errors import RefusalError
from cardbot.prompts.service import Prompts
from cardbot.storage.store import Store
from cardcore import MAX_DECKS, MAX_DRAW, MAX_HAND, TableCard
from cogs.deck import views
from cogs.deck.dealer import Dealer
from cogs.deck.hands import Hands
from cogs.deck.renewing import Renewing

# More mentions than this would not fit in the reply.
_MAX_PLAYERS = 40

_PLAYERS = People("Somebody to deal to", tuple(f"player{n}" for n in range(1, 7)), me=True)
_WhichCards = Annotated[
    Sequence[TableCard], Cards("Which cards; leave out to pick them by tapping")
]
_ONE_DECK = NewDeck()

_CARDS_ADVICE = "Write cards like `10H`, or tap them in `!deck hand`."
_NEW_ADVICE = f"Choose 1 to {MAX_DECKS} decks, like `!deck new 2 decks with jokers`."
# After `!deck draw 3`, these would be asking for something that it does not do.
_NOT_A_DRAW = (
    *("down", "facedown", "face-down", "secret", "secretly", "private", "privately", "hidden"),
    *("hand", "deal", "shuffle", "discard", "new", "play", "bottom", "each"),
)


class Deck(commands.Cog):
    def __init__(self, store: Store, prompts: Prompts, clicks: Clicks, rng: Random | None) -> None:
        self.rng = rng
        self.dealer = Dealer(store, prompts, rng)
        self.hands = Hands(self.dealer, clicks)
        self.renewing = Renewing(self.dealer, prompts, rng)

    @group(
        "deck",
        "this channel's shared deck, with private hands",
        bare="show",
        harmless=True,
        advice="Try `!deck draw 3`, or see `!help deck`.",
    )
    async def deck(self, request: Request) -> None:
        """It remembers what has been drawn, and never reshuffles by itself."""
        await request.send(views.overview(request, await self.dealer.look(request)))

    @deck.subcommand(
        "draw",
        "turn cards up for all to see",
        example="3",
        harmless=True,
        never_skipped=_NOT_A_DRAW,
        advice="Try `!deck draw 3`, or `!deck deal 3 @friend` to deal to somebody.",
    )
    async def draw(
        self, request: Request, count: Annotated[int, Count("How many; one if left out")] = 1
    ) -> None:
        """Up to 52 at a time, or one if you give no number. They go to the discards.
        To add cards to your hand instead, use `!deck deal 2`.
        """
        try:
            table = await self.dealer.move(request, lambda table: table.draw(count))
        except cardcore.CountError as error:
            raise RefusalError(
                f"Draw 1 to {MAX_DRAW} cards at a time, like {request.example('deck draw 3')}."
            ) from error
        await request.send(views.drawn(request, table, count))

    @deck.subcommand(
        "deal",
        "deal private hands, or add to them",
        example="5 me @friend",
        advice="Give one number, and pick players from the list that @ opens, "
        "like `!deck deal 5 me @friend`.",
    )
    async def deal(
        self,
        request: Request,
        count: Annotated[int, Count("How many cards each", required=True)] = 0,
        people: Annotated[tuple[Person, ...], _PLAYERS] = (),
    ) -> None:
        """Deals to each player named, or to you if you name nobody.
        So `!deck deal 2` adds two cards to your hand, which holds up to 25.
        """
        players = list(dict.fromkeys(person.id for person in people)) or [request.user_id]
        if any(person.bot for person in people):
            raise RefusalError(
                f"Bots can't hold cards. Try {request.example('deck deal 5 me @friend')}."
            )
        if request.is_bot_dm and players != [request.user_id]:
            raise RefusalError("Only you can see this chat, so deal to friends in a server.")
        if players != [request.user_id]:
            request.need_audience("Dealing to friends")
        if len(players) > _MAX_PLAYERS:
            raise RefusalError(f"I can deal to {_MAX_PLAYERS} players at a time.")
        try:
            table = await self.dealer.move(request, lambda table: table.deal(count, players))
        except cardcore.CountError as error:
            raise RefusalError(
                f"Deal 1 to {MAX_HAND} cards each, like {request.example('deck deal 5')}."
            ) from error
        await request.send(views.dealt(table, count, players))

    @deck.subcommand(
        "hand",
        "see your hand in private, and tap cards to play or discard them",
        harmless=True,
        private=True,
    )
    async def hand(self, request: Request) -> None:
        """Nobody else sees your hand, or what you discard from its menu."""
        await self.hands.show(request)

    @deck.subcommand("play", "show cards from your hand", example="AS", advice=_CARDS_ADVICE)
    async def play(self, request: Request, cards: _WhichCards = ()) -> None:
        """They go to the discards, face up."""
        await self.hands.give_up(request, cards, face_up=True)

    @deck.subcommand(
        "discard", "pick cards to discard face down, in private", private=True, advice=_CARDS_ADVICE
    )
    async def discard(self, request: Request, cards: _WhichCards = ()) -> None:
        """This opens your private hand. You can name cards instead, but all can read the chat."""
        await self.hands.give_up(request, cards, face_up=False)

    @deck.subcommand("shuffle", "shuffle the discards back in")
    async def shuffle(self, request: Request) -> None:
        """Hands stay as they are."""
        table = await self.dealer.move(request, lambda table: table.shuffle(self.rng))
        await request.send(views.shuffled(table))

    @deck.subcommand(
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
        """One deck and no jokers unless you say so. It asks first if anyone holds cards."""
        try:
            await self.renewing.new(request, *wanted)
        except cardcore.CountError as error:
            raise RefusalError(request.with_examples(_NEW_ADVICE)) from error
