"""Passing each answer, typed or pressed, to the cog that asked, and doing what that returns."""

from functools import partial

import discord

from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.chat.traffic import Traffic
from cardbot.clock import now
from cardbot.commands.gate import Gate
from cardbot.commands.routing import Reading
from cardbot.errors import RefusalError
from cardbot.prompts.asking import Asking
from cardbot.prompts.closing import Closing
from cardbot.prompts.outgoing import Outbox
from cardbot.prompts.questions import CLOSED, NO, YES, AskAgain, Close, FreeText, YesOrNo, says_stop
from cardbot.prompts.registry import Registry
from cardbot.storage.prompts import Prompt

_ACTING_SECONDS = 5
_LONGEST_ANSWER = 200
_STOPPED = "All right. That question is closed."


class Answering:
    def __init__(
        self,
        gate: Gate,
        registry: Registry,
        outbox: Outbox,
        asking: Asking,
        closing: Closing,
        traffic: Traffic,
    ) -> None:
        self._gate, self._registry, self._outbox = gate, registry, outbox
        self._asking, self._closing, self._traffic = asking, closing, traffic

    async def hear(self, message: discord.Message, reading: Reading) -> bool:
        registry, channel_id, user_id = self._registry, message.channel.id, message.author.id
        expected = self._outbox.has_any_for(user_id) or registry.may_hear(channel_id, user_id)
        if not (expected or message.reference):  # most chat stops here, at little cost
            return False
        self._outbox.interrupt(user_id, except_in=channel_id)
        while on_the_way := self._outbox.to(channel_id, user_id):
            on_the_way[0].answered = True
            await on_the_way[0].settled.wait()
        prompt, text = self._meant_for(message, reading)
        is_next = prompt is not None and prompt.awaits_next
        changed = registry.moved_on(user_id, channel_id)
        answered = False
        if prompt:
            # The answer may lead to another question, which the next message may answer.
            with self._outbox.tracking(channel_id, user_id, message.id):
                answered = await self._typed(message, text, prompt, is_next)
        if changed or answered:
            await registry.save()
        return answered

    def _meant_for(self, message: discord.Message, reading: Reading) -> tuple[Prompt | None, str]:
        """Return the prompt that a message could answer, and the answer."""
        registry, channel_id, user_id = self._registry, message.channel.id, message.author.id
        text = reading.text
        if len(text) > _LONGEST_ANSWER:
            return None, text
        if message.reference:
            return registry.get(message.reference.message_id or 0), text
        for label in filter(None, (text, reading.after_prefix)):
            if prompt := registry.labelled(channel_id, user_id, label):
                return prompt, label
        for prompt in registry.listening_to(channel_id, user_id):
            # If another message came after the question, a "yes" may be meant for that message.
            if not registry.destroys(prompt) or self._traffic.comes_straight_after(
                channel_id, message.id, prompt.message_id
            ):
                return prompt, text
        return None, text

    def moved_on(self, user_id: int, typed_in: int | None) -> None:
        self._registry.moved_on(user_id, typed_in)
        self._outbox.interrupt(user_id)

    async def _typed(
        self, message: discord.Message, text: str, prompt: Prompt, is_next: bool
    ) -> bool:
        question, is_reply = self._registry.question_of(prompt), message.reference is not None
        if isinstance(question, YesOrNo):
            if answer := _as_given_by(message.author.id, question.read(text), prompt, question):
                await self._gate.serve(message, self._decide, prompt.message_id, answer)
            return answer is not None
        if question is None or prompt.user_id != message.author.id:
            return False
        if says_stop(text):
            self._registry.remove(prompt.message_id)
            await self._gate.serve(message, self._asking.show, Reply(_STOPPED))
            return True
        if not question.is_answer(text):
            picked = question.pick_out(text) if is_next or is_reply else None
            if not (picked or is_reply):
                return False
            text = picked or text
        self._registry.remove(prompt.message_id)
        await self._gate.serve(message, self._take_text, prompt, question, text)
        return True

    async def reacted(self, event: discord.RawReactionActionEvent) -> None:
        emoji = event.emoji.name.removesuffix("\ufe0f")
        if emoji in (YES, NO):
            prompt = await self._find(event.message_id, event.channel_id, event.user_id)
            question = self._registry.question_of(prompt) if prompt else None
            takes_reactions = isinstance(question, YesOrNo) and question.reactions
            if prompt and prompt.user_id == event.user_id and takes_reactions:
                await self._gate.serve(
                    event, self._decide, prompt.message_id, "yes" if emoji == YES else "no"
                )

    async def clicked(self, request: Request, answer: str) -> None:
        prompt = await self._find(request.message_id, request.channel_id, request.user_id)
        question = self._registry.question_of(prompt) if prompt else None
        if prompt is None or not isinstance(question, YesOrNo):
            raise RefusalError(CLOSED)
        given = _as_given_by(request.user_id, answer, prompt, question)
        if given is None and answer == "withdraw":
            raise RefusalError(f"Only {mention(prompt.asker_id)} can withdraw that.")
        if given is None:
            raise RefusalError(f"Only {mention(prompt.user_id)} can answer that.")
        await self._decide(request, prompt.message_id, given)

    async def _find(self, message_id: int, channel_id: int, user_id: int) -> Prompt | None:
        for outgoing in self._outbox.to(channel_id, user_id):
            if not self._registry.get(message_id):
                await outgoing.settled.wait()
        return self._registry.get(message_id)

    async def _take_text(
        self, request: Request, prompt: Prompt, question: FreeText, text: str
    ) -> None:
        await self._asking.show(request, question.on_answer(request, prompt.state, text))

    async def _decide(self, request: Request, message_id: int, answer: str) -> None:
        async with self._registry.lock(message_id):
            prompt = self._registry.get(message_id)
            question = self._registry.question_of(prompt) if prompt else None
            if prompt is None or prompt.deadline <= now() or not isinstance(question, YesOrNo):
                return
            # It must not expire, and say that nothing was done, while the answer is acted on.
            prompt.deadline = max(prompt.deadline, now() + _ACTING_SECONDS)
            if answer == "yes":
                step = await question.on_yes(request, prompt)
            else:
                text = question.no_text if answer == "no" else question.withdrawn_text
                step = Close(Reply(text(prompt)) if text else None)
            await self._follow(request, prompt, question, step)

    async def _follow(
        self, request: Request, prompt: Prompt, question: YesOrNo, step: AskAgain | Close
    ) -> None:
        if isinstance(step, AskAgain):
            await self._asking.ask_again(request, prompt, question, step)
            return
        reply = step.result or Reply(question.closed_text(prompt))
        close = partial(self._closing.close, request, prompt, reply, keep_picture=not step.result)
        if step.then is None:
            await close()
            if step.afterwards:
                await step.afterwards()
        elif request.interaction:  # a click can edit its message only as its first answer
            await close()
            await self._asking.show(request, step.then)
        else:
            self._registry.remove(prompt.message_id)
            try:
                await self._asking.show(request, step.then)
            finally:
                await close()


def _as_given_by(user_id: int, answer: str | None, prompt: Prompt, question: YesOrNo) -> str | None:
    """Return what an answer means from this person, or `None` if it is not theirs to give."""
    if user_id == prompt.user_id:
        return None if answer == "withdraw" else answer
    may_withdraw = user_id == prompt.asker_id and question.withdrawn_text is not None
    return "withdraw" if may_withdraw and answer in ("no", "withdraw") else None
