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
from cardbot.wording import tr
from cardcore import MAX_DECKS
from cogs.deck import list_views, moves, undoing, views
from cogs.deck.deal_words import Way, WayToDeal
from cogs.deck.dealer import Dealer
from cogs.deck.hands import PrivateHands, PutDown, check_receiver
from cogs.deck.initiative import Initiative
from cogs.deck.initiative_words import InitiativeCommand, InitiativeOption
from cogs.deck.overview import overview
from cogs.deck.resets import Resets
from cogs.deck.saved_lists import SavedLists


async def _list_names(cog: "Deck", request: Request) -> list[str]:
    return await cog.lists.names(request)


async def _pack_names(cog: "Deck", request: Request) -> list[str]:
    return ["standard", "tarot", "majors", *await cog.lists.names(request)]


_PLAYERS = People(tr("Somebody to deal to"), tuple(f"player{n}" for n in range(1, 7)), me=True)
_RECEIVER = People(tr("Who gets them"), ("player",))
_HOLDER = People(tr("Take back only this player's cards"), ("player",), me=True)
_WAY = WayToDeal(tr("Repeat the last deal, or share out all the cards left"))
_WhichCards = Annotated[
    HeldCards, Cards(tr("Which cards, or all; leave out to pick them by tapping"))
]
_FromStock = Annotated[int, CountFrom(tr("How many; one if left out"), pile="stock")]
_FromDiscards = Annotated[int, CountFrom(tr("How many; one if left out"), pile="discards")]
_ToBoard = Annotated[
    int | None, CountFrom(tr("How many to turn up; one if left out"), pile="stock")
]
_NONE_NAMED = HeldCards()

_CARDS_ADVICE = tr("Write cards like `10H`, or tap them in `!deck hand`.")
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
_Removed = Annotated[str, AllText(tr("Ranks or cards, like 2 3 4 or QS"))]
_NEXT_ROUND = InitiativeCommand()
_SHUFFLE_ADVICE = tr("`!deck shuffle` brings back the discards, and `!deck gather` every card.")
_NEW_ADVICE = tr("Choose 1 to {most} decks, like `!deck new 2 decks with jokers`.", most=MAX_DECKS)
_BLANK = Draft()
_Name = Annotated[str, ListName(tr("The list's name"), _list_names)]
_Entrants = Annotated[
    InitiativeCommand, InitiativeOption(tr('People or names, like @friend Orc "Big Bad"'))
]


