"""Taking a seat: by a game's command, Join or Play again. It is one seat per game in a channel."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

import cardcore
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.words import Person
from cardbot.errors import RefusalError
from cardbot.locks import Locks
from cardbot.matches import events
from cardbot.matches.decide import lobby
from cardbot.matches.decide.rematch import rematch
from cardbot.matches.house_rules.book import AS_USUAL, Chosen
from cardbot.matches.presenters import Presenter
from cardbot.matches.showing.display import Display
from cardbot.matches.table import ClosedError, GameTable
from cardbot.matches.tables import Tables
from cardbot.matches.taking.leaving import Exits
from cardbot.storage.matches import COMPUTER, Seat
from cardbot.storage.prompts import State
from cardbot.wording import tr

_MOST_OPEN = 25


class Entrances:
    def __init__(self, tables: Tables, display: Display, exits: Exits, rng: Random | None) -> None:
        self._tables, self._display = tables, display
        self._exits, self._rng = exits, rng
        self._leave_to_open = exits.question("leave-to-open", self._open_after_leaving)
        self._leave_to_join = exits.question("leave-to-join", self._join_after_leaving)
        # So that two quick requests do not both find that the player has no seat.
        self._seating = Locks()
        self._replaying = Locks()

    async def command(
        self,
        request: Request,
        game: str,
        people: Sequence[Person],
        rules: Chosen,
        computers: int | None,
        *,
        as_lobby: bool,
    ) -> None:
        friends = _friends(request, self._tables.games[game], people)
        if computers is not None:
            _check_computers(self._tables.games[game], computers, friends, as_lobby)
        if (as_lobby or friends) and not request.can_post:
            raise RefusalError(
                tr(
                    "At a table I must post by myself, to keep everyone's turns moving, and here I "
                    "can't. {command} plays alone.",
                    command=request.example(game),
                )
            )
        wants_their_own = computers is not None or (as_lobby and not friends)
        if wants_their_own or not await self._take_kept_seat(request, game, friends, rules):
            await self._open(
                request, game, friends, rules, computers, as_lobby=as_lobby or bool(friends)
            )

    async def another(self, request: Request, full: GameTable) -> None:
        """Open a lobby like one that has no room."""
        if request.user_id in full.people:
            raise RefusalError(tr("You already have a seat at this table."))
        await self._open(request, full.game, (), full.house_rules, None, as_lobby=True)

    async def join(self, request: Request, table: GameTable) -> None:
        async with self._seating[request.user_id, request.channel_id]:
            other = await self._own_table(request, table.game)
            if other is None or other.id == table.id:
                other = None
                await self._tables.apply(table.id, events.Join(request.user_id))
        if other:
            lobby.joined(table, request.user_id)  # nobody is asked to leave only to be refused
            wanted = {"join": table.id}
            await self._exits.offer_in_order_to(request, other, self._leave_to_join, wanted)
        elif table.message_id in (None, request.message_id):
            await self._display.answer(request, table.id)
        else:
            await request.send(Reply(tr("You have a seat at the new table."), private=True))
            await self._display.show(table.id)

    async def again(self, request: Request, old: GameTable, changes: Chosen) -> None:
        """Deal again to the same seats, once the others have agreed. `changes` is a new level."""
        user_id = request.user_id
        if user_id not in old.people and user_id not in dict(old.tallies):
            rules = {**old.house_rules, **changes}
            await self._open(request, old.game, (), rules, None, as_lobby=False)
            return
        async with self._replaying[old.id]:  # until it is shown, or a second press would show it
            if (table := await self._next_table(old.id)) is None:
                table = await self._open_rematch(request, old, changes)
            if table.message_id is None:
                await self._show_rematch(request, table)
                return
        if table.started:
            raise RefusalError(tr("That has been played again already."))
        await self.join(request, table)

    async def _take_kept_seat(
        self, request: Request, game: str, friends: Sequence[int], rules: Chosen
    ) -> bool:
        """Join a lobby that has invited the player, if the command asks for nothing it lacks."""
        user_id, book = request.user_id, self._tables.games[game].house_rules
        async with self._seating[user_id, request.channel_id]:
            fitting = [
                table
                for table in await self._tables.inviting(user_id, request.channel_id)
                if table.game == game
                and None not in map(table.seat_of, friends)
                and not book.would_change(table, rules)
            ]
            if not fitting or await self._own_table(request, game):
                return False
            await self._tables.apply(fitting[0].id, events.Join(user_id))
        await self._display.post(request, fitting[0].id)
        return True

    async def _open(
        self,
        request: Request,
        game: str,
        friends: Sequence[int],
        rules: Chosen,
        computers: int | None,
        *,
        as_lobby: bool,
    ) -> None:
        async with self._seating[request.user_id, request.channel_id]:
            own = await self._own_table(request, game)
            table = own or await self._tables.open(
                self._first(await self._new(request, game), friends, rules, computers, as_lobby)
            )
        book = self._tables.games[game].house_rules
        new_rules = book.would_change(table, rules)
        other_seats = computers not in (None, table.seats.count(COMPUTER))
        if own is None:
            await self._display.post(request, table.id, friends)
        elif other_seats or _stands_in_the_way(own, friends, as_lobby, new_rules):
            request.need_allowed_channel()  # nobody is asked to leave only to be refused
            book.options(rules)
            wanted = {
                "game": game,
                "friends": [*friends],
                "rules": {**rules},
                "as_lobby": as_lobby,
                "computers": computers,
            }
            await self._exits.offer_in_order_to(request, own, self._leave_to_open, wanted)
        else:
            user_id = request.user_id
            if new_rules:
                rules, seen = {**own.house_rules, **rules}, lobby.rules_mark(own)
                change = events.SetRules(user_id, rules, book.options(rules), seen)
                await self._tables.apply(own.id, change)
            newcomers = tuple(friend for friend in friends if own.seat_of(friend) is None)
            event = events.Invite(user_id, newcomers) if newcomers else events.Return(user_id)
            await self._tables.apply(own.id, event)
            await self._display.post(request, own.id, newcomers)
            await self._display.show(own.id)  # a return changes the private views too

    async def _open_rematch(self, request: Request, old: GameTable, changes: Chosen) -> GameTable:
        async with self._seating[request.user_id, request.channel_id]:
            if await self._own_table(request, old.game):
                own = request.example(old.game)
                raise RefusalError(
                    tr(
                        "You are in another game here. {command} brings it down the chat.",
                        command=own,
                    )
                )
            table = rematch(old, await self._new(request, old.game), request.user_id, changes)
            await self._tables.apply(old.id, events.PlayedAgain(table.id))
            return await self._tables.open(table)

    async def _show_rematch(self, request: Request, table: GameTable) -> None:
        if table.previous_id:
            await self._display.answer(request, table.id)
        else:
            await self._display.post(request, table.id, table.invited)

    async def _open_after_leaving(self, request: Request, wanted: State) -> None:
        # A question from an earlier release has neither of these.
        rules, as_lobby = wanted.get("rules", AS_USUAL), wanted.get("as_lobby", True)
        await self._open(
            request,
            wanted["game"],
            wanted["friends"],
            rules,
            wanted.get("computers"),
            as_lobby=as_lobby,
        )

    async def _join_after_leaving(self, request: Request, wanted: State) -> None:
        await self.join(request, await self._tables.get(wanted["join"]))

    async def _next_table(self, old_id: int) -> GameTable | None:
        """Return the table that Play again has already opened, if it is still there."""
        if next_id := (await self._tables.get(old_id)).next_id:
            with suppress(ClosedError):
                table = await self._tables.get(next_id)
                return None if table.is_closed_lobby else table
        return None

    async def _own_table(self, request: Request, game: str) -> GameTable | None:
        seated_at = await self._tables.of(request.user_id, request.channel_id)
        return next((table for table in seated_at if table.game == game), None)

    def _first(
        self,
        new: GameTable,
        friends: Sequence[int],
        rules: Chosen,
        computers: int | None,
        as_lobby: bool,
    ) -> GameTable:
        book = self._tables.games[new.game].house_rules
        table = replace(new, house_rules=book.to_store(rules), options=book.options(rules))
        if as_lobby:
            table = lobby.invited(replace(table, invited_only=bool(friends)), friends)
        elif computers is None:
            computers = cardcore.GAMES[new.game][0] - 1
        seats = (*table.seats, *[COMPUTER] * (computers or 0))
        return replace(table, seats=seats, started=not as_lobby)

    async def _new(self, request: Request, game: str) -> GameTable:
        request.need_allowed_channel()
        if await self._tables.count_open(request.user_id) >= _MOST_OPEN:
            problem = tr(
                "You have {most} tables open, so finish or leave one first. "
                "{command} lists those that are in this server.",
                most=_MOST_OPEN,
                command=request.example("tables"),
            )
            raise RefusalError(problem)
        return GameTable(
            id=secrets.randbits(62) + 1,
            game=game,
            version=cardcore.newest_version(game),
            seed=self._rng.randbytes(32) if self._rng else cardcore.new_seed(),
            server_id=request.server_id,
            guild_id=request.guild_id,
            channel_id=request.channel_id,
            bot_can_post=request.can_post,
            seats=(Seat(request.user_id, is_opener=True),),
        )


def _stands_in_the_way(
    own: GameTable, friends: Sequence[int], as_lobby: bool, new_rules: bool
) -> bool:
    """Whether a command asks for a new table, rather than for the player's own."""
    if new_rules and (own.started or own.is_next_round):
        return True
    if not (own.started and as_lobby):
        return False
    return len(own.playing) == 1 or not all(map(own.has_a_seat, friends))


