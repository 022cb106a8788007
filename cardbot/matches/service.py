"""The match service, as cogs and the client see it."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from random import Random
from typing import Any

from discord.ext import tasks

from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.commands.clicks import Clicks
from cardbot.commands.words import Person
from cardbot.errors import StoreUnavailableError
from cardbot.matches import events
from cardbot.matches.buttons import CONTROL
from cardbot.matches.house_rules.book import Chosen
from cardbot.matches.presenters import Presenter
from cardbot.matches.showing.display import Display
from cardbot.matches.showing.receipts import Receipts
from cardbot.matches.table import ClosedError, GameTable
from cardbot.matches.tables import Listener, Tables
from cardbot.matches.taking.arranged import ArrangedTables
from cardbot.matches.taking.leaving import Exits
from cardbot.matches.taking.overview import END_CONTROL, Overview
from cardbot.matches.taking.presses import Presses
from cardbot.matches.taking.starting import Entrances
from cardbot.matches.taking.typed import TypedMoves
from cardbot.matches.timing.clock import Clock
from cardbot.prompts.service import Prompts
from cardbot.storage.matches import StoredMatch
from cardbot.wording import tr

_KEPT_AFTER_THE_END = timedelta(days=7)
_ERASED = Reply(tr("This table has closed, because its only player deleted their data."))


class Matches:
    def __init__(
        self,
        tables: Tables,
        display: Display,
        clock: Clock,
        prompts: Prompts,
        receipts: Receipts,
        rng: Random | None,
    ) -> None:
        self.receipts = receipts
        self._tables, self._display, self._clock = tables, display, clock
        self._exits = Exits(tables, display, prompts)
        self._entrances = Entrances(tables, display, self._exits, rng)
        self.typed = TypedMoves(tables, display, self._exits)
        self.overview = Overview(tables, display)
        self.arranged = ArrangedTables(tables, display, rng)
        self._loops = (self._tick, self._drop_expired, self._drop_old)

    # For cogs

    @property
    def games(self) -> Mapping[str, Presenter[Any]]:
        return self._tables.games

    def listen(self, listener: Listener) -> None:
        self._tables.listen(listener)

    def register(self, game: Presenter[Any]) -> None:
        self._tables.games[game.name] = game

    async def play(
        self,
        request: Request,
        name: str,
        friends: Sequence[Person],
        table: bool,
        rules: Chosen,
        computers: int | None,
    ) -> None:
        """Do what a game's command asks."""
        await self._entrances.command(request, name, friends, rules, computers, as_lobby=table)

    async def open(self, table: GameTable) -> None:
        """Store a table that a cog has laid, and make the computer's first moves."""
        await self._tables.open(table)

    async def latest(self, match_id: int) -> GameTable:
        """Read a table afresh, since another process may have changed it."""
        self._tables.evict(match_id)
        return await self._tables.get(match_id)

    async def show_privately(self, request: Request, table: GameTable) -> None:
        await self._display.views.open(request, table)

    async def forget(self, user_id: int, unfinished: Sequence[StoredMatch]) -> None:
        """Call this once a player has been erased, with the matches that that has touched."""
        touched = {stored.id for stored in unfinished}
        self._tables.evict_where(lambda table: table.id in touched or table.names(user_id))
        self._display.views.forget(user_id)
        self.typed.forget(user_id)
        self._clock.look_now()
        for stored in unfinished:
            if self._clock.shards.owns(stored.guild_id):
                with suppress(StoreUnavailableError):
                    await self._after_erasure(stored)

    # For the client

    def take_presses(self, clicks: Clicks) -> None:
        presses = Presses(self._tables, self._display, self._entrances, self._exits, self.receipts)
        clicks.register(CONTROL, presses.take)
        clicks.register(END_CONTROL, self.overview.end_chosen)

    async def start(self) -> None:
        await self._tables.find_channels()
        await self._clock.outages.start()
        await self._repair_stale_messages()
        for loop in self._loops:
            loop.add_exception_type(Exception)  # log a fault and go on, rather than stop for good
            loop.start()

    def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()

    async def thread_changed(
        self, server_id: int, thread_id: int, *, locked: bool, archived: bool
    ) -> None:
        with suppress(StoreUnavailableError):
            await self._clock.outages.thread_changed(thread_id, locked=locked)
            if not (locked or archived):  # so its tables can be edited, perhaps for the first time
                await self._repair_stale_messages(server_id)

    async def messages_deleted(self, server_id: int, message_ids: Collection[int]) -> None:
        with suppress(StoreUnavailableError, ClosedError):
            for match_id in await self._tables.shown_in(server_id, message_ids):
                await self._tables.apply(match_id, events.MessageDeleted(message_ids))

    async def _repair_stale_messages(self, server_id: int | None = None) -> None:
        for match_id, message_id in (await self._clock.behind(server_id)).items():
            self._display.repair_soon(match_id, message_id)

    async def _after_erasure(self, stored: StoredMatch) -> None:
        try:
            await self._tables.get(stored.id)
        except ClosedError:
            await self._display.retire(stored, _ERASED)

    @tasks.loop(seconds=1)
    async def _tick(self) -> None:
        await self._clock.tick()

    @tasks.loop(seconds=30)
    async def _drop_expired(self) -> None:
        await self._display.views.drop_expiring()

    @tasks.loop(hours=1)
    async def _drop_old(self) -> None:
        with suppress(StoreUnavailableError):
            await self._tables.drop_finished(now() - _KEPT_AFTER_THE_END.total_seconds())
            await self._tables.find_channels()
