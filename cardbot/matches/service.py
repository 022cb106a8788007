"""The match service, as cogs and the client see it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from random import Random
from typing import Any, Protocol

from discord.ext import tasks

from cardbot.chat.names import Names
from cardbot.chat.replies import Reply
from cardbot.chat.requests import ChatServices, Request
from cardbot.clock import now
from cardbot.commands.clicks import Clicks
from cardbot.commands.dispatcher import Dispatcher
from cardbot.commands.words import Person
from cardbot.config.settings import Settings
from cardbot.errors import StoreUnavailableError
from cardbot.matches.buttons import CONTROL
from cardbot.matches.house_rules.book import Chosen
from cardbot.matches.presenters import Presenter
from cardbot.matches.showing.display import Display
from cardbot.matches.showing.hands import Hands
from cardbot.matches.showing.receipts import Receipts
from cardbot.matches.showing.screens import Screens
from cardbot.matches.table import ClosedError
from cardbot.matches.tables import Listener, Tables
from cardbot.matches.taking.leaving import Leaving
from cardbot.matches.taking.overview import END_CONTROL, Overview
from cardbot.matches.taking.presses import Presses
from cardbot.matches.taking.starting import Starting
from cardbot.matches.taking.typed import Typed
from cardbot.matches.timing.clock import Clock
from cardbot.matches.timing.outages import Outages
from cardbot.prompts.service import Prompts
from cardbot.storage import deadlines, matches
from cardbot.storage.matches import StoredMatch
from cardbot.storage.store import Store
from cardbot.wording import (
    tr,
)

_KEPT_AFTER_THE_END = timedelta(days=7)
_ERASED = Reply(tr("This table has closed, because its only player deleted their data."))


class Gateway(Protocol):
    def is_ready(self) -> bool: ...

    async def gateway_answers(self) -> bool: ...


class Matches:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        chat: ChatServices,
        dispatcher: Dispatcher,
        clicks: Clicks,
        prompts: Prompts,
        gateway: Gateway,
        names: Names,
        rng: Random | None,
    ) -> None:
        self._store, self._shards, self._gateway = store, settings.shards, gateway
        self._games: dict[str, Presenter[Any]] = {}
        screens = Screens(self._games, reads_messages=chat.reads_messages)
        tables = self._tables = Tables(store, self._games, settings.prompt_seconds)
        hands = self._hands = Hands(tables, screens)
        display = self._display = Display(tables, screens, hands, chat)
        leaving = Leaving(self._games, tables, display, prompts)
        self._starting = Starting(self._games, tables, display, leaving, rng)
        self.typed = Typed(self._games, dispatcher, tables, display, leaving)
        self._outages = Outages(store, self._shards, tables, gateway.gateway_answers)
        self._clock = Clock(
            store, self._shards, tables, self._outages, chat.channels, display.start_repairs
        )
        self._loops = (self._tick, self._repair, self._drop_expired, self._drop_old)
        receipts = Receipts(names, settings.verify_url)
        presses = Presses(
            self._games, tables, screens, display, hands, self._starting, leaving, receipts
        )
        clicks.register(CONTROL, presses.take)
        self.overview = Overview(self._games, tables, display)
        clicks.register(END_CONTROL, self.overview.end_chosen)

    # For cogs

    @property
    def games(self) -> Mapping[str, Presenter[Any]]:
        return self._games

    def listen(self, listener: Listener) -> None:
        self._tables.listen(listener)

    def register(self, game: Presenter[Any]) -> None:
        self._games[game.name] = game

    async def play(
        self, request: Request, name: str, friends: tuple[Person, ...], table: bool, rules: Chosen
    ) -> None:
        """Do what a game's command asks."""
        await self._starting.command(request, name, friends, rules, as_lobby=table)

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
        behind = await self._store.read_in_bulk(lambda c: deadlines.behind(c, self._shards))
        for match_id, message_id in behind.items():
            self._display.repair_soon(match_id, message_id)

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
        if self._gateway.is_ready():  # until then, no channel is known to take edits
            self._display.start_repairs()

    @tasks.loop(seconds=30)
    async def _drop_expired(self) -> None:
        await self._hands.drop_expiring()

    @tasks.loop(hours=1)
    async def _drop_old(self) -> None:
        with suppress(StoreUnavailableError):
            before = now() - _KEPT_AFTER_THE_END.total_seconds()
            await self._store.maintain(matches.drop_finished, before)
