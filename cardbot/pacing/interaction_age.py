"""How long ago Discord made an interaction, by Discord's own clock: the host's may be wrong."""

import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

import aiohttp
import discord


class InteractionAge:
    def __init__(self) -> None:
        self._date, self._seen_at = "", 0.0

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        trace.on_request_end.append(self._note_date)

    def of(self, interaction: discord.Interaction) -> float:
        """Return the most that its age in seconds can be, or 0 if there is no telling."""
        with suppress(ValueError):
            # The header is cut to whole seconds, so up to one is missing.
            dated = parsedate_to_datetime(self._date) - interaction.created_at
            return max(0, dated.total_seconds() + 1 + time.monotonic() - self._seen_at)
        return 0

    async def _note_date(self, _: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        if date := end.response.headers.get("Date"):
            self._date, self._seen_at = date, time.monotonic()
