"""Taking the question off a closed prompt's message, slowly enough not to hold up commands."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import discord

from cardbot.chat.channels import REQUEST_ERRORS, Channel, Channels
from cardbot.clock import now
from cardbot.pacing.pacer import Pacer, Priority
from cardbot.prompts.questions import NO, YES
from cardbot.storage.prompts import Prompt
from cardbot.wording import Text

log = logging.getLogger(__name__)

# At three requests each, this is 15 of the 50 requests a second that Discord allows a bot.
_PER_SECOND = 5
_MAX_WAITING = 5000
# Discord rations edits to messages over an hour old.
_TOO_LATE_SECONDS = 3600


class StaleMessage(NamedTuple):
    prompt: Prompt
    text: Callable[[], Text]
    """Called only at its turn, since a thousand may close together."""
    interaction: discord.Interaction | None = None


class Cleanup:
    def __init__(self, channels: Channels, pacer: Pacer, is_ready: Callable[[], bool]) -> None:
        self._channels, self._pacer, self._is_ready = channels, pacer, is_ready
        self._waiting: dict[int, deque[StaleMessage]] = {}  # by channel, the next to go first
        self._count = 0
        self._working: dict[int, asyncio.Task[None]] = {}

    def add(self, stale: StaleMessage) -> None:
        """Queue a message. One that is dropped shows a question that simply does nothing."""
        if self._count < _MAX_WAITING and (stale.interaction or _is_recent(stale.prompt)):
            self._waiting.setdefault(stale.prompt.channel_id, deque()).append(stale)
            self._count += 1

    def start_some(self) -> None:
        """Start a second's edits. A channel skips every other second, to spare its rate limit."""
        if not self._is_ready():  # the bot learns its permissions only once it is connected
            return
        resting = set(self._working)
        self._working = {key: task for key, task in self._working.items() if not task.done()}
        ready = [channel_id for channel_id in self._waiting if channel_id not in resting]
        for channel_id in ready[: _PER_SECOND - len(self._working)]:
            messages = self._waiting.pop(channel_id)
            self._working[channel_id] = asyncio.create_task(self._tidy(messages.popleft()))
            self._count -= 1
            if messages:
                self._waiting[channel_id] = messages

    def stop(self) -> None:
        for task in self._working.values():
            task.cancel()

    async def _tidy(self, stale: StaleMessage) -> None:
        prompt, interaction = stale.prompt, stale.interaction
        channel = channel_of(self._channels, prompt)
        try:
            text = (await channel.language()).word(stale.text())
            if interaction and not interaction.is_expired():
                # The question may have been a follow-up, not the first response, so give its ID.
                await interaction.followup.edit_message(prompt.message_id, content=text, view=None)
            elif prompt.bot_can_edit and channel.takes_edits and _is_recent(prompt):
                async with self._pacer.reserved(Priority.TIDYING):
                    await channel.message(prompt.message_id).edit(content=text, view=None)
                    await remove_reactions(channel, prompt)
        except discord.NotFound:
            pass
        except REQUEST_ERRORS as error:
            log.warning("Could not tidy a prompt in channel %d: %s", prompt.channel_id, error)
        except Exception:  # a cog's mistake, which nothing else would report
            log.exception("Could not tidy a closed %s prompt.", prompt.kind)


def channel_of(channels: Channels, prompt: Prompt) -> Channel:
    """Return its channel, which words messages in the language that it was asked in."""
    channel = channels(prompt.channel_id, prompt.guild_id)
    if prompt.is_shared:
        return channel
    is_ephemeral = not prompt.bot_can_edit and channel.permissions.send_messages
    return channel.read_by(prompt.user_id, private=is_ephemeral)


def _is_recent(prompt: Prompt) -> bool:
    posted = discord.utils.snowflake_time(prompt.message_id).timestamp()
    return now() < posted + _TOO_LATE_SECONDS


async def remove_reactions(channel: Channel, prompt: Prompt) -> None:
    if prompt.reactions:
        for emoji in (YES, NO):
            # Discord says "unknown" of a reaction that the bot had not yet added.
            with suppress(discord.NotFound):
                await channel.remove_own_reaction(prompt.message_id, emoji)
