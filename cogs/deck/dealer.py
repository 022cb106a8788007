"""Looking at a channel's table, and committing a move there."""

from functools import partial
from random import Random

import cardcore
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.storage import decks
from cardbot.storage.store import Store
from cardcore import Table
from cogs.deck import views


class Dealer:
    def __init__(self, store: Store, rng: Random | None) -> None:
        self._store, self._rng = store, rng

    async def look(self, request: Request) -> Table:
        return await self._store.read(decks.get, request.channel_id) or Table(cardcore.DECK)

    async def move(self, request: Request, move: decks.Move) -> Table:
        place = decks.Place(request.channel_id, request.parent_id, request.server_id)

        def explained(table: Table) -> Table:
            try:
                return move(table)
            except cardcore.NotEnoughCardsError as error:
                raise RefusalError(views.too_few(request, table)) from error

        try:
            return await self._store.write(
                decks.change, place, explained, partial(Table.new, rng=self._rng)
            )
        except cardcore.HandLimitError as error:
            raise RefusalError(views.too_many(error)) from error
