"""The commands that move a few cards. Each commits its move, and then shows it."""

import re
from typing import Annotated

import cardcore
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.card_options import Cards, CountFrom, HeldCards
from cardbot.commands.options import Count, Flag, People
from cardbot.commands.words import Person
from cardbot.errors import RefusalError
from cardcore import MAX_BOARD, MAX_DRAW, MAX_HAND, Table, TableCard
from cogs.deck import naming, views
from cogs.deck.group import DeckGroup, subcommand
from cogs.deck.hands import Hands, Pile, check_receiver

# More mentions than this would not fit in the reply.
_MAX_PLAYERS = 40

_PLAYERS = People("Somebody to deal to", tuple(f"player{n}" for n in range(1, 7)), me=True)
_RECEIVER = People("Who gets them", ("player",))
_WhichCards = Annotated[HeldCards, Cards("Which cards, or all; leave out to pick them by tapping")]
_STOCK = ("deck", "stock")
_DISCARDS = ("discard", "discards", "pile")
_FromStock = Annotated[int, CountFrom("How many; one if left out", pile=_STOCK)]
_FromDiscards = Annotated[int, CountFrom("How many; one if left out", pile=_DISCARDS)]
_ToBoard = Annotated[int | None, CountFrom("How many to turn up; one if left out", pile=_STOCK)]
_NONE_NAMED = HeldCards()

_CARDS_ADVICE = "Write cards like `10H`, or tap them in `!deck hand`."
_TURNING_UP = ("from", "off", "top", "face", "up", "face-up", "faceup")
# These are usually skipped, but `!deck draw the deck` and `!deck take 2 each` mean more.
_NOT_FILLER = ("deck", "decks", "each")
# After `!deck draw 3`, these would be asking for something that it does not do.
_NOT_A_DRAW = (
    *("down", "facedown", "face-down", "secret", "secretly", "private", "privately", "hidden"),
    *("hand", "deal", "shuffle", "discard", "new", "play", "bottom", "from"),
    *("discards", "take", "give", "gather", "board", "clear", *_NOT_FILLER),
)


