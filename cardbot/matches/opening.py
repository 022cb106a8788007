"""Starting a match or a lobby: by its command, or by Play again."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any
from weakref import WeakValueDictionary

import cardcore
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.words import Person
from cardbot.errors import RefusalError, StoreUnavailableError
from cardbot.matches import lobby
from cardbot.matches.moves import Moves
from cardbot.matches.presenters import Presenter
from cardbot.matches.showing import Showing
from cardbot.matches.tables import ClosedError, Table, Tables
from cardbot.storage import matches
from cardbot.storage.matches import COMPUTER, Seat, StoredMatch
from cardbot.storage.store import Store


class Opening:
    def __init__(
        self, store: Store, tables: Tables, showing: Showing, moves: Moves, rng: Random | None
    ) -> None:
        self._store, self._tables, self._showing, self._moves = store, tables, showing, moves
        self._rng = rng
        self._locks: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()

    async def command(
        self, request: Request, game: Presenter[Any], people: Sequence[Person], *, as_lobby: bool
    ) -> None:
        friends = _friends(request, game, people)
        if as_lobby or friends:
            _check_room_for_a_table(request, game)
        async with self._one_at_a_time(request):
            table = await self._own_table(request, game)
            if table is None:
                computers = 0 if as_lobby or friends else game.solo_seats - 1
                stored = self._new(request, game, computers, started=not (as_lobby or friends))
                await self._post(request, await self._tables.create(stored), friends)
                return
        if table.stored.started and (friends or (as_lobby and len(table.stored.people) == 1)):
            raise RefusalError(
                f"Finish your game first. {request.example(game.name)} brings it down the chat."
            )
        invited = [friend for friend in friends if friend not in table.stored.people]
        await self._showing.post(request, table, invited)

    async def again(self, request: Request, match_id: int) -> None:
        """Deal again to the same seats. Other people must agree, so for them it is a lobby."""
        async with self._tables.held(match_id) as old:
            game, was_seated = old.game, request.user_id in old.stored.people
        if not was_seated:
            await self.command(request, game, (), as_lobby=False)
            return
        async with self._one_at_a_time(request):
            async with self._tables.held(match_id) as old:
                before = old.stored
                if before.next_id and await self._join(request, before.next_id):
                    return
                if await self._own_table(request, game):
                    own = request.example(game.name)
                    raise RefusalError(
                        f"You are in another game here. {own} brings it down the chat."
                    )
                others = [user_id for user_id in before.people if user_id != request.user_id]
                computers = len(before.seats) - len(before.people)
                stored = self._new(request, game, computers, started=not others)
                # First, so that if either write fails, no match is left that nobody has seen.
                await self._tables.commit(old, replace(before, next_id=stored.id))
                table = await self._tables.create(stored)
            await self._post(request, table, others)

    def _one_at_a_time(self, request: Request) -> asyncio.Lock:
        """So that two quick commands do not both find that the player has no table."""
        return self._locks.setdefault((request.user_id, request.channel_id), asyncio.Lock())

    async def _join(self, request: Request, match_id: int) -> bool:
        """Take a seat at the table that Play again has already opened, if it is still there."""
        try:
            async with self._tables.held(match_id) as table:
                if table.stored.started:
                    raise RefusalError("That has been played again already, further down the chat.")
                await self._tables.commit(table, lobby.joined(table.stored, request.user_id))
                try:
                    await request.send(Reply("You have a seat at the new table.", private=True))
                finally:
                    await self._showing.update(table)
        except ClosedError:
            return False
        return True

    async def _own_table(self, request: Request, game: Presenter[Any]) -> Table | None:
        """Find a table here that the player is still in. If they were away, they are back."""
        user_id = request.user_id
        for match_id in await self._store.read(
            matches.seated_at, user_id, request.channel_id, game.name
        ):
            async with self._tables.held(match_id) as table:
                seat = table.stored.seat_of(user_id) or 0
                if table.match is None or game.is_playing(table.match.seen_by(None), seat):
                    await self._moves.welcome_back(table, user_id)
                    return table
        return None

    async def _post(self, request: Request, table: Table, invited: Sequence[int]) -> None:
        try:
            await self._showing.post(request, table, invited)
        except Exception:
            if not table.stored.finished_at:  # or it would be played out unseen, and counted
                with suppress(StoreUnavailableError):
                    await self._tables.drop(table)
            raise

    def _new(
        self, request: Request, game: Presenter[Any], computers: int, *, started: bool
    ) -> StoredMatch:
        return StoredMatch(
            id=secrets.randbits(62) + 1,
            game=game.name,
            version=cardcore.newest_version(game.name),
            seed=self._rng.randbytes(32) if self._rng else cardcore.new_seed(),
            server_id=request.server_id,
            guild_id=request.guild_id,
            channel_id=request.channel_id,
            in_reach=request.can_post,
            seats=(Seat(request.user_id), *[COMPUTER] * computers),
            started=started,
        )


def _friends(request: Request, game: Presenter[Any], people: Sequence[Person]) -> list[int]:
    friends = [p for p in people if not p.is_this_bot and p.id != request.user_id]
    if any(friend.bot for friend in friends):
        own = request.example(f"{game.name} table")
        raise RefusalError(f"Other bots can't take a seat. In {own}, press **Add computer**.")
    if friends and request.is_bot_dm:
        raise RefusalError("Your friends can't see this chat, so open a table in a server.")
    if len(friends) >= (most := cardcore.GAMES[game.name][-1]):
        raise RefusalError(f"{game.title} has {most} seats, so name up to {most - 1} friends.")
    return [friend.id for friend in friends]


def _check_room_for_a_table(request: Request, game: Presenter[Any]) -> None:
    if not request.can_post:
        raise RefusalError(
            "At a table I must post by myself, to keep everyone's turns moving, and here I can't. "
            f"{request.example(game.name)} plays alone."
        )
