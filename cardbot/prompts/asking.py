"""Showing a question, and opening its prompt."""

from dataclasses import replace

import discord

from cardbot.chat.channels import REQUEST_ERRORS, Channels
from cardbot.chat.controls import view_of
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.prompts.cleanup import remove_reactions
from cardbot.prompts.listening import TYPED_SECONDS
from cardbot.prompts.outgoing import Outbox
from cardbot.prompts.questions import (
    NO,
    YES,
    Ask,
    AskAgain,
    Question,
    YesOrNo,
    takes_typing,
    with_answers,
)
from cardbot.prompts.registry import Registry
from cardbot.storage.prompts import Prompt


class Asking:
    def __init__(
        self, registry: Registry, outbox: Outbox, channels: Channels, seconds: int
    ) -> None:
        self._registry, self._outbox, self._channels = registry, outbox, channels
        self._seconds = seconds

    async def show(self, request: Request, step: Ask | Reply) -> None:
        await (self._ask(request, step) if isinstance(step, Ask) else request.send(step))

    async def ask_again(
        self, request: Request, prompt: Prompt, question: Question, step: AskAgain
    ) -> None:
        registry = self._registry
        shown, prompt.state = prompt.state, step.state
        self._start_clock(request, prompt, question, step.reply)
        await registry.save()
        try:
            reply = with_answers(request, question, step.reply, reactions=prompt.reactions)
            await request.replace(prompt.message_id, reply)
        except REQUEST_ERRORS:
            prompt.state = shown
            registry.changed(prompt)
            raise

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
        if self._registry.question_of(prompt) is not question:
            raise LookupError(f"the question {question.kind!r} was never registered")

        def open_as(message_id: int) -> None:
            prompt.message_id = message_id
            self._start_clock(request, prompt, question, reply, interrupted=outgoing.interrupted)

        shown = with_answers(request, question, reply, reactions=reactions)
        typed_id = request.message_id if request.typed else None
        with self._outbox.tracking(request.channel_id, prompt.user_id, typed_id) as outgoing:
            outgoing.on_arrival = open_as
            outgoing.arrived_as(await request.send(replace(shown, nonce=outgoing.nonce)))
        await self._registry.save()
        if isinstance(question, YesOrNo) and reactions and self._registry.get(prompt.message_id):
            await self._add_reactions(prompt, question)

    def _start_clock(
        self,
        request: Request,
        prompt: Prompt,
        question: Question,
        reply: Reply,
        *,
        interrupted: bool = False,
    ) -> None:
        prompt.deadline = now() + self._seconds
        if takes_typing(request, question, reply):
            prompt.typed_until, prompt.awaits_next = now() + TYPED_SECONDS, not interrupted
        self._registry.put(prompt, None if prompt.bot_can_edit else request.interaction)

    async def _add_reactions(self, prompt: Prompt, question: YesOrNo) -> None:
        channel = self._channels(prompt.channel_id, prompt.guild_id)
        message = channel.message(prompt.message_id)
        try:
            for emoji in (YES, NO):
                await message.add_reaction(emoji)
                if not self._registry.get(prompt.message_id):  # closed by a quick player
                    await remove_reactions(channel, prompt)
                    return
        except discord.NotFound:
            self._registry.remove(prompt.message_id)
        except REQUEST_ERRORS:
            async with self._registry.lock(prompt.message_id):
                if self._registry.get(prompt.message_id):
                    await message.edit(view=view_of(question.buttons()))
                    await remove_reactions(channel, prompt)
                    prompt.reactions = False
                    self._registry.changed(prompt)
