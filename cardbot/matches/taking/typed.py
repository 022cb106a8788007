"""Moves that are typed in the chat, and `!quit`. Whatever is not plainly one of those is chat."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import discord

from cardbot.chat.requests import Request
from cardbot.commands.routing import ParsedMessage
from cardbot.errors import RefusalError, StoreUnavailableError
from cardbot.matches import events
from cardbot.matches.decide import play
from cardbot.matches.showing.display import Display
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables
from cardbot.matches.taking.leaving import Exits
from cardbot.wording import (
    tr,
)

_LONGEST_MOVE = 80  # three cards by their full names
_LEAVING_WORDS = ("quit", "leave", "resign")


class _Said(NamedTuple):
    text: str
    games: list[str]
    """Those in which it could be a move."""
    to_the_bot: bool
    names_its_game: bool
    is_leaving: bool


class TypedMoves:
    def __init__(self, tables: Tables, display: Display, exits: Exits) -> None:
        self._tables, self._display, self._exits = tables, display, exits

    def could_be_a_move(self, reading: ParsedMessage) -> bool:
        return self._read(reading) is not None

    async def action_for(
        self, message: discord.Message, reading: ParsedMessage
    ) -> Callable[[Request], Awaitable[None]] | None:
        """Return what to do about a message, if it is meant for one of its author's tables."""
        if (said := self._read(reading)) is None:
            return None
        try:
            seated_at = await self._tables.of(message.author.id, message.channel.id)
        except StoreUnavailableError:  # so there is no telling whether it is meant for us
            return None
        tables = _meant(message, said, [each for each in seated_at if each.game in said.games])
        is_ours = bool(tables) or (said.names_its_game and not reading.is_out_of_bounds)
        return partial(self._act, said=said, tables=tables) if is_ours else None

    def _read(self, reading: ParsedMessage) -> _Said | None:
        call = reading.call
        text = (call.text if call else reading.after_prefix or reading.text).strip()
        if not 0 < len(text) <= _LONGEST_MOVE:
            return None
        text = text.rstrip(".! ")
        to_the_bot = reading.addressed or reading.after_prefix is not None
        is_leaving = to_the_bot and text.lower() in _LEAVING_WORDS
        games = [
            name
            for name, game in self._tables.games.items()
            if (call is None or call.command.qualified_name == name)
            and (
                is_leaving or game.sounds_like_a_move(text, reading.phrases, to_the_bot=to_the_bot)
            )
            and (to_the_bot or text not in game.everyday_words)
        ]
        return _Said(text, games, to_the_bot, call is not None, is_leaving) if games else None

    async def _act(self, request: Request, said: _Said, tables: list[GameTable]) -> None:
        if not tables:
            title, command = self._tables.games[said.games[0]].title, request.example(said.games[0])
            raise RefusalError(
                tr(
                    "You aren't playing {game} here. {command} starts a game.",
                    game=title,
                    command=command,
                )
            )
        if len(tables) > 1:
            word = "leave" if said.is_leaving else "…"
            commands = ", ".join(request.example(f"{table.game} {word}") for table in tables)
            raise RefusalError(
                tr(
                    "You are at several tables here, so name the game: {commands}",
                    commands=commands,
                )
            )
        if said.is_leaving:
            await self._exits.offer(request, tables[0])
        else:
            await self._move(request, said.text, tables[0])

    async def _move(self, request: Request, text: str, table: GameTable) -> None:
        # The step is read before the player is marked as back. If coming back lets the computer
        # move, the step is then out of date, and a move that was chosen without seeing it fails.
        user_id, step, match = request.user_id, len(table.moves), table.match
        if match is None:
            raise RefusalError(tr("Your table has not started yet."))
        try:
            await self._tables.apply(table.id, events.Return(user_id))
            seat, game = play.check_turn(table, user_id, step), self._tables.games[table.game]
            move = game.read_move(
                match.seen_by(seat), match.legal_moves_of(seat), text, request.language.phrases
            )
            await self._tables.apply(table.id, events.Move(user_id, move, step))
        finally:
            await self._display.show(table.id)


def _meant(message: discord.Message, said: _Said, tables: list[GameTable]) -> list[GameTable]:
    """Of the author's tables at which the words make sense, return those that they are for."""
    user_id = message.author.id
    replied_to = message.reference.message_id if message.reference else None
    answered = [
        t for t in tables if replied_to and replied_to in (t.message_id, t.display.reminder_id)
    ]
    tables = answered or tables
    if said.is_leaving:
        return tables
    their_turn = [t for t in tables if t.seat_of(user_id) in t.movers]
    if said.to_the_bot:
        return their_turn or tables[:1]
    is_for_somebody_else = replied_to and not answered
    return their_turn if len(their_turn) == 1 and not is_for_somebody_else else []
