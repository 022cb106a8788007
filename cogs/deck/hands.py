"""A player's private hand, and giving up cards from it by typing or by tapping."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import cardcore
from cardbot.chat.clicks import Clicks
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardcore import Table, TableCard
from cogs.deck import views
from cogs.deck.dealer import Dealer


class Hands:
    def __init__(self, dealer: Dealer, clicks: Clicks) -> None:
        self._dealer = dealer
        clicks.register("hand", lambda request, _: self.show(request))
        clicks.register("play", partial(self._picked, face_up=True))
        clicks.register("discard", partial(self._picked, face_up=False))

    async def show(self, request: Request) -> None:
        if request.interaction:
            await request.send(views.private_hand(request, await self._dealer.look(request)))
        else:
            await request.send(views.way_to_hand())

    async def give_up(self, request: Request, cards: Sequence[TableCard], *, face_up: bool) -> None:
        if not cards:
            await self.show(request)
            return
        try:
            table = await self._move(request, cards, face_up)
        except cardcore.NotHeldError as error:
            # Naming the missing card would tell everyone that the others are held.
            raise RefusalError(
                f"You don't hold {'that card' if len(cards) == 1 else 'all of those'}, so nothing "
                f"has changed. {request.example('deck hand')} shows what you have."
            ) from error
        news = views.given_up(request.user_id, table, len(cards))
        if face_up:
            await request.send(news)
            return
        if request.typed:
            news = replace(news, text=f"{news.text}\n{views.TYPED_IN_PUBLIC}")
        # A public reply would quote the command, cards and all.
        try:
            if request.interaction:
                note = "" if request.can_announce else views.NOT_ANNOUNCED
                await request.send(views.private_hand(request, table, note))
        finally:
            await request.announce(news)

    async def _picked(self, request: Request, choices: str, *, face_up: bool) -> None:
        cards = views.cards_chosen(choices)
        try:
            table = await self._move(request, cards, face_up)
        except cardcore.NotHeldError:
            note = "That menu was out of date, so nothing has changed.\n"
            table = await self._dealer.look(request)
            await request.replace(request.message_id, views.private_hand(request, table, note))
            return
        try:
            await request.replace(request.message_id, views.private_hand(request, table))
        finally:
            await request.announce(views.given_up(request.user_id, table, len(cards)))

    async def _move(self, request: Request, cards: Sequence[TableCard], face_up: bool) -> Table:
        move = Table.play if face_up else Table.discard
        return await self._dealer.move(
            request,
            lambda table: move(table, request.user_id, cards),
            announced=bool(request.message_id) or not face_up,
        )
