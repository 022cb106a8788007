"""A player's private hand, and moving cards out of it or into it, by typing or by tapping."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

import cardcore
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.card_options import HeldCards
from cardbot.commands.clicks import Clicks
from cardbot.errors import RefusalError
from cardbot.storage.deck_controls import Action
from cardbot.wording import Phrase, lines, tr
from cardcore import Table, TableCard
from cogs.deck import hand_views, laid_sets, naming, views
from cogs.deck.dealer import Dealer
from cogs.deck.guards import Guard
from cogs.deck.held_cards import cards_named, means_the_whole_hand

Choose = Callable[[Table], Sequence[TableCard]]
"""Says which of the player's cards to move, once the table is known."""


class PutDown(Enum):
    FACE_UP = auto()
    FACE_DOWN = auto()
    LAID = auto()


Destination = PutDown | int
"""A place on the table, or the ID of another player."""

_MOVES = {PutDown.FACE_UP: Table.play, PutDown.FACE_DOWN: Table.discard, PutDown.LAID: Table.lay}
_ACTIONS = {
    PutDown.FACE_UP: Action.PLAY,
    PutDown.FACE_DOWN: Action.DISCARD,
    PutDown.LAID: Action.LAY,
}
_DISCARDS = (PutDown.FACE_UP, PutDown.FACE_DOWN)
_ON_SHOW = (PutDown.FACE_UP, PutDown.LAID)


