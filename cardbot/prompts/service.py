"""A prompt's life, from showing its question to closing it. This is what cogs use."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import discord
from discord.ext import tasks

from cardbot.chat.channels import REQUEST_ERRORS, Channels
from cardbot.chat.controls import view_of
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.config.sharding import Shards
from cardbot.errors import RefusalError
from cardbot.prompts.cleanup import Cleanup, StaleMessage, channel_of, remove_reactions
from cardbot.prompts.outgoing import Outbox
from cardbot.prompts.questions import (
    CLOSED,
    NO,
    YES,
    Ask,
    AskAgain,
    Question,
    YesOrNo,
    with_answers,
)
from cardbot.prompts.registry import Registry
from cardbot.storage.prompts import GoneError, Prompt
from cardbot.storage.store import Store

_TYPED_SECONDS = 120

T = TypeVar("T")


class Prompts:
    def __init__(self, store: Store, channels: Channels, cleanup: Cleanup, seconds: int) -> None:
        self.registry, self.outbox = Registry(store), Outbox()
        self._channels, self._cleanup, self._seconds = channels, cleanup, seconds

    async def start(self, shards: Shards) -> None:
        """Call this once every question has been registered."""
        await self.registry.load(shards)
        for loop in (self._sweep, self._save):
            loop.add_exception_type(Exception)  # log a fault and go on, rather than stop for good
            loop.start()

    async def stop(self) -> None:
        self._sweep.cancel()
        self._cleanup.stop()
        await self.registry.save()
        self._save.cancel()

    def register(self, *questions: Question) -> None:
        for question in questions:
            self.registry.register(question)

    async def show(self, request: Request, step: Ask | Reply) -> None:
        """Send a new message, which may be a question."""
        await (self._ask(request, step) if isinstance(step, Ask) else request.send(step))

    async def ask_again(self, request: Request, prompt: Prompt, step: AskAgain) -> None:
        question = self.registry.question_of(prompt)
        assert question
        shown, prompt.state = prompt.state, step.state
        self._start_clock(request, prompt)
        await self.registry.save()
        try:
            reply = with_answers(request, question, step.reply, reactions=prompt.reactions)
            await request.replace(prompt.message_id, reply)
        except REQUEST_ERRORS:
            prompt.state = shown
            self.registry.changed(prompt)
            raise

    async def settle(self, prompt: Prompt, work: Callable[..., T], *args: Any) -> T:
        """Like `Store.write`, closing `prompt` in the same transaction. Then return a `Close`."""
        try:
            return await self.registry.settle(prompt, work, *args)
        except GoneError:
            self._end(prompt)
            raise RefusalError(CLOSED) from None

    async def close(
        self, request: Request, prompt: Prompt, reply: Reply, *, keep_picture: bool
    ) -> None:
        """Close a prompt that has been answered, and put `reply` in its place."""
        self.registry.remove(prompt.message_id)
        try:
            await request.replace(prompt.message_id, reply, keep_picture=keep_picture)
            await remove_reactions(self._channels(prompt.channel_id, prompt.guild_id), prompt)
        except REQUEST_ERRORS as error:
            # A click's 404 means that it was answered too late, not that the message has gone.
            if request.interaction or not isinstance(error, discord.NotFound | discord.Forbidden):
                self._cleanup.add(StaleMessage(prompt, lambda: reply.text))
        finally:
            await self.registry.save()

    async def end_all_of(self, user_id: int) -> None:
        """Close every prompt that a player is part of."""
        for prompt in self.registry.involving(user_id):
            self._end(prompt)
        await self.registry.save()

    async def _ask(self, request: Request, step: Ask) -> None:
        question, reply = step.question, step.reply
        reactions = isinstance(question, YesOrNo) and question.reactions and request.can_react
        prompt = Prompt(
            message_id=0,
            channel_id=request.channel_id,
            guild_id=request.guild_id,
            user_id=step.user_id or request.user_id,
            asker_id=request.user_id,
            kind=question.kind,
            state=step.state,
            deadline=0,
            typed_until=0,
            reactions=reactions,
            bot_can_edit=request.can_post and not request.sends_privately(reply),
        )
        if self.registry.question_of(prompt) is not question:
            raise LookupError(f"the question {question.kind!r} was never registered")

        request.is_shared = prompt.is_shared

        def open_as(message_id: int) -> None:
            prompt.message_id = message_id
            self._start_clock(request, prompt, interrupted=outgoing.interrupted)
            if question.command in outgoing.later_commands:
                self.registry.stop_listening(prompt)

        shown = with_answers(request, question, reply, reactions=reactions)
        typed_id = request.message_id if request.typed else None
        with self.outbox.tracking(request.channel_id, prompt.user_id, typed_id) as outgoing:
            outgoing.on_arrival = open_as
            outgoing.arrived_as(await request.send(replace(shown, nonce=outgoing.nonce)))
        await self.registry.save()
        if isinstance(question, YesOrNo) and reactions and self.registry.get(prompt.message_id):
            await self._add_reactions(prompt, question)

    def _start_clock(self, request: Request, prompt: Prompt, *, interrupted: bool = False) -> None:
        prompt.deadline, prompt.typed_until = now() + self._seconds, now() + _TYPED_SECONDS
        prompt.awaits_next = not interrupted
        self.registry.put(prompt, None if prompt.bot_can_edit else request.interaction)

    async def _add_reactions(self, prompt: Prompt, question: YesOrNo) -> None:
        channel = channel_of(self._channels, prompt)
        message = channel.message(prompt.message_id)
        try:
            for emoji in (YES, NO):
                await message.add_reaction(emoji)
                if not self.registry.get(prompt.message_id):  # closed by a quick player
                    await remove_reactions(channel, prompt)
                    return
        except discord.NotFound:
            self.registry.remove(prompt.message_id)
        except REQUEST_ERRORS:
            async with self.registry.lock(prompt.message_id):
                if self.registry.get(prompt.message_id):
                    await message.edit(view=view_of(question.buttons(), await channel.language()))
                    await remove_reactions(channel, prompt)
                    prompt.reactions = False
                    self.registry.changed(prompt)

    def _end(self, prompt: Prompt) -> None:
        """Close a prompt that nobody has answered. Its message is seen to later."""
        question = self.registry.question_of(prompt)
        interaction = self.registry.remove(prompt.message_id)
        if isinstance(question, YesOrNo):
            text = partial(question.closed_text, prompt)
            self._cleanup.add(StaleMessage(prompt, text, interaction))

    @tasks.loop(seconds=1)
    async def _sweep(self) -> None:
        for prompt in self.registry.take_expired():
            self._end(prompt)
        self._cleanup.start_some()

    # Apart from `_sweep`, so that a slow database does not delay closing.
    @tasks.loop(seconds=1)
    async def _save(self) -> None:
        await self.registry.save(retry=True)