def _check_computers(
    game: Presenter[Any], count: int, friends: Sequence[int], as_lobby: bool
) -> None:
    sizes = cardcore.GAMES[game.name]
    least, most = 0 if as_lobby or friends else sizes[0] - 1, sizes[-1] - 1 - len(friends)
    if not least <= count <= most:
        problem = (
            tr("At this table of {game}, the number of computers is {most}.")
            if least == most
            else tr("At this table of {game}, the number of computers is from {least} to {most}.")
        )
        raise RefusalError(problem.fill(game=game.title, least=least, most=most))


def _friends(request: Request, game: Presenter[Any], people: Sequence[Person]) -> list[int]:
    friends = [p for p in people if not p.is_this_bot and p.id != request.user_id]
    if any(friend.bot for friend in friends):
        own = request.example(f"{game.name} table")
        raise RefusalError(
            tr(
                "Other bots can't take a seat. My own computer players can, in {command}.",
                command=own,
            )
        )
    if friends and request.is_bot_dm:
        raise RefusalError(tr("Your friends can't see this chat, so open a table in a server."))
    if len(friends) >= (most := cardcore.GAMES[game.name][-1]):
        raise RefusalError(
            tr(
                "{game} has {seats} seats, so name up to {most} friends.",
                game=game.title,
                seats=most,
                most=most - 1,
            )
        )
    return list(dict.fromkeys(friend.id for friend in friends))
