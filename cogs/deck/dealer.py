"""Looking at a channel's table, and committing a move there."""

from functools import partial
from random import Random

import cardcore
from cardbot.chat.replies import mention
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.errors import RefusalError
from cardbot.prompts.service import Prompts
from cardbot.storage import deck_controls, decks
from cardbot.storage.deck_controls import Game, Step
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

    async def holder_of_lock(self, request: Request) -> int | None:
        return await self._store.read(deck_controls.holder_of_lock, request.channel_id, now())

    async def move(
        self,
        request: Request,
        move: decks.Move,
        *,
        announced: bool = False,
        guarded: bool = False,
    ) -> Table:
        """`announced` says that the channel will be told in a message of the bot's own.

        A `guarded` move is refused if somebody else has locked the deck.
        """

        def step(game: Game) -> Game:
            return game._replace(table=move(game.table))

        await request.wait_for_channel(to_announce=announced)
        return (await self._write(request, _guarded(request, step) if guarded else step)).table

    async def run(self, request: Request, step: Step) -> Game:
        """Make a guarded move that may also change the lock or the round of initiative."""
        await request.wait_for_channel()
        return await self._write(request, _guarded(request, step))

    async def start_again(self, request: Request, move: decks.Move) -> Table:
        """Make a guarded move that ends any round of initiative. The lock stays."""
        return (await self.run(request, _afresh(move))).table

    async def settle(self, request: Request, prompt: Prompt, move: decks.Move) -> Table:
        """Like `start_again`, with the move that `prompt` asked about."""
        step = _guarded(request, _afresh(move))
        game = await self._prompts.settle(
            prompt, deck_controls.change, _place(request), step, self._new_table, now()
        )
        return game.table

    async def _write(self, request: Request, step: Step) -> Game:
        def explained(game: Game) -> Game:
            try:
                return step(game)
            except cardcore.NotEnoughCardsError as error:
                raise RefusalError(views.too_few(request, game.table)) from error
            except cardcore.NotFaceUpError as error:
                raise RefusalError(views.not_face_up(error, game.table)) from error
            except cardcore.HandLimitError as error:
                raise RefusalError(views.too_many(error)) from error

        return await self._store.write(
            deck_controls.change, _place(request), explained, self._new_table, now()
        )


def _guarded(request: Request, step: Step) -> Step:
    manages_messages = request.manages_messages  # read here, since a step runs on another thread

    def checked(game: Game) -> Game:
        if game.locked_by and game.locked_by != request.user_id and not manages_messages:
            raise RefusalError(
                f"This deck is locked. Only {mention(game.locked_by)}, or somebody with Manage "
                "Messages, can do that. You can still draw and play."
            )
        return step(game)

    return checked


def _afresh(move: decks.Move) -> Step:
    return lambda game: Game(move(game.table), game.locked_by)


def _place(request: Request) -> decks.Place:
    return decks.Place(request.channel_id, request.parent_id, request.server_id)
