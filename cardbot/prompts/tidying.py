"""Taking the question off a closed prompt's message, slowly enough not to hold up commands."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import discord

from cardbot.permissions import permissions_in
from cardbot.prompts.ledger import now
from cardbot.prompts.questions import NO, YES
from cardbot.storage.prompts import Prompt
from cardbot.turns import REQUEST_ERRORS

if TYPE_CHECKING:
    from cardbot.client import Cardbot

log = logging.getLogger(__name__)

# At three requests each, this is 15 of the 50 requests a second that Discord allows a bot.
_PER_SECOND = 5
_MAX_WAITING = 5000
# Discord rations edits to messages over an hour old.
_TOO_LATE_SECONDS = 3600


class Chore(NamedTuple):
    prompt: Prompt
    text: str
    interaction: discord.Interaction | None = None


class Tidier:
    def __init__(self, bot: "Cardbot") -> None:
        self._bot = bot
        self._waiting: dict[int, deque[Chore]] = {}  # by channel, in the order of their turns
        self._count = 0
        self._working: dict[int, asyncio.Task[None]] = {}

    def add(self, chore: Chore) -> None:
        """Queue a chore. One that is dropped leaves a question that simply does nothing."""
        if self._count < _MAX_WAITING and now() < chore.prompt.deadline + _TOO_LATE_SECONDS:
            self._waiting.setdefault(chore.prompt.channel_id, deque()).append(chore)
            self._count += 1

    def start_some(self) -> None:
        """Start a second's worth. A channel rests every other second, so it keeps some edits."""
        resting = set(self._working)
        self._working = {key: task for key, task in self._working.items() if not task.done()}
        ready = [channel_id for channel_id in self._waiting if channel_id not in resting]
        for channel_id in ready[: _PER_SECOND - len(self._working)]:
            chores = self._waiting.pop(channel_id)
            self._working[channel_id] = asyncio.create_task(self._tidy(chores.popleft()))
            self._count -= 1
            if chores:
                self._waiting[channel_id] = chores

    def stop(self) -> None:
        for task in self._working.values():
            task.cancel()

    async def remove_reactions(self, prompt: Prompt) -> None:
        if prompt.reactions:
            message = self._bot.message(prompt.channel_id, prompt.message_id)
            for emoji in (YES, NO):
                # Discord says "unknown" of a reaction that the bot had not yet added.
                with suppress(discord.NotFound):
                    await message.remove_reaction(emoji, self._bot.me)

    async def _tidy(self, chore: Chore) -> None:
        prompt, text, interaction = chore
        allowed = permissions_in(self._bot, prompt.guild_id, prompt.channel_id)
        try:
            if interaction and not interaction.is_expired():
                await interaction.edit_original_response(content=text, view=None)
            elif prompt.in_reach and allowed.view_channel:
                message = self._bot.message(prompt.channel_id, prompt.message_id)
                await message.edit(content=text, view=None)
                await self.remove_reactions(prompt)
        except discord.NotFound:
            pass
        except REQUEST_ERRORS as error:
            log.warning("Could not tidy a prompt in channel %d: %s", prompt.channel_id, error)