class Deck(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.dealer = Dealer(bot.store, bot.prompts, bot.rng)
        self.hands = PrivateHands(self.dealer, bot.clicks)
        self.rounds = Initiative(self.dealer, bot.clicks, bot.prompts)
        self.resets = Resets(self.dealer, bot.store, bot.prompts)
        self.lists = SavedLists(bot.store, bot.prompts, bot.clicks)
        bot.clicks.register(list_views.USE, self._use_list)

    async def _use_list(self, request: Request, name: str) -> None:
        request.need_allowed_channel()
        await self.resets.reset(request, NewDeck(pack=name))

    @group(
        "deck",
        tr("this channel's shared deck, with private hands"),
        help=tr(
            "It remembers draws, and shuffles only when asked.\n"
            "It can be a tarot deck, with `!deck new tarot`, or your own cards: see `!help "
            "save`."
        ),
        bare="show",
        remarks=Remarks.NAMED,
        advice=tr("Try `!deck draw 3`, or see `!help deck`."),
    )
    async def deck(self, request: Request) -> None:
        await request.send(overview(request, await self.dealer.look(request)))

    @deck.subcommand(
        "deal",
        tr("deal private hands, or add to them"),
        help=tr(
            "Deals to each player named, or to you if you name nobody.\n"
            "So `!deck deal 2` adds two cards to your hand, which holds up to 25.\n"
            "`!deck deal again` repeats the last deal, and `!deck deal all me @friend` shares out "
            "every card."
        ),
        example="5 me @friend",
        advice=tr(
            "Give one number, and pick players from the list that @ opens, "
            "like `!deck deal 5 me @friend`."
        ),
    )
    async def deal(
        self,
        request: Request,
        count: Annotated[int | None, Count(tr("How many cards each"))] = None,
        people: Annotated[tuple[Person, ...], _PLAYERS] = (),
        way: Annotated[Way | None, _WAY] = None,
    ) -> None:
        await moves.deal(self.dealer, request, count, people, way)

    @deck.subcommand(
        "hand",
        tr("your hand in private: tap to play, discard, give or draw"),
        help=tr("Nobody else sees your hand, or which cards you discard, give or draw there."),
        remarks=Remarks.NAMED,
        private=True,
    )
    async def hand(self, request: Request) -> None:
        await self.hands.show(request)

    @deck.subcommand(
        "draw",
        tr("turn cards up for all to see"),
        help=tr(
            "Up to 52 at a time, or one if you give no number. They go to the discards.\n"
            "To add cards to your hand instead, use `!deck deal 2`."
        ),
        example="3",
        remarks=Remarks.NAMED,
        skipped=_TURNING_UP,
        never_skipped=_NOT_A_DRAW,
        advice=tr(
            "`!deck draw 3` turns up cards from this channel's one deck. "
            "`!deck deal 3` deals them face down, and `!deck take 3` takes discards."
        ),
    )
    async def draw(self, request: Request, count: _FromStock = 1) -> None:
        await moves.draw(self.dealer, request, count)

    @deck.subcommand(
        "play",
        tr("show cards from your hand"),
        help=tr("They go to the discards, face up. `!deck play all` shows your whole hand."),
        example="AS",
        advice=_CARDS_ADVICE,
    )
    async def play(self, request: Request, cards: _WhichCards = _NONE_NAMED) -> None:
        await self.hands.give_up(request, cards, PutDown.FACE_UP)

    @deck.subcommand(
        "discard",
        tr("pick cards to discard face down, in private"),
        help=tr(
            "This opens your private hand. You can name cards instead, but all can read the "
            "chat.\n"
            "`!deck discard all` folds your whole hand."
        ),
        private=True,
        advice=_CARDS_ADVICE,
    )
    async def discard(self, request: Request, cards: _WhichCards = _NONE_NAMED) -> None:
        await self.hands.give_up(request, cards, PutDown.FACE_DOWN)

    @deck.subcommand(
        "lay",
        tr("lay a book or a meld face up in front of you"),
        help=tr(
            "It stays on show in `!deck`, and only `!deck gather` or `!deck new` takes it back.\n"
            "You can also tap **Lay down…** in your hand."
        ),
        example="7H 7S 7D",
        aliases=["meld"],
        advice=_CARDS_ADVICE,
    )
    async def lay(self, request: Request, cards: _WhichCards = _NONE_NAMED) -> None:
        text = re.sub(r"(?i)^\s*down\b", "", cards.text).strip()
        await self.hands.give_up(request, cards._replace(text=text), PutDown.LAID)

    @deck.subcommand(
        "discards",
        tr("list the discard pile, newest first"),
        help=tr("Cards that were discarded face down stay hidden."),
        remarks=Remarks.NAMED,
    )
    async def discards(self, request: Request) -> None:
        await request.send(views.discards((await self.dealer.look(request)).table))

    @deck.subcommand(
        "give",
        tr("pass cards to a player, face down"),
        help=tr(
            "This opens your private hand, where you pick who and which. The table sees only "
            "how many.\n"
            "You can name cards instead, like `!deck give 10H @friend`, but all can read the "
            "chat."
        ),
        example="@friend",
        private=True,
        advice=tr("Try `!deck give 10H @friend`, or tap cards in `!deck hand`."),
    )
    async def give(
        self,
        request: Request,
        cards: _WhichCards = _NONE_NAMED,
        people: Annotated[tuple[Person, ...], _RECEIVER] = (),
    ) -> None:
        if not people and not any(cards):
            await self.hands.show(request)
            return
        if len(people) != 1:
            example = request.example("deck give 10H @friend")
            raise RefusalError(
                tr("Pick one player from the list that @ opens, like {command}.", command=example)
            )
        check_receiver(request, people[0].id, is_bot=people[0].bot)
        await self.hands.give_up(request, cards, people[0].id)

    @deck.subcommand(
        "take",
        tr("take the top discards into your hand"),
        help=tr("Everyone sees which. Discards that are face down cannot be taken."),
        example="1",
        skipped=("from", "off", "top", "discard"),
        never_skipped=_NOT_FILLER,
        advice=tr(
            "Say how many discards to take, like `!deck take 2`. `!deck` counts the pile. "
            "For a card from the deck, use `!deck deal 1`."
        ),
    )
    async def take(self, request: Request, count: _FromDiscards = 1) -> None:
        await moves.take(self.dealer, request, count)

    @deck.subcommand(
        "board",
        tr("turn cards up into a row that stays on show"),
        help=tr(
            "Like a poker board, it stays in `!deck`, apart from the discards, and more can be "
            "added.\n"
            "`!deck board clear` moves it to the discards."
        ),
        example="3",
        remarks=Remarks.NAMED,
        skipped=_TURNING_UP,
        never_skipped=_NOT_A_DRAW,
        advice=tr(
            "`!deck` shows the board, `!deck board 3` adds to it, "
            "and `!deck board clear` empties it."
        ),
    )
    async def board(
        self,
        request: Request,
        count: _ToBoard = None,
        clear: Annotated[
            bool, Flag(tr("Move the board to the discards first"), ("clear",))
        ] = False,
    ) -> None:
        await moves.board(self.dealer, request, count, clear)

    @deck.subcommand(
        "initiative",
        tr("deal a card each, to see who acts first"),
        help=tr(
            "Name 2 to 20 people or characters. Jokers go first, then aces down to twos.\n"
            "**Next round**, or `!deck initiative next`, deals again, after a shuffle if there "
            "was a joker.\n"
            "Change the round with `!deck initiative add Wolf`, `!deck initiative remove Orc` "
            "or `!deck initiative end`. `!deck initiative show` repeats it.\n"
            "For Savage Worlds, start with `!deck new jokers`."
        ),
        example='@friend Orc "Big Bad"',
        aliases=["init"],
    )
    async def initiative(self, request: Request, names: _Entrants = _NEXT_ROUND) -> None:
        await self.rounds.run(request, names)

    @deck.subcommand(
        "remove",
        tr("take ranks or cards out of the deck"),
        help=tr(
            "Every copy stays out until the next `!deck new`. `!deck remove 2-8` leaves a "
            "euchre deck.\n"
            "While cards are in hands, only those on the board or face up in the discards can "
            "go."
        ),
        example="2 3 4 5 6",
    )
    async def remove(self, request: Request, cards: _Removed = "") -> None:
        await moves.remove(self.dealer, request, cards)

    @deck.subcommand(
        "undo",
        tr("take back the last change"),
        help=tr(
            "For whoever made it, whoever locked the deck, or anyone with Manage Messages.\n"
            "It goes back one step. If cards from the deck were seen, the deck is reshuffled."
        ),
    )
    async def undo(self, request: Request) -> None:
        await request.send(undoing.news(request.user_id, await self.dealer.undo(request)))

    @deck.subcommand(
        "gather",
        tr("bring every card back, and shuffle"),
        help=tr(
            "Hands, board and discards all come back. It asks first if anyone else holds cards.\n"
            "It also asks before it clears a board or ends a round of initiative.\n"
            "`!deck gather @friend` takes back only that player's cards."
        ),
    )
    async def gather(
        self, request: Request, people: Annotated[tuple[Person, ...], _HOLDER] = ()
    ) -> None:
        if people:
            await moves.gather_from(self.dealer, request, people)
        else:
            await self.resets.reset(request, None)

    @deck.subcommand(
        "shuffle",
        tr("shuffle the discards back in"),
        help=tr("Hands and the board stay as they are. `!deck gather` brings those back too."),
        advice=_SHUFFLE_ADVICE,
    )
    async def shuffle(self, request: Request) -> None:
        await moves.shuffle(self.dealer, request)

    @deck.subcommand(
        "new",
        tr("start again, with any cards"),
        help=tr(
            "One deck and no jokers unless you say so. It asks first if any cards are out.\n"
            "It also asks before it undoes removals or ends a round of initiative.\n"
            "For other cards, try `!deck new tarot`, `!deck new majors`, or the name of a saved "
            "list."
        ),
        example="2 decks with jokers",
        never_skipped=("card", "cards", "round", "more"),
        advice=_NEW_ADVICE,
    )
    async def new(
        self,
        request: Request,
        wanted: Annotated[
            NewDeck, Decks(tr("How many decks, from 1 to 8"), _pack_names)
        ] = _ONE_DECK,
    ) -> None:
        try:
            await self.resets.reset(request, wanted)
        except cardcore.CountError as error:
            raise RefusalError(request.with_examples(_NEW_ADVICE)) from error

    @deck.subcommand(
        "lock",
        tr("stop others from resetting it"),
        help=tr(
            "Keeps `new`, `gather`, `shuffle`, `remove`, `initiative` and `unlock` to you, and "
            "to anyone with Manage Messages.\n"
            "Others can still draw and play. It lapses after a week without a move."
        ),
    )
    async def lock(self, request: Request) -> None:
        await moves.lock(self.dealer, request)

    @deck.subcommand(
        "unlock",
        tr("lift the lock"),
        help=tr("For whoever locked the deck, or anyone with Manage Messages."),
    )
    async def unlock(self, request: Request) -> None:
        await moves.unlock(self.dealer, request)

    @deck.subcommand(
        "save",
        tr("keep a list of your own cards"),
        help=tr(
            "Put commas between the cards, or each on its own line. Then play with `!deck new "
            "loot`.\n"
            "You can also paste from a spreadsheet, or attach a text, CSV or JSON file.\n"
            "The list is this server's, or yours in a DM. It holds up to 500 cards."
        ),
        example="loot: Sword, Shield, 3x Potion",
    )
    async def save(
        self,
        request: Request,
        draft: Annotated[Draft, NameAndCards(tr("A name, like loot"))] = _BLANK,
    ) -> None:
        await self.lists.write(request, "save", draft)

    @deck.subcommand(
        "add",
        tr("add cards to a list"),
        help=tr("Only its author, or somebody with Manage Messages, can change a list."),
        example="loot: Rope, 2x Torch",
    )
    async def add(
        self,
        request: Request,
        draft: Annotated[Draft, NameAndCards(tr("The list's name"), _list_names)] = _BLANK,
    ) -> None:
        await self.lists.write(request, "add", draft)

    @deck.subcommand(
        "unlist",
        tr("take a card out of a list"),
        help=tr("Every copy goes, unless you give a count, like `1x Potion`."),
        example="loot: Sword",
    )
    async def unlist(
        self,
        request: Request,
        draft: Annotated[
            Draft, NameAndCards(tr("The list's name"), _list_names, takes_file=False)
        ] = _BLANK,
    ) -> None:
        await self.lists.take_out(request, draft)

    @deck.subcommand(
        "list",
        tr("show the saved lists, or one"),
        help=tr("A list that is too long for a message comes as a file."),
        example="loot",
        aliases=["lists"],
    )
    async def show_lists(self, request: Request, name: _Name = "") -> None:
        await self.lists.show(request, name)

    @deck.subcommand(
        "delete",
        tr("delete a list"),
        help=tr("It asks first. A deck in play keeps its own copy."),
        example="loot",
    )
    async def delete(self, request: Request, name: _Name = "") -> None:
        await self.lists.delete(request, name)
