"""The one way in for whatever a player does: flood limits, the queue, and the error boundary."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

import discord

from cardbot.chat.channel_requests import ChannelRequest
from cardbot.chat.interactions import InteractionRequest
from cardbot.chat.requests import ChatServices, Request
from cardbot.commands import boundary
from cardbot.commands.floods import Backlog, FloodLimit, Verdict
from cardbot.daily_counts import DailyCounts
from cardbot.errors import BusyError, RefusalError, TooLateError
from cardbot.wording import tr

log = logging.getLogger(__name__)

P = ParamSpec("P")

Origin = discord.Message | discord.RawReactionActionEvent | discord.Interaction

_DRAIN_SECONDS = 2
_SECONDS_BETWEEN_LOG_LINES = 60
_SLOW_DOWN = tr("That's a lot at once. Give me a few seconds; until then I'll stay quiet.")
_BUSY = tr("I'm too busy for that just now, so nothing has changed. Try again in a moment.")


class Dispatcher:
    def __init__(self, services: ChatServices, actions_per_minute: int) -> None:
        self.daily_counts = DailyCounts()
        self._services = services
        self._flood_limit = FloodLimit(actions_per_minute)
        self._backlog = Backlog()
        self._closed = False
        self._dropped = 0
        self._next_log_line: asyncio.TimerHandle | None = None

    async def serve(
        self,
        origin: Origin,
        action: Callable[Concatenate[Request, P], Awaitable[None]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        if isinstance(origin, discord.Interaction):
            request = InteractionRequest(self._services, origin, ahead=self._backlog.unpaced)
        else:
            request = ChannelRequest(self._services, origin)
        if self._services.pictures and (sender := _sender_of(origin)):
            self._services.names.saw(request.guild_id, sender)
        verdict = self._flood_limit.spend(request.user_id)
        # An interaction must be answered, or Discord shows that it failed.
        if not request.can_reply or (verdict is Verdict.IGNORE and not request.interaction):
            return
        # Interactions have their own rate limits, so a flood of typing does not shut them out.
        line = request.channel_id, request.interaction is None
        try:
            if self._closed or self._backlog.is_full(*line):
                raise BusyError
            with self._backlog.joined(*line):
                async with request:
                    await self._within_boundary(
                        request, verdict, lambda: action(request, *args, **kwargs)
                    )
        except TooLateError:
            self._count_drop()
        except BusyError:
            self._count_drop()
            if request.interaction:
                await boundary.report(request, RefusalError(_BUSY))

    async def asker_of(self, autocomplete: discord.Interaction) -> Request:
        """Say who wants suggestions, and where. That is no action, and gets no reply."""
        request = InteractionRequest(self._services, autocomplete)
        await request.load_languages()
        return request

    async def close(self) -> None:
        """Drop the requests that wait, and give those under way a moment to reply."""
        self._closed = True
        self._services.queues.stop()
        deadline = time.monotonic() + _DRAIN_SECONDS
        while not self._backlog.is_empty() and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        if self._next_log_line:
            self._next_log_line.cancel()
        self._log_drops()

    async def _within_boundary(
        self, request: Request, verdict: Verdict, action: Callable[[], Awaitable[None]]
    ) -> None:
        try:
            await request.load_languages()
            if verdict is not Verdict.ALLOW:
                raise RefusalError(_SLOW_DOWN)
            self.daily_counts.count_request(request.user_id)
            await action()
        except BusyError:
            raise
        except Exception as error:
            await boundary.report(request, error)

    def _count_drop(self) -> None:
        self._dropped += 1
        if not self._closed and self._next_log_line is None:
            self._log_drops()

    def _log_drops(self) -> None:
        """Log the first drop of a flood at once, and then a count each minute while it lasts."""
        dropped, self._dropped, self._next_log_line = self._dropped, 0, None
        if not dropped:
            return
        requests = "1 request" if dropped == 1 else f"{dropped:,} requests"
        log.warning("Dropped %s unplayed, having no chance to reply.", requests)
        if not self._closed:
            loop = asyncio.get_running_loop()
            self._next_log_line = loop.call_later(_SECONDS_BETWEEN_LOG_LINES, self._log_drops)


def _sender_of(origin: Origin) -> discord.User | discord.Member | None:
    if isinstance(origin, discord.RawReactionActionEvent):
        return origin.member
    return origin.user if isinstance(origin, discord.Interaction) else origin.author
