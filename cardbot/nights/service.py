"""The night service, as cogs and the client see it."""

from collections.abc import Collection
from contextlib import suppress
from random import Random

import discord

from cardbot.chat.requests import ChatServices, Request, may_list
from cardbot.chat.updater import Updater
from cardbot.clock import now
from cardbot.errors import StoreUnavailableError
from cardbot.matches.service import Matches
from cardbot.matches.timing.clock import Clock
from cardbot.nights import events, screens
from cardbot.nights.decide import OverError
from cardbot.nights.director import Director
from cardbot.nights.display import NightDisplay
from cardbot.nights.ledger import NightLedger
from cardbot.nights.taking import Requests
from cardbot.nights.threads import Threads
from cardbot.storage import schema
from cardbot.storage.deadlines import Due
from cardbot.storage.store import Store
from cardbot.wording import Text, counted
from cardcore.parsing.durations import DAY

_KEPT_AFTER_THE_END = 7 * DAY
_LISTED = 3


class Nights:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        matches: Matches,
        clock: Clock,
        updater: Updater,
        chat: ChatServices,
        rng: Random | None,
    ) -> None:
        self._ledger = ledger = NightLedger(store)
        self._client, self._games, self._clock = client, matches.games, clock
        threads = Threads(client, chat.channels)
        display = NightDisplay(ledger, matches.games, updater, chat)
        director = Director(ledger, matches, threads, updater, chat.channels)
        self.requests = Requests(ledger, display, director, threads, rng)
        clock.keep(schema.nights, self._time_up)
        ledger.listen(lambda night: clock.expect(night.due_at))

    async def listed(self, request: Request) -> list[Text]:
        """Return a line and a link for each open night that its readers can see, soonest first."""
        nights = [
            night
            for night in await self._ledger.in_server(request.server_id)
            if night.message_id and may_list(self._client, request, night.channel_id)
        ]
        nights.sort(key=lambda night: (night.starts_at or now(), night.message_id))
        rows = [screens.in_a_list(self._games[night.game], night) for night in nights[:_LISTED]]
        if (more := len(nights) - _LISTED) > 0:
            rows.append(counted(more, "There is one more night.", "There are {count} more nights."))
        return rows

    def forget(self, user_id: int) -> None:
        """Call this once a player has been erased. The clock finds the nights that that touched."""
        self._ledger.evict_where(lambda night: night.player(user_id) is not None)
        self._clock.look_now()

    async def start(self) -> None:
        await self._ledger.stir(self._clock.shards)

    async def thread_changed(self, server_id: int) -> None:
        with suppress(StoreUnavailableError):
            await self._ledger.stir(self._clock.shards, server_id)

    async def messages_deleted(self, server_id: int, message_ids: Collection[int]) -> None:
        with suppress(StoreUnavailableError, OverError):
            for night_id in await self._ledger.shown_in(server_id, message_ids):
                await self._ledger.apply(night_id, events.MessageDeleted(message_ids))

    async def drop_old(self) -> None:
        await self._ledger.drop_finished(now() - _KEPT_AFTER_THE_END)

    async def _time_up(self, due: Due) -> None:
        self._ledger.evict(due.id, unless_at=due.revision)
        await self._ledger.apply(due.id, events.TimeUp())
