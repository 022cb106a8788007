"""Starting a match or a lobby: by its command, or by Play again."""

import secrets
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import cardcore
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.words import Person
from cardbot.errors import RefusalError
from cardbot.locks import Locks
from cardbot.matches import events
from cardbot.matches.display import Display
from cardbot.matches.presenters import Presenter
from cardbot.matches.table import ClosedError, GameTable
from cardbot.matches.tables import Tables
from cardbot.storage import matches
from cardbot.storage.matches import COMPUTER, Seat
from cardbot.storage.store import Store


class Starting:
    def __init__(
        self,
        store: Store,
        presenters: Mapping[str, Presenter[Any]],
        tables: Tables,
        display: Display,
        rng: Random | None,
    ) -> None:
        self._store, self._presenters, self._rng = store, presenters, rng
        self._tables, self._display = tables, display
        # So that two quick commands do not both find that the player has no table.
        self._seating = Locks()
        self._replaying = Locks()

    async def command(
        self, request: Request, name: str, people: Sequence[Person], *, as_lobby: bool
    ) -> None:
        game = self._presenters[name]
        friends = _friends(request, game, people)
        if as_lobby or friends:
            _check_room_for_a_table(request, game)
        async with self._seating[request.user_id, request.channel_id]:
            table = await self._own_table(request, name)
            if table is None:
                alone = not (as_lobby or friends)
                computers = game.solo_seats - 1 if alone else 0
                table = await self._tables.open(self._new(request, name, computers, started=alone))
            elif table.started and (friends or (as_lobby and len(table.people) == 1)):
                raise RefusalError(
                    f"Finish your game first. {request.example(name)} brings it down the chat."
                )
        invited = [friend for friend in friends if friend not in table.people]
        await self._display.post(request, table.id, invited)

    async def again(self, request: Request, old: GameTable) -> None:
        """Deal again to the same seats. Other people must agree, so for them it is a lobby."""
        if request.user_id not in old.people:
            await self.command(request, old.game, (), as_lobby=False)
            return
        others = [user_id for user_id in old.people if user_id != request.user_id]
        async with self._seating[request.user_id, request.channel_id], self._replaying[old.id]:
            if joined := await self._join_next(request, old.id):
                table = joined
            elif await self._own_table(request, old.game):
                own = request.example(old.game)
                raise RefusalError(f"You are in another game here. {own} brings it down the chat.")
            else:
                computers = len(old.seats) - len(old.people)
                table = self._new(request, old.game, computers, started=not others)
                await self._tables.apply(old.id, events.PlayedAgain(table.id))
                await self._tables.open(table)
        if joined:
            await request.send(Reply("You have a seat at the new table.", private=True))
            await self._display.show(table.id)
        else:
            await self._display.post(request, table.id, others)

    async def _join_next(self, request: Request, old_id: int) -> GameTable | None:
        """Take a seat at the table that Play again has already opened, if it is still there."""
        if (next_id := (await self._tables.get(old_id)).next_id) is None:
            return None
        try:
            if (await self._tables.get(next_id)).started:
                raise RefusalError("That has been played again already, further down the chat.")
            return await self._tables.apply(next_id, events.Join(request.user_id))
        except ClosedError:
            return None

    async def _own_table(self, request: Request, game: str) -> GameTable | None:
        """Find a table here that the player is still in. If they were away, they are back."""
        user_id = request.user_id
        for match_id in await self._store.read(
            matches.seated_at, user_id, request.channel_id, game
        ):
            table = await self._tables.get(match_id)
            if table.match is None or table.seat_of(user_id) in table.match.still_in:
                return await self._tables.apply(match_id, events.Return(user_id))
        return None

    def _new(self, request: Request, game: str, computers: int, *, started: bool) -> GameTable:
        return GameTable(
            id=secrets.randbits(62) + 1,
            game=game,
            version=cardcore.newest_version(game),
            seed=self._rng.randbytes(32) if self._rng else cardcore.new_seed(),
            server_id=request.server_id,
            guild_id=request.guild_id,
            channel_id=request.channel_id,
            bot_can_post=request.can_post,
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
