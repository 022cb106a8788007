"""Looking at a channel's table, and committing a move there."""

from functools import partial
from random import Random

import cardcore
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.prompts.service import Prompts
from cardbot.storage import decks
from cardbot.storage.prompts import Prompt
from cardbot.storage.store import Store
from cardcore import Table
from cogs.deck import views


class Dealer:
    def __init__(self, store: Store, prompts: Prompts, rng: Random | None) -> None:
        self._store, self._prompts = store, prompts
        self._new_table = partial(Table.new, rng=rng)

    async def look(self, request: Request) -> Table:
        return await self._store.read(decks.get, request.channel_id) or Table(cardcore.DECK)

    async def move(self, request: Request, move: decks.Move, *, announced: bool = False) -> Table:
        """`announced` says that the channel will be told in a message of the bot's own."""

        def explained(table: Table) -> Table:
            try:
                return move(table)
            except cardcore.NotEnoughCardsError as error:
                raise RefusalError(views.too_few(request, table)) from error
            except cardcore.NotFaceUpError as error:
                raise RefusalError(views.not_face_up(error, table)) from error
            except cardcore.HandLimitError as error:
                raise RefusalError(views.too_many(error)) from error

        await request.wait_for_channel(to_announce=announced)
        return await self._store.write(decks.change, _place(request), explained, self._new_table)

    async def settle(self, request: Request, prompt: Prompt, move: decks.Move) -> Table:
        """Make the move that `prompt` asked about."""
        place = _place(request)
        return await self._prompts.settle(prompt, decks.change, place, move, self._new_table)


def _place(request: Request) -> decks.Place:
    return decks.Place(request.channel_id, request.parent_id, request.server_id)
