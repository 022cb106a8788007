"""The one way in for whatever a player does: flood limits, and the error boundary."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

import discord

from cardbot.chat import boundary
from cardbot.chat.floods import Allowances, Backlog, Verdict
from cardbot.chat.interactions import InteractionRequest
from cardbot.chat.requests import ChannelRequest, Request, Surroundings
from cardbot.errors import RefusalError

P = ParamSpec("P")

Origin = discord.Message | discord.RawReactionActionEvent | discord.Interaction

_DRAIN_SECONDS = 2
_SLOW_DOWN = "That's a lot at once. Give me a few seconds; until then I'll stay quiet."


class Gate:
    def __init__(self, surroundings: Surroundings, actions_per_minute: int) -> None:
        self._surroundings = surroundings
        self._allowances = Allowances(actions_per_minute)
        self._backlog = Backlog()
        self._closed = False

    async def serve(
        self,
        origin: Origin,
        action: Callable[Concatenate[Request, P], Awaitable[None]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        if isinstance(origin, discord.Interaction):
            request = InteractionRequest(self._surroundings, origin)
        else:
            request = ChannelRequest(self._surroundings, origin)
        # Interactions have their own rate limits, so a flood of typing does not shut them out.
        queue = request.channel_id, request.interaction is None
        if self._closed or self._backlog.is_full(queue):
            return
        verdict = self._allowances.spend(request.user_id)
        if verdict is Verdict.IGNORE or not request.can_reply:
            return
        with self._backlog.joined(queue):
            try:
                if verdict is Verdict.WARN:
                    raise RefusalError(_SLOW_DOWN)
                await action(request, *args, **kwargs)
            except Exception as error:
                await boundary.report(request, error)

    async def close(self) -> None:
        """Take no new requests, and give those under way a moment to reply."""
        self._closed = True
        deadline = time.monotonic() + _DRAIN_SECONDS
        while not self._backlog.is_empty() and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
