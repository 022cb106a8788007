"""Passing each answer, typed or pressed, to the cog that asked, and doing what that returns."""

from contextlib import suppress

import discord

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.chat.gate import Gate
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.errors import RefusalError
from cardbot.prompts.asking import Asking
from cardbot.prompts.closing import Closing
from cardbot.prompts.outgoing import Outbox
from cardbot.prompts.questions import NO, YES, AskAgain, Close, FreeText, YesOrNo, read_yes_or_no
from cardbot.prompts.registry import Registry
from cardbot.storage.prompts import Prompt

_ACTING_SECONDS = 5


class Answering:
    def __init__(
        self, gate: Gate, registry: Registry, outbox: Outbox, asking: Asking, closing: Closing
    ) -> None:
        self._gate, self._registry, self._outbox = gate, registry, outbox
        self._asking, self._closing = asking, closing

    async def hear(self, message: discord.Message, text: str) -> None:
        key = message.channel.id, message.author.id
        while on_the_way := self._outbox.to(*key):
            on_the_way[0].answered = True
            await on_the_way[0].settled.wait()
        if prompt := self._registry.stop_listening(*key):
            question = self._registry.question_of(prompt)
            if isinstance(question, FreeText):
                self._registry.remove(prompt.message_id)
                if question.is_answer(text):
                    await self._gate.serve(message, self._take_text, prompt, question, text)
            elif (yes := read_yes_or_no(text)) is not None:
                await self._gate.serve(message, self._decide, prompt.message_id, yes)
            await self._registry.save()

    def interrupt(self, message: discord.Message) -> None:
        key = message.channel.id, message.author.id
        self._registry.stop_listening(*key)
        for outgoing in self._outbox.to(*key):
            outgoing.interrupted = not outgoing.answered

    async def reacted(self, event: discord.RawReactionActionEvent) -> None:
        emoji = event.emoji.name.removesuffix("\ufe0f")
        if emoji in (YES, NO):
            prompt = await self._find(event.message_id, event.channel_id, event.user_id)
            question = self._registry.question_of(prompt) if prompt else None
            takes_reactions = isinstance(question, YesOrNo) and question.reactions
            if prompt and prompt.user_id == event.user_id and takes_reactions:
                await self._gate.serve(event, self._decide, prompt.message_id, emoji == YES)

    async def clicked(self, request: Request, answer: str) -> None:
        assert request.interaction
        prompt = await self._find(request.message_id, request.channel_id, request.user_id)
        if prompt is None or self._registry.question_of(prompt) is None:
            raise RefusalError("That question has closed. Use the command again.")
        if prompt.user_id != request.user_id:
            raise RefusalError(f"Only {mention(prompt.user_id)} can answer that.")
        await self._decide(request, prompt.message_id, answer == "yes")
        if not request.interaction.response.is_done():  # the second half of a double click
            with suppress(*REQUEST_ERRORS):
                await request.interaction.response.defer()

    async def _find(self, message_id: int, channel_id: int, user_id: int) -> Prompt | None:
        for outgoing in self._outbox.to(channel_id, user_id):
            if not self._registry.get(message_id):
                await outgoing.settled.wait()
        return self._registry.get(message_id)

    async def _take_text(
        self, request: Request, prompt: Prompt, question: FreeText, text: str
    ) -> None:
        await self._asking.show(request, question.on_answer(request, prompt.state, text))

    async def _decide(self, request: Request, message_id: int, yes: bool) -> None:
        async with self._registry.lock(message_id):
            prompt = self._registry.get(message_id)
            question = self._registry.question_of(prompt) if prompt else None
            if prompt is None or prompt.deadline <= now() or not isinstance(question, YesOrNo):
                return
            # It must not expire, and say that nothing was done, while the answer is acted on.
            prompt.deadline = max(prompt.deadline, now() + _ACTING_SECONDS)
            if yes:
                step = await question.on_yes(request, prompt)
            else:
                step = Close(Reply(question.no_text(prompt)) if question.no_text else None)
            await self._follow(request, prompt, question, step)

    async def _follow(
        self, request: Request, prompt: Prompt, question: YesOrNo, step: AskAgain | Close
    ) -> None:
        if isinstance(step, AskAgain):
            await self._asking.ask_again(request, prompt, question, step)
            return
        if step.then:
            await self._asking.show(request, step.then)
        reply = step.result or Reply(question.closed_text(prompt))
        await self._closing.close(request, prompt, reply, keep_picture=step.result is None)
