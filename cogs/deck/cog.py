"""The declaration and help of `!deck` and each subcommand, in the order that help lists them."""

import re
from typing import Annotated

from discord.ext import commands

import cardcore
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.card_options import Cards, CountFrom, Decks, HeldCards, NewDeck
from cardbot.commands.declaring import group
from cardbot.commands.list_options import Draft, ListName, NameAndCards
from cardbot.commands.options import AllText, Count, Flag, People
from cardbot.commands.words import Person
from cardbot.errors import RefusalError
from cardcore import MAX_DECKS
from cogs.deck import moves, views
from cogs.deck.dealer import Dealer
from cogs.deck.hands import Pile, PrivateHands, check_receiver
from cogs.deck.initiative import Initiative
from cogs.deck.initiative_words import InitiativeCommand, InitiativeOption
from cogs.deck.overview import overview
from cogs.deck.resets import Resets
from cogs.deck.saved_lists import SavedLists


async def _list_names(cog: "Deck", request: Request) -> list[str]:
    return await cog.lists.names(request)


async def _pack_names(cog: "Deck", request: Request) -> list[str]:
    return ["standard", "tarot", "majors", *await cog.lists.names(request)]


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
_ONE_DECK = NewDeck()
_Removed = Annotated[str, AllText("Ranks or cards, like 2 3 4 or QS")]
_NEXT_ROUND = InitiativeCommand()
_SHUFFLE_ADVICE = "`!deck shuffle` brings back the discards, and `!deck gather` every card."
_NEW_ADVICE = f"Choose 1 to {MAX_DECKS} decks, like `!deck new 2 decks with jokers`."
_BLANK = Draft()
_Name = Annotated[str, ListName("The list's name", _list_names)]
_Entrants = Annotated[
    InitiativeCommand, InitiativeOption('People or names, like @friend Orc "Big Bad"')
]


