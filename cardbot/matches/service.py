"""The match service, as cogs and the client see it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from random import Random
from typing import Annotated, Any

from discord.ext import tasks

from cardbot.chat.channels import Channels
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.commands.clicks import Clicks
from cardbot.commands.options import THE_BOT, Flag, People
from cardbot.commands.words import Person
from cardbot.config.settings import Settings
from cardbot.errors import RefusalError, StoreUnavailableError
from cardbot.matches import lobby
from cardbot.matches.deadlines import Deadlines
from cardbot.matches.moves import Moves
from cardbot.matches.opening import Opening
from cardbot.matches.presenters import Presenter
from cardbot.matches.presses import CONTROL, Press
from cardbot.matches.receipts import receipt
from cardbot.matches.showing import Showing
from cardbot.matches.tables import Tables
from cardbot.matches.timekeeping import Timekeeping
from cardbot.pacing.pacer import Pacer
from cardbot.storage import matches
from cardbot.storage.matches import StoredMatch
from cardbot.storage.store import Store

_KEPT_AFTER_THE_END = timedelta(days=7)

# The options of every game's command.
Friends = Annotated[
    tuple[Person, ...],
    People(
        "A friend to invite",
        ("friend", *(f"friend{number}" for number in range(2, 6))),
        the_bot=THE_BOT,
    ),
]
AsTable = Annotated[bool, Flag("Open a table that others can join", ("table", "lobby"))]


class Matches:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        clicks: Clicks,
        channels: Channels,
        pacer: Pacer,
        is_online: Callable[[], bool],
        rng: Random | None,
    ) -> None:
        self._store, self._shards = store, settings.shards
        self._games: dict[str, Presenter[Any]] = {}
        self._deadlines = Deadlines(settings.prompt_seconds)
        tables = self._tables = Tables(store, self._games, self._deadlines, rng)
        showing = self._showing = Showing(tables, channels)
        self._lobby, self._moves = lobby.Lobby(tables, showing), Moves(tables, showing)
        self._opening = Opening(store, tables, showing, self._moves, rng)
        self._clock = Timekeeping(tables, self._deadlines, showing, channels, pacer, is_online)
        clicks.register(CONTROL, self._pressed)

    # For cogs

    @property
    def games(self) -> Mapping[str, Presenter[Any]]:
        return self._games

    def register(self, game: Presenter[Any]) -> None:
        self._games[game.name] = game

    async def play(self, request: Request, name: str, friends: Friends, table: AsTable) -> None:
        """Do what a game's command asks."""
        await self._opening.command(request, self._games[name], friends, as_lobby=table)

    def forget(self, user_id: int, unfinished: Sequence[StoredMatch]) -> None:
        """Call this once a player has been erased, with the matches that that has touched."""
        self._tables.forget(user_id)
        for stored in unfinished:
            if self._shards.owns(stored.guild_id):
                self._clock.after_erasure(stored)

    # For the client

    async def start(self) -> None:
        for match in await self._store.read_in_bulk(matches.unfinished):
            if self._shards.owns(match.guild_id):
                self._deadlines.restart(match.id, match.people)
        for loop in (self._tick, self._drop_old):
            loop.add_exception_type(Exception)  # log a fault and go on, rather than stop for good
            loop.start()

    def stop(self) -> None:
        self._tick.cancel()
        self._drop_old.cancel()
        self._clock.stop()

    async def _pressed(self, request: Request, argument: str) -> None:
        press = Press.read(argument)
        if press.action == "again":
            await self._opening.again(request, press.match_id)
            return
        if press.in_hand and press.action in ("move", "amount"):
            await request.wait_for_channel(to_announce=True, edits=True)
        # A receipt is read afresh, since another process may have erased a player's cut.
        async with self._tables.held(press.match_id, fresh=press.action == "verify") as table:
            await self._tables.catch_up(table)
            if press.action == "verify":
                await request.send(receipt(request, table))
            elif press.action not in lobby.ACTIONS:
                await self._moves.press(request, table, press)
            elif not table.stored.started:
                await self._lobby.press(request, table, press)
            else:
                if table.shown != table.stored.revision:
                    await self._showing.answer(request, table, press)
                raise RefusalError("That table has already started.")

    @tasks.loop(seconds=1)
    async def _tick(self) -> None:
        self._clock.tick()

    @tasks.loop(hours=1)
    async def _drop_old(self) -> None:
        with suppress(StoreUnavailableError):
            before = now() - _KEPT_AFTER_THE_END.total_seconds()
            await self._store.maintain(matches.drop_finished, before)
