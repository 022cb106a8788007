"""The commands that are one change to the deck. Each commits it, and then shows it."""

import re
from collections import Counter
from collections.abc import Sequence

import cardcore
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.commands.words import Person
from cardbot.errors import RefusalError
from cardbot.storage.deck_controls import Action, DeckState, LastDeal
from cardbot.wording import joined, tr
from cardcore import MAX_BOARD, MAX_DRAW, MAX_HAND, Table, TableCard, TextCard
from cogs.deck import naming, views
from cogs.deck.deal_words import Way
from cogs.deck.dealer import Dealer
from cogs.deck.guards import Guard

# More mentions than this would not fit in the reply.
_MAX_PLAYERS = 40
_REMOVE_ADVICE = tr("Name the ranks or cards to take out, like `!deck remove 2 3 4 5 6`.")
_NUMBER_OR_ALL = tr(
    "Give a number or `all`, like `!deck deal 5 me @friend`, but not both. Nothing has changed."
)
_NO_LAST_DEAL = tr("There is no deal to repeat here. Start with `!deck deal 5 me @friend`.")
_WHOLE_RANKS = tr("A range is of whole ranks, like `2 to 6`. Name single cards one by one.")
_LOCKED = tr(
    "🔒 {player} has locked this deck. Only they, or somebody with Manage Messages, can shuffle, "
    "gather, remove cards, deal initiative or start again. Everyone can still draw and play.\n"
    "It lasts until {unlock}, or a week without a move."
)


async def deal(
    dealer: Dealer, request: Request, count: int | None, people: Sequence[Person], way: Way | None
) -> None:
    named, alone = tuple(dict.fromkeys(person.id for person in people)), (request.user_id,)
    if any(person.bot for person in people):
        raise RefusalError(
            tr(
                "Bots can't hold cards. Try {command}.",
                command=request.example("deck deal 5 me @friend"),
            )
        )
    if request.is_bot_dm and named not in ((), alone):
        raise RefusalError(tr("Only you can see this chat, so deal to friends in a server."))
    if named not in ((), alone):
        request.need_audience(tr("Dealing to friends needs others to see it."))
    if len(named) > _MAX_PLAYERS:
        raise RefusalError(tr("I can deal to {most} players at a time.", most=_MAX_PLAYERS))
    if way == "all" and count is not None:
        raise RefusalError(request.with_examples(_NUMBER_OR_ALL))

    def wanted(last: LastDeal | None) -> LastDeal:
        if way != "again":
            return LastDeal(None if way == "all" else count or 0, named or alone)
        if last is None:
            raise RefusalError(request.with_examples(_NO_LAST_DEAL))
        return LastDeal(last.each if count is None else count, named or last.players)

    def change(deck: DeckState) -> tuple[DeckState, tuple[Table, Sequence[int]]]:
        table, last = deck.table, deck.last_deal
        each, players = this = wanted(last)
        # Whoever deals only to themselves is in the game for as long as they hold the cards.
        dealers = deck.dealers if players == alone else deck.dealers | {request.user_id}
        is_top_up = players == alone and deck.holders and last and len(last.players) > 1
        after = deck._replace(
            table=table.deal_all(players) if each is None else table.deal(each, players),
            dealers=dealers,
            last_deal=last if is_top_up else this,
        )
        return after, (table, players)

    try:
        deck, (before, players) = await dealer.commit(request, Guard.NONE, Action.DEAL, change)
    except cardcore.CountError as error:
        raise RefusalError(
            tr(
                "Deal 1 to {most} cards each, like {command}.",
                most=MAX_HAND,
                command=request.example("deck deal 5"),
            )
        ) from error
    await request.send(views.dealt(deck.table, len(before.stock) - len(deck.table.stock), players))


async def draw(dealer: Dealer, request: Request, count: int) -> None:
    def move(table: Table) -> tuple[Table, None]:
        after = table.draw(count)
        naming.check_room_to_draw(request.public_language, table, count)
        return after, None

    try:
        table, _ = await dealer.move(request, Guard.NONE, Action.DRAW, move)
    except cardcore.CountError as error:
        raise RefusalError(
            tr(
                "Draw 1 to {most} cards at a time, like {command}.",
                most=MAX_DRAW,
                command=request.example("deck draw 3"),
            )
        ) from error
    await request.send(views.drawn(request, table, count))


