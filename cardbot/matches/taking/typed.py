"""Moves that are typed in the chat, and `!quit`. Whatever is not plainly one of those is chat."""

from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import discord

from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.routing import ParsedMessage
from cardbot.errors import RefusalError, StoreUnavailableError, UnfinishedMoveError
from cardbot.matches import events
from cardbot.matches.decide import play
from cardbot.matches.showing.display import Display
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables
from cardbot.matches.taking.leaving import Exits
from cardbot.matches.taking.typed_cards import is_everyday_word
from cardbot.wording import joined, tr, verbatim

_LONGEST_MOVE = 80  # three cards by their full names
_MOST_REMEMBERED = 1000


class _Said(NamedTuple):
    text: str
    games: list[str]
    """Those in which it could be a move."""
    to_the_bot: bool
    names_its_game: bool
    is_leaving: bool
    is_everyday: bool = False
    """Whether it is more likely a word, such as `As`, than a card."""


class _Unfinished(NamedTuple):
    """The start of a move, such as an 8 that has yet to name its suit."""

    text: str
    game: str
    match_id: int
    step: int


class TypedMoves:
    def __init__(self, tables: Tables, display: Display, exits: Exits) -> None:
        self._tables, self._display, self._exits = tables, display, exits
        self._unfinished: dict[tuple[int, int], _Unfinished] = {}  # by channel and user
        self._hinted: deque[tuple[int, int | None]] = deque(maxlen=_MOST_REMEMBERED)  # match, seat
        tables.listen(self._drop_outdated)

    def forget(self, user_id: int) -> None:
        self._unfinished = {k: each for k, each in self._unfinished.items() if k[1] != user_id}

    def could_be_a_move(self, message: discord.Message, reading: ParsedMessage) -> bool:
        return bool(self._finished(message, reading) or self._read(reading))

    async def action_for(
        self, message: discord.Message, reading: ParsedMessage
    ) -> Callable[[Request], Awaitable[None]] | None:
        """Return what to do about a message, if it is meant for one of its author's tables."""
        if not (reading.call or self._tables.may_be_in(message.channel.id)):
            return None  # most chat stops here, before each game reads it
        if (said := self._finished(message, reading) or self._read(reading)) is None:
            return None
        try:
            seated_at = await self._tables.of(message.author.id, message.channel.id)
        except StoreUnavailableError:  # so there is no telling whether it is meant for us
            return None
        tables = _meant(message, said, [each for each in seated_at if each.game in said.games])
        if said.is_everyday:
            return self._hint(message.author.id, said.text, tables)
        is_ours = bool(tables) or (said.names_its_game and not reading.is_out_of_bounds)
        return partial(self._act, said=said, tables=tables) if is_ours else None

    def _finished(self, message: discord.Message, reading: ParsedMessage) -> _Said | None:
        """Read a message as the end of its author's last move, if that was left unfinished."""
        start = self._unfinished.get((message.channel.id, message.author.id))
        if start is None or reading.after_prefix is not None:
            return None
        whole = reading._replace(text=f"{start.text} {reading.text}", call=None)
        said = self._read(whole)
        return said._replace(games=[start.game]) if said and start.game in said.games else None

    def _drop_outdated(self, table: GameTable) -> None:
        for user_id in table.people:
            start = self._unfinished.get((table.channel_id, user_id))
            is_over = start and (start.step != len(table.moves) or table.finished_at)
            if start and start.match_id == table.id and is_over:
                del self._unfinished[table.channel_id, user_id]

    def _hint(
        self, user_id: int, word: str, tables: list[GameTable]
    ) -> Callable[[Request], Awaitable[None]] | None:
        """Say once a match how to play such a card. It is said whether or not they hold it."""
        seat = tables[0].seat_of(user_id) if tables else None
        if not tables or seat not in tables[0].movers or (tables[0].id, seat) in self._hinted:
            return None
        self._hinted.append((tables[0].id, seat))
        card = word.lower() if " " in word else word.upper()
        hint = Reply(tr("If you meant the card, type `play {card}`.", card=verbatim(card)))

        async def send(request: Request) -> None:
            await request.send(hint)

        return send

    def _read(self, reading: ParsedMessage) -> _Said | None:
        call = reading.call
        text = (call.text if call else reading.after_prefix or reading.text).strip()
        if not 0 < len(text) <= _LONGEST_MOVE:
            return None
        is_exclaimed, text = text.endswith("!"), text.rstrip(".! ")
        to_the_bot = reading.addressed or reading.after_prefix is not None
        is_leaving = to_the_bot and reading.phrases.meaning("leaving a game", text) is not None
        games = [
            name
            for name, game in self._tables.games.items()
            if (call is None or call.command.qualified_name == name)
            and (
                is_leaving or game.sounds_like_a_move(text, reading.phrases, to_the_bot=to_the_bot)
            )
        ]
        is_everyday = (
            not to_the_bot
            and is_everyday_word(text, reading.phrases)
            and any(self._tables.games[name].has_typed_cards for name in games)
        )
        if not games or (is_everyday and is_exclaimed):
            return None
        return _Said(text, games, to_the_bot, call is not None, is_leaving, is_everyday)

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
            if _is_away(table, user_id) and table.seat_of(user_id) not in table.movers:
                whose = play.whose_move(await self._tables.get(table.id))
                await request.send(Reply(joined(" ", [tr("Welcome back."), whose])))
                return
            seat, game = play.check_turn(table, user_id, step), self._tables.games[table.game]
            move = game.read_move(
                match.seen_by(seat), match.legal_moves_of(seat), text, request.phrases
            )
            await self._tables.apply(table.id, events.Move(user_id, move, step))
        except UnfinishedMoveError:
            self._unfinished[table.channel_id, user_id] = _Unfinished(
                text, table.game, table.id, step
            )
            if len(self._unfinished) > _MOST_REMEMBERED:
                del self._unfinished[next(iter(self._unfinished))]
            raise
        finally:
            await self._display.show(table.id)


def _is_away(table: GameTable, user_id: int) -> bool:
    return any(seat.is_away and seat.user_id == user_id for seat in table.seats)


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
    meant = their_turn or [t for t in tables if _is_away(t, user_id)]
    if said.to_the_bot:
        return meant or tables[:1]
    is_for_somebody_else = replied_to and not answered
    return meant if len(meant) == 1 and not is_for_somebody_else else []