class PrivateHands:
    def __init__(self, dealer: Dealer, clicks: Clicks) -> None:
        self._dealer = dealer
        clicks.register("hand", self._my_hand_pressed)
        clicks.register("hand-again", lambda request, _: self._redraw(request))
        clicks.register(hand_views.SORT, self._sort_pressed)
        clicks.register(laid_sets.NAME, partial(laid_sets.picked, dealer))
        clicks.register("hand-draw", self._draw)
        clicks.register("give-to", self._receiver_picked)
        clicks.register("give", self._gift_picked)
        clicks.register("lay", partial(self._picked, to=PutDown.LAID))
        for name, to in (("play", PutDown.FACE_UP), ("discard", PutDown.FACE_DOWN)):
            clicks.register(name, partial(self._picked, to=to))
            clicks.register(f"{name}-all", partial(self._all_pressed, to=to))

    async def show(self, request: Request, receiver_id: int | None = None) -> None:
        if request.interaction:
            table = (await self._dealer.look(request)).table
            await request.send(hand_views.hand(request, table, receiver_id=receiver_id))
        else:
            await request.send(views.way_to_hand(receiver_id))

    async def give_up(self, request: Request, named: HeldCards, to: Destination) -> None:
        if not named.text:
            await self.show(request, None if isinstance(to, PutDown) else to)
            return

        choose = partial(cards_named, request, named, in_sets=to not in _DISCARDS)
        table, news = await self._move(request, choose, to, announced=to not in _ON_SHOW)
        if to in _ON_SHOW:
            await request.send(news)
            return
        if request.typed and not means_the_whole_hand(request, named, table):
            news = replace(news, text=lines(news.text, views.TYPED_IN_PUBLIC))
        # A public reply would quote the command, cards and all.
        try:
            if request.interaction:
                note = None if request.can_announce else hand_views.NOT_ANNOUNCED
                await request.send(hand_views.hand(request, table, note))
        finally:
            await request.announce(news)

    async def _my_hand_pressed(self, request: Request, receiver: str) -> None:
        """Anyone may press the button, the receiver included."""
        giving = receiver not in ("", str(request.user_id))
        await self.show(request, int(receiver) if giving else None)

    async def _sort_pressed(self, request: Request, order: str) -> None:
        table = (await self._dealer.look(request)).table
        await request.replace(request.message_id, hand_views.hand(request, table, order=order))

    async def _picked(self, request: Request, choices: str, *, to: Destination) -> None:
        def choose(table: Table) -> Sequence[TableCard]:
            return hand_views.cards_chosen(request, choices, table.hand(request.user_id))

        await self._tapped(request, choose, to)

    async def _all_pressed(self, request: Request, seen: str, *, to: Destination) -> None:
        await self._tapped(request, lambda table: _as_seen(request, table, seen), to)

    async def _receiver_picked(self, request: Request, argument: str) -> None:
        receiver_id = int(argument.split()[-1])
        check_receiver(request, receiver_id, is_bot=request.picked_a_bot)
        await self._redraw(request, receiver_id=receiver_id)

    async def _gift_picked(self, request: Request, argument: str) -> None:
        receiver, _, choices = argument.partition(" ")
        await self._picked(request, choices, to=int(receiver))

    async def _tapped(self, request: Request, choose: Choose, to: Destination) -> None:
        try:
            table, news = await self._move(request, choose, to, announced=True)
        except cardcore.NotHeldError:
            await self._redraw(request, hand_views.OUT_OF_DATE)
        else:
            await _refresh_and_tell(request, table, news)

    async def _draw(self, request: Request, seen: str) -> None:
        def draw(table: Table) -> tuple[Table, None]:
            _as_seen(request, table, seen)
            return table.deal(1, [request.user_id]), None

        await request.wait_for_channel(to_announce=True)
        try:
            table, _ = await self._dealer.move(request, Guard.NONE, Action.DRAW, draw)
        except cardcore.NotHeldError:
            await self._redraw(request, hand_views.OUT_OF_DATE)
        else:
            await _refresh_and_tell(request, table, views.drawn_to_hand(request.user_id, table))

    async def _redraw(
        self, request: Request, note: Phrase | None = None, receiver_id: int | None = None
    ) -> None:
        table = (await self._dealer.look(request)).table
        await request.replace(
            request.message_id, hand_views.hand(request, table, note, receiver_id)
        )

    async def _move(
        self, request: Request, choose: Choose, to: Destination, *, announced: bool
    ) -> tuple[Table, Reply]:
        """Return the table afterwards, and what to tell the channel."""
        user_id = request.user_id

        def move(table: Table) -> tuple[Table, int]:
            cards = choose(table)
            if not isinstance(to, PutDown):
                return table.give(user_id, to, cards), len(cards)
            after = _MOVES[to](table, user_id, cards)
            if to in _ON_SHOW:
                naming.check_room(request.public_language, table.pack, cards)
            return after, len(cards)

        await request.wait_for_channel(to_announce=announced)
        action = _ACTIONS[to] if isinstance(to, PutDown) else Action.GIVE
        table, count = await self._dealer.move(request, Guard.NONE, action, move)
        if to is PutDown.LAID:
            news = views.laid_down(user_id, table)
            return table, replace(news, controls=[*laid_sets.menus(user_id, table), *news.controls])
        if isinstance(to, PutDown):
            return table, views.given_up(user_id, table, count)
        return table, views.given(user_id, to, table, count)


def check_receiver(request: Request, receiver_id: int, *, is_bot: bool) -> None:
    if is_bot:
        raise RefusalError(tr("Bots can't hold cards."))
    if receiver_id == request.user_id:
        raise RefusalError(tr("Those cards are yours already. Pick another player."))
    if request.is_bot_dm:
        raise RefusalError(tr("Only you can see this chat, so give cards to friends in a server."))
    request.need_audience(tr("Giving cards needs others to see it."))


def _as_seen(request: Request, table: Table, seen: str) -> Sequence[TableCard]:
    """Return the player's hand, if it is still the one that a button was shown with."""
    hand = table.hand(request.user_id)
    if hand_views.mark_of(hand) != seen:
        raise cardcore.NotHeldError
    return hand


async def _refresh_and_tell(request: Request, table: Table, news: Reply) -> None:
    try:
        await request.replace(request.message_id, hand_views.hand(request, table))
    finally:
        await request.announce(news)