async def take(dealer: Dealer, request: Request, count: int) -> None:
    def move(table: Table) -> tuple[Table, list[TableCard | None]]:
        cards = table.top_discards(count)
        after = table.take(request.user_id, count)
        naming.check_room(request.public_language, table.pack, [*filter(None, cards)])
        return after, cards

    try:
        table, cards = await dealer.move(request, Guard.NONE, Action.TAKE, move)
    except cardcore.CountError as error:
        example = request.example("deck take 2")
        raise RefusalError(
            tr("Take 1 to {most} cards, like {command}.", most=MAX_HAND, command=example)
        ) from error
    await request.send(views.taken(request.user_id, table, cards))


async def board(dealer: Dealer, request: Request, count: int | None, clear: bool) -> None:
    def move(table: Table) -> tuple[Table, None]:
        if clear and count is None:
            if not table.board:
                raise RefusalError(tr("The board is empty already."))
            return table.clear_board(), None
        after = (table.clear_board() if clear else table).turn_up(1 if count is None else count)
        naming.check_room_to_draw(request.public_language, table, len(after.board))
        return after, None

    try:
        table, _ = await dealer.move(request, Guard.NONE, Action.BOARD, move)
    except cardcore.CountError as error:
        raise RefusalError(
            tr(
                "Turn up at least 1 card, for a board of {most} at most. {command} empties it.",
                most=MAX_BOARD,
                command=request.example("deck board clear"),
            )
        ) from error
    await request.send(views.board(request, table))


async def remove(dealer: Dealer, request: Request, cards: str) -> None:
    phrases, shown = request.phrases, naming.shown_in(request.language)

    def move(table: Table) -> tuple[Table, list[TableCard]]:
        try:
            copies = table.pack.parse_copies(cards, phrases=phrases, shown=shown)
            if not copies:
                raise RefusalError(request.with_examples(_REMOVE_ADVICE))
            after = table.remove(list(copies), copies, dealer.rng)
        except cardcore.NotACardError as error:
            is_range = not isinstance(table.pack.cards[0], TextCard) and any(
                phrases.meaning("between names", word) == "through"
                for word in re.findall(r"\w+|\S", error.text)
            )
            problem = _WHOLE_RANKS if is_range else naming.unreadable(table.pack, error)
            raise RefusalError(joined(" ", [problem, tr("Nothing has changed.")])) from error
        except cardcore.RemovalError as error:
            raise RefusalError(views.not_removed(request, error)) from error
        return after, [*(Counter(after.removed) - Counter(table.removed)).elements()]

    table, gone = await dealer.move(request, Guard.GAME, Action.REMOVE, move)
    await request.send(views.removed(request.user_id, table, gone))


async def lock(dealer: Dealer, request: Request) -> None:
    user_id = request.user_id
    await dealer.commit(
        request, Guard.GAME, Action.LOCK, lambda deck: (deck._replace(locked_by=user_id), None)
    )
    text = _LOCKED.fill(player=mention(user_id), unlock=request.example("deck unlock"))
    await request.send(Reply(text))


async def unlock(dealer: Dealer, request: Request) -> None:
    def change(deck: DeckState) -> tuple[DeckState, None]:
        if not deck.locked_by:
            raise RefusalError(tr("This deck isn't locked."))
        return deck._replace(locked_by=None), None

    await dealer.commit(request, Guard.LOCK, Action.LOCK, change)
    text = tr("🔓 {player} has unlocked this deck.", player=mention(request.user_id))
    await request.send(Reply(text))


async def shuffle(dealer: Dealer, request: Request) -> None:
    table, _ = await dealer.move(
        request, Guard.GAME, Action.SHUFFLE, lambda old: (old.shuffle(dealer.rng), None)
    )
    await request.send(views.shuffled(table))


async def gather_from(dealer: Dealer, request: Request, people: Sequence[Person]) -> None:
    players = [person.id for person in people]

    def change(deck: DeckState) -> tuple[DeckState, int]:
        if nobody := next((each for each in players if each not in deck.holders), None):
            raise RefusalError(
                tr("{player} has no cards here, so nothing has changed.", player=mention(nobody))
            )
        table = deck.table.gather_from(players, dealer.rng)
        return deck._replace(table=table), len(table.stock) - len(deck.table.stock)

    deck, count = await dealer.commit(request, Guard.GAME, Action.GATHER, change)
    await request.send(views.gathered_from(request.user_id, deck.table, count, players))
