"""Looking at a channel's deck, and committing a change to it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

import cardcore
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.errors import RefusalError
from cardbot.prompts.service import Prompts
from cardbot.storage import deck_controls, decks
from cardbot.storage.deck_controls import Action, Change, DeckState
from cardbot.storage.prompts import Prompt
from cardbot.storage.store import Store
from cardcore import Table
from cogs.deck import guards, undoing, views
from cogs.deck.guards import Guard

T = TypeVar("T")


class Dealer:
    def __init__(self, store: Store, prompts: Prompts, rng: Random | None) -> None:
        self._store, self._prompts, self.rng = store, prompts, rng

    async def look(self, request: Request) -> DeckState:
        request.is_shared = True
        deck = await self._store.read(deck_controls.get, request.channel_id)
        return guards.without_lapsed_lock(deck or DeckState(Table(cardcore.DECK)), now())

    async def move(
        self,
        request: Request,
        guard: Guard,
        action: Action,
        move: Callable[[Table], tuple[Table, T]],
    ) -> tuple[Table, T]:
        """Commit a change that only moves cards."""

        def change(deck: DeckState) -> tuple[DeckState, T]:
            table, result = move(deck.table)
            return deck._replace(table=table), result

        deck, result = await self.commit(request, guard, action, change)
        return deck.table, result

    async def commit(
        self,
        request: Request,
        guard: Guard,
        action: Action,
        change: Change[T],
        answered: Prompt | None = None,
    ) -> tuple[DeckState, T]:
        """Every change that a player makes goes through here. It closes any `answered` question.

        A change that returns the very deck that it was given does not count as a move. Any
        other becomes the one that `undo` takes back.
        """
        if not answered:
            await request.wait_for_channel()
        # These are read here, since the change runs on another thread.
        moment, is_exempt = now(), guard is Guard.NONE or request.manages_messages

        def guarded(stored: DeckState) -> tuple[DeckState, T]:
            before = guards.without_lapsed_lock(stored, moment)
            if not is_exempt:
                guards.check(guard, before, request.user_id, moment)
            try:
                after, result = change(before)
            except cardcore.NotEnoughCardsError as error:
                raise RefusalError(views.too_few(request, before.table)) from error
            except cardcore.NotFaceUpError as error:
                raise RefusalError(views.not_face_up(error, before.table)) from error
            except cardcore.HandLimitError as error:
                raise RefusalError(views.too_many(error)) from error
            if after is before:
                return stored, result
            after = after.following(before, request.user_id, action)
            return guards.extended(after, request.user_id, moment), result

        return await self._write(request, guarded, answered)

    async def undo(self, request: Request) -> DeckState:
        """Take back the last change, and return the deck that it had left."""
        await request.wait_for_channel()
        moment, manages = now(), request.manages_messages

        def undo(stored: DeckState) -> tuple[DeckState, DeckState]:
            deck = guards.without_lapsed_lock(stored, moment)
            step = undoing.step_to_undo(deck, request.user_id, manages_messages=manages)
            return undoing.undone(deck, step, self.rng), deck

        _, deck = await self._write(request, undo)
        return deck

    async def _write(
        self, request: Request, change: Change[T], answered: Prompt | None = None
    ) -> tuple[DeckState, T]:
        request.is_shared = True
        place = decks.DeckPlace(request.channel_id, request.parent_id, request.server_id)
        arguments = place, change, partial(Table.new, rng=self.rng)
        if answered:
            return await self._prompts.settle(answered, deck_controls.commit, *arguments)
        return await self._store.write(deck_controls.commit, *arguments)
