"""The match service, as cogs and the client see it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from random import Random
from typing import Annotated, Any

from discord.ext import tasks

from cardbot.chat.channels import Channels
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.commands.clicks import Clicks
from cardbot.commands.options import THE_BOT, Flag, People
from cardbot.commands.words import Person
from cardbot.config.settings import Settings
from cardbot.errors import StoreUnavailableError
from cardbot.matches.buttons import CONTROL
from cardbot.matches.clock import Clock
from cardbot.matches.display import Display
from cardbot.matches.hands import Hands
from cardbot.matches.outages import Outages
from cardbot.matches.presenters import Presenter
from cardbot.matches.presses import Presses
from cardbot.matches.screens import Screens
from cardbot.matches.starting import Starting
from cardbot.matches.table import ClosedError
from cardbot.matches.tables import Tables
from cardbot.pacing.pacer import Pacer
from cardbot.storage import deadlines, matches
from cardbot.storage.matches import StoredMatch
from cardbot.storage.store import Store

_KEPT_AFTER_THE_END = timedelta(days=7)
_ERASED = Reply("This table has closed, because a player deleted their data. It counts for nobody.")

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
        is_ready: Callable[[], bool],
        gateway_answers: Callable[[], Awaitable[bool]],
        rng: Random | None,
    ) -> None:
        self._store, self._shards, self._is_ready = store, settings.shards, is_ready
        self._games: dict[str, Presenter[Any]] = {}
        screens = Screens(self._games)
        tables = self._tables = Tables(store, self._games, settings.prompt_seconds)
        hands = self._hands = Hands(tables, screens)
        display = self._display = Display(tables, screens, hands, channels, pacer)
        self._starting = Starting(store, self._games, tables, display, rng)
        self._outages = Outages(store, self._shards, tables, gateway_answers)
        self._clock = Clock(
            store, self._shards, tables, self._outages, channels, display.start_repairs
        )
        self._loops = (self._tick, self._repair, self._drop_expired, self._drop_old)
        clicks.register(CONTROL, Presses(tables, screens, display, hands, self._starting).take)

    # For cogs

    @property
    def games(self) -> Mapping[str, Presenter[Any]]:
        return self._games

    def register(self, game: Presenter[Any]) -> None:
        self._games[game.name] = game

    async def play(self, request: Request, name: str, friends: Friends, table: AsTable) -> None:
        """Do what a game's command asks."""
        await self._starting.command(request, name, friends, as_lobby=table)

    async def forget(self, user_id: int, unfinished: Sequence[StoredMatch]) -> None:
        """Call this once a player has been erased, with the matches that that has touched."""
        self._tables.evict_all()
        self._hands.forget(user_id)
        self._clock.look_now()
        for stored in unfinished:
            if self._shards.owns(stored.guild_id):
                with suppress(StoreUnavailableError):
                    await self._after_erasure(stored)

    # For the client

    async def start(self) -> None:
        await self._outages.start()
        await self._find_stale_messages()
        for loop in self._loops:
            loop.add_exception_type(Exception)  # log a fault and go on, rather than stop for good
            loop.start()

    def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()
        self._display.stop()

    async def thread_changed(self, thread_id: int, *, locked: bool) -> None:
        with suppress(StoreUnavailableError):
            if await self._outages.thread_changed(thread_id, locked=locked):
                await self._find_stale_messages()

    async def _find_stale_messages(self) -> None:
        for match_id in await self._store.read_in_bulk(lambda c: deadlines.behind(c, self._shards)):
            self._display.repair_soon(match_id)

    async def _after_erasure(self, stored: StoredMatch) -> None:
        try:
            await self._tables.get(stored.id)
        except ClosedError:
            await self._display.retire(stored, _ERASED)

    @tasks.loop(seconds=1)
    async def _tick(self) -> None:
        await self._clock.tick()

    @tasks.loop(seconds=1)
    async def _repair(self) -> None:
        if self._is_ready():  # until then, no channel is known to take edits
            self._display.start_repairs()

    @tasks.loop(minutes=1)
    async def _drop_expired(self) -> None:
        self._hands.drop_expired()

    @tasks.loop(hours=1)
    async def _drop_old(self) -> None:
        with suppress(StoreUnavailableError):
            before = now() - _KEPT_AFTER_THE_END.total_seconds()
            await self._store.maintain(matches.drop_finished, before)
