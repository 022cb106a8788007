"""Ending a prompt: by an answer, by time, or because its player has asked to be forgotten."""

import logging

import discord

from cardbot.chat.channels import REQUEST_ERRORS, Channels
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.prompts.cleanup import Cleanup, StaleMessage, remove_reactions
from cardbot.prompts.questions import YesOrNo
from cardbot.prompts.registry import Registry
from cardbot.storage.prompts import Prompt

log = logging.getLogger(__name__)


class Closing:
    def __init__(self, registry: Registry, cleanup: Cleanup, channels: Channels) -> None:
        self._registry, self._cleanup, self._channels = registry, cleanup, channels

    async def close(
        self, request: Request, prompt: Prompt, reply: Reply, *, keep_picture: bool
    ) -> None:
        self._registry.remove(prompt.message_id)
        try:
            await request.replace(prompt.message_id, reply, keep_picture=keep_picture)
            await remove_reactions(self._channels(prompt.channel_id, prompt.guild_id), prompt)
        except REQUEST_ERRORS as error:
            # A click's 404 means that it was answered too late, not that the message has gone.
            if request.interaction or not isinstance(error, discord.NotFound | discord.Forbidden):
                self._cleanup.add(StaleMessage(prompt, reply.text))
        finally:
            await self._registry.save()

    def expire(self) -> None:
        for prompt in self._registry.take_expired():
            self.end(prompt)

    def end(self, prompt: Prompt) -> None:
        """Close a prompt that nobody has answered. Its message is seen to later."""
        question = self._registry.question_of(prompt)
        interaction = self._registry.remove(prompt.message_id)
        if isinstance(question, YesOrNo):
            try:
                self._cleanup.add(StaleMessage(prompt, question.closed_text(prompt), interaction))
            except Exception:  # one cog's mistake must not keep other prompts open
                log.exception("Could not word a closed %s prompt.", prompt.kind)