class Moving(DeckGroup):
    def __init__(self, bot: Cardbot) -> None:
        super().__init__(bot)
        self.hands = Hands(self.dealer, bot.clicks)

    @subcommand(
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
            request.need_audience("Dealing to friends needs others to see it.")
        if len(players) > _MAX_PLAYERS:
            raise RefusalError(f"I can deal to {_MAX_PLAYERS} players at a time.")
        try:
            table = await self.dealer.move(request, lambda table: table.deal(count, players))
        except cardcore.CountError as error:
            raise RefusalError(
                f"Deal 1 to {MAX_HAND} cards each, like {request.example('deck deal 5')}."
            ) from error
        await request.send(views.dealt(table, count, players))

    @subcommand(
        "hand",
        "your hand in private: tap to play, discard, give or draw",
        remarks=Remarks.NAMED,
        private=True,
    )
    async def hand(self, request: Request) -> None:
        """Nobody else sees your hand, or which cards you discard, give or draw there."""
        await self.hands.show(request)

    @subcommand(
        "draw",
        "turn cards up for all to see",
        example="3",
        remarks=Remarks.NAMED,
        skipped=_TURNING_UP,
        never_skipped=_NOT_A_DRAW,
        advice="`!deck draw 3` turns up cards from this channel's one deck. "
        "`!deck deal 3` deals them face down, and `!deck take 3` takes discards.",
    )
    async def draw(self, request: Request, count: _FromStock = 1) -> None:
        """Up to 52 at a time, or one if you give no number. They go to the discards.
        To add cards to your hand instead, use `!deck deal 2`.
        """

        def draw(table: Table) -> Table:
            after = table.draw(count)
            naming.check_room_to_draw(table, count)
            return after

        try:
            table = await self.dealer.move(request, draw)
        except cardcore.CountError as error:
            raise RefusalError(
                f"Draw 1 to {MAX_DRAW} cards at a time, like {request.example('deck draw 3')}."
            ) from error
        await request.send(views.drawn(request, table, count))

    @subcommand("play", "show cards from your hand", example="AS", advice=_CARDS_ADVICE)
    async def play(self, request: Request, cards: _WhichCards = _NONE_NAMED) -> None:
        """They go to the discards, face up. `!deck play all` shows your whole hand."""
        await self.hands.give_up(request, cards, Pile.FACE_UP)

    @subcommand(
        "discard", "pick cards to discard face down, in private", private=True, advice=_CARDS_ADVICE
    )
    async def discard(self, request: Request, cards: _WhichCards = _NONE_NAMED) -> None:
        """This opens your private hand. You can name cards instead, but all can read the chat.
        `!deck discard all` folds your whole hand.
        """
        await self.hands.give_up(request, cards, Pile.FACE_DOWN)

    @subcommand(
        "lay",
        "lay a book or a meld face up in front of you",
        example="7H 7S 7D",
        aliases=["meld"],
        advice=_CARDS_ADVICE,
    )
    async def lay(self, request: Request, cards: _WhichCards = _NONE_NAMED) -> None:
        """It stays on show in `!deck`, and only `!deck gather` or `!deck new` takes it back.
        You can also tap **Lay down…** in your hand.
        """
        text = re.sub(r"(?i)^\s*down\b", "", cards.text).strip()
        await self.hands.give_up(request, cards._replace(text=text), Pile.LAID)

    @subcommand("discards", "list the discard pile, newest first", remarks=Remarks.NAMED)
    async def discards(self, request: Request) -> None:
        """Cards that were discarded face down stay hidden."""
        await request.send(views.discards(await self.dealer.look(request)))

    @subcommand(
        "give",
        "pass cards to a player, face down",
        example="@friend",
        private=True,
        advice="Try `!deck give 10H @friend`, or tap cards in `!deck hand`.",
    )
    async def give(
        self,
        request: Request,
        cards: _WhichCards = _NONE_NAMED,
        people: Annotated[tuple[Person, ...], _RECEIVER] = (),
    ) -> None:
        """This opens your private hand, where you pick who and which. The table sees only how many.
        You can name cards instead, like `!deck give 10H @friend`, but all can read the chat.
        """
        if not people and not any(cards):
            await self.hands.show(request)
            return
        if len(people) != 1:
            example = request.example("deck give 10H @friend")
            raise RefusalError(f"Pick one player from the list that @ opens, like {example}.")
        check_receiver(request, people[0].id, is_bot=people[0].bot)
        await self.hands.give_up(request, cards, people[0].id)

    @subcommand(
        "take",
        "take the top discards into your hand",
        example="1",
        skipped=("from", "off", "top", "discard"),
        never_skipped=_NOT_FILLER,
        advice="Say how many discards to take, like `!deck take 2`. `!deck` counts the pile. "
        "For a card from the deck, use `!deck deal 1`.",
    )
    async def take(self, request: Request, count: _FromDiscards = 1) -> None:
        """Everyone sees which. Discards that are face down cannot be taken."""
        cards: list[TableCard | None] = []

        def take(table: Table) -> Table:
            cards[:] = table.top_discards(count)
            after = table.take(request.user_id, count)
            naming.check_room(table.pack, [*filter(None, cards)])
            return after

        try:
            table = await self.dealer.move(request, take)
        except cardcore.CountError as error:
            example = request.example("deck take 2")
            raise RefusalError(f"Take 1 to {MAX_HAND} cards, like {example}.") from error
        await request.send(views.taken(request.user_id, table, cards))

    @subcommand(
        "board",
        "turn cards up into a row that stays on show",
        example="3",
        remarks=Remarks.NAMED,
        skipped=_TURNING_UP,
        never_skipped=_NOT_A_DRAW,
        advice="`!deck` shows the board, `!deck board 3` adds to it, "
        "and `!deck board clear` empties it.",
    )
    async def board(
        self,
        request: Request,
        count: _ToBoard = None,
        clear: Annotated[bool, Flag("Move the board to the discards first", ("clear",))] = False,
    ) -> None:
        """Like a poker board, it stays in `!deck`, apart from the discards, and more can be added.
        `!deck board clear` moves it to the discards.
        """

        def change(table: Table) -> Table:
            if clear and count is None:
                if not table.board:
                    raise RefusalError("The board is empty already.")
                return table.clear_board()
            after = (table.clear_board() if clear else table).turn_up(1 if count is None else count)
            naming.check_room_to_draw(table, len(after.board))
            return after

        try:
            table = await self.dealer.move(request, change)
        except cardcore.CountError as error:
            raise RefusalError(
                f"Turn up at least 1 card, for a board of {MAX_BOARD} at most. "
                f"{request.example('deck board clear')} empties it."
            ) from error
        await request.send(views.board(request, table))