class Deck(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.dealer = Dealer(bot.store, bot.prompts, bot.rng)
        self.hands = PrivateHands(self.dealer, bot.clicks)
        self.rounds = Initiative(self.dealer, bot.clicks)
        self.resets = Resets(self.dealer, bot.store, bot.prompts)
        self.lists = SavedLists(bot.store, bot.prompts, bot.clicks)

    @group(
        "deck",
        "this channel's shared deck, with private hands",
        bare="show",
        remarks=Remarks.NAMED,
        advice="Try `!deck draw 3`, or see `!help deck`.",
    )
    async def deck(self, request: Request) -> None:
        """It remembers every draw, and reshuffles only when asked.
        It can be a tarot deck, with `!deck new tarot`, or your own cards: see `!help save`.
        """
        await request.send(overview(request, await self.dealer.look(request)))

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
        await moves.deal(self.dealer, request, count, people)

    @deck.subcommand(
        "hand",
        "your hand in private: tap to play, discard, give or draw",
        remarks=Remarks.NAMED,
        private=True,
    )
    async def hand(self, request: Request) -> None:
        """Nobody else sees your hand, or which cards you discard, give or draw there."""
        await self.hands.show(request)

    @deck.subcommand(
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
        await moves.draw(self.dealer, request, count)

    @deck.subcommand("play", "show cards from your hand", example="AS", advice=_CARDS_ADVICE)
    async def play(self, request: Request, cards: _WhichCards = _NONE_NAMED) -> None:
        """They go to the discards, face up. `!deck play all` shows your whole hand."""
        await self.hands.give_up(request, cards, Pile.FACE_UP)

    @deck.subcommand(
        "discard", "pick cards to discard face down, in private", private=True, advice=_CARDS_ADVICE
    )
    async def discard(self, request: Request, cards: _WhichCards = _NONE_NAMED) -> None:
        """This opens your private hand. You can name cards instead, but all can read the chat.
        `!deck discard all` folds your whole hand.
        """
        await self.hands.give_up(request, cards, Pile.FACE_DOWN)

    @deck.subcommand(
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

    @deck.subcommand("discards", "list the discard pile, newest first", remarks=Remarks.NAMED)
    async def discards(self, request: Request) -> None:
        """Cards that were discarded face down stay hidden."""
        await request.send(views.discards((await self.dealer.look(request)).table))

    @deck.subcommand(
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

    @deck.subcommand(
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
        await moves.take(self.dealer, request, count)

    @deck.subcommand(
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
        await moves.board(self.dealer, request, count, clear)

    @deck.subcommand(
        "initiative",
        "deal a card each, to see who acts first",
        example='@friend Orc "Big Bad"',
        aliases=["init"],
    )
    async def initiative(self, request: Request, names: _Entrants = _NEXT_ROUND) -> None:
        """Name 2 to 20 people or characters. Jokers go first, then aces down to twos.
        **Next round**, or `!deck initiative next`, deals again, after a shuffle if there was a joker.
        Change the round with `!deck initiative add Wolf`, `!deck initiative remove Orc` or `!deck initiative end`.
        For Savage Worlds, start with `!deck new jokers`.
        """  # noqa: E501 (a line here is a line in Discord)
        await self.rounds.run(request, names)

    @deck.subcommand("remove", "take ranks or cards out of the deck", example="2 3 4 5 6")
    async def remove(self, request: Request, cards: _Removed = "") -> None:
        """Every copy stays out until the next `!deck new`. `!deck remove 2-8` leaves a euchre deck.
        While cards are in hands, only those on the board or face up in the discards can go.
        """
        await moves.remove(self.dealer, request, cards)

    @deck.subcommand("gather", "bring every card back, and shuffle")
    async def gather(self, request: Request) -> None:
        """Hands, board and discards all come back. It asks first if anyone else holds cards.
        It also asks before it clears a board or ends a round of initiative.
        """
        await self.resets.reset(request, None)

    @deck.subcommand("shuffle", "shuffle the discards back in", advice=_SHUFFLE_ADVICE)
    async def shuffle(self, request: Request) -> None:
        """Hands and the board stay as they are. `!deck gather` brings those back too."""
        await moves.shuffle(self.dealer, request)

    @deck.subcommand(
        "new",
        "start again, with any cards",
        example="2 decks with jokers",
        never_skipped=("card", "cards", "round", "more"),
        advice=_NEW_ADVICE,
    )
    async def new(
        self,
        request: Request,
        wanted: Annotated[NewDeck, Decks("How many decks, from 1 to 8", _pack_names)] = _ONE_DECK,
    ) -> None:
        """One deck and no jokers unless you say so. It asks first if any cards are out.
        It also asks before it undoes removals or ends a round of initiative.
        For other cards, try `!deck new tarot`, `!deck new majors`, or the name of a saved list.
        """
        try:
            await self.resets.reset(request, wanted)
        except cardcore.CountError as error:
            raise RefusalError(request.with_examples(_NEW_ADVICE)) from error

    @deck.subcommand("lock", "stop others from resetting it")
    async def lock(self, request: Request) -> None:
        """Keeps `new`, `gather`, `shuffle`, `remove`, `initiative` and `unlock` to you, and to anyone with Manage Messages.
        Others can still draw and play. It lapses after a week without a move.
        """  # noqa: E501 (a line here is a line in Discord)
        await moves.lock(self.dealer, request)

    @deck.subcommand("unlock", "lift the lock")
    async def unlock(self, request: Request) -> None:
        """For whoever locked the deck, or anyone with Manage Messages."""
        await moves.unlock(self.dealer, request)

    @deck.subcommand(
        "save", "keep a list of your own cards", example="loot: Sword, Shield, 3x Potion"
    )
    async def save(
        self, request: Request, draft: Annotated[Draft, NameAndCards("A name, like loot")] = _BLANK
    ) -> None:
        """Put commas between the cards, or each on its own line. Then play with `!deck new loot`.
        The list is this server's, or yours in a DM. It holds up to 500 cards.
        """
        await self.lists.write(request, "save", draft)

    @deck.subcommand("add", "add cards to a list", example="loot: Rope, 2x Torch")
    async def add(
        self,
        request: Request,
        draft: Annotated[Draft, NameAndCards("The list's name", _list_names)] = _BLANK,
    ) -> None:
        """Only its author, or somebody with Manage Messages, can change a list."""
        await self.lists.write(request, "add", draft)

    @deck.subcommand("list", "show the saved lists, or one", example="loot", aliases=["lists"])
    async def show_lists(self, request: Request, name: _Name = "") -> None:
        """A list that is too long for a message comes as a file."""
        await self.lists.show(request, name)

    @deck.subcommand("delete", "delete a list", example="loot")
    async def delete(self, request: Request, name: _Name = "") -> None:
        """It asks first. A deck in play keeps its own copy."""
        await self.lists.delete(request, name)
