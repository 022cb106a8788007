"""Passing each answer, typed or pressed, to the cog that asked, and doing what that returns."""

from contextlib import AbstractContextManager
from functools import partial

import discord

from cardbot.chat.channels import Channels
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.commands.dispatcher import Dispatcher
from cardbot.commands.routing import ParsedMessage
from cardbot.errors import RefusalError
from cardbot.prompts.questions import CLOSED, NO, YES, AskAgain, Close, FreeText, YesOrNo, says_stop
from cardbot.prompts.service import Prompts
from cardbot.storage.prompts import Prompt
from cardbot.wording import tr

_ACTING_SECONDS = 5
_LONGEST_ANSWER = 200
_QUIET_SECONDS = 600
_STOPPED = tr("All right. That question is closed.")


class Answers:
    def __init__(self, prompts: Prompts, dispatcher: Dispatcher, channels: Channels) -> None:
        self._prompts, self._registry, self._outbox = prompts, prompts.registry, prompts.outbox
        self._dispatcher, self._channels = dispatcher, channels

    def during_command(self, message: discord.Message) -> AbstractContextManager[object]:
        """Surround a typed command. What its player types meanwhile may answer what it asks."""
        self.moved_on(message.author.id, message.channel.id)
        return self._outbox.tracking(message.channel.id, message.author.id, message.id)

    def moved_on(self, user_id: int, typed_in: int | None = None) -> None:
        """Note that a player has pressed something, or used a command."""
        self._registry.moved_on(user_id, typed_in)
        self._outbox.interrupt(user_id)

    async def hear(self, message: discord.Message, reading: ParsedMessage) -> bool:
        """Take a message that is not a command, and return whether it was an answer."""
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
        if prompt and len(text) <= _LONGEST_ANSWER:
            # The answer may lead to another question, which the next message may answer.
            with self._outbox.tracking(channel_id, user_id, message.id):
                answered = await self._typed(message, text, prompt, is_next)
        if changed or answered:
            await registry.save()
        return answered

    def _meant_for(
        self, message: discord.Message, reading: ParsedMessage
    ) -> tuple[Prompt | None, str]:
        """Return the prompt that a message could answer, and the answer."""
        registry, channel_id, user_id = self._registry, message.channel.id, message.author.id
        if message.reference:
            return registry.get(message.reference.message_id or 0), reading.text
        # A challenge is known by its buttons' labels, for as long as it is open.
        for prompt in registry.newest_first(channel_id, user_id):
            question, label = registry.question_of(prompt), reading.after_prefix or reading.text
            if isinstance(question, YesOrNo) and not question.typed and prompt.bot_can_edit:
                answer = question.read_label(label)
                if answer and (answer == "withdraw") != (user_id == prompt.user_id):
                    return prompt, label
        return registry.last_asked(channel_id, user_id), reading.text

    async def _typed(
        self, message: discord.Message, text: str, prompt: Prompt, is_next: bool
    ) -> bool:
        question, is_reply = self._registry.question_of(prompt), message.reference is not None
        if isinstance(question, YesOrNo):
            return await self._typed_yes_or_no(message, text, prompt, question, is_next)
        is_fresh = is_reply or is_next or now() < prompt.typed_until
        if question is None or prompt.user_id != message.author.id or not is_fresh:
            return False
        if says_stop(text):
            self._registry.remove(prompt.message_id)
            await self._dispatcher.serve(message, self._prompts.show, Reply(_STOPPED))
            return True
        if not question.is_answer(text):
            picked = question.pick_out(text) if is_next or is_reply else None
            if not (picked or is_reply):
                return False
            text = picked or text
        self._registry.remove(prompt.message_id)
        await self._dispatcher.serve(message, self._take_text, prompt, question, text)
        return True

    async def _typed_yes_or_no(
        self, message: discord.Message, text: str, prompt: Prompt, question: YesOrNo, is_next: bool
    ) -> bool:
        answer = _as_given_by(message.author.id, question.read(text), prompt, question)
        if answer is None:
            return False
        in_time = now() < prompt.typed_until
        if message.reference:
            counts = True
        elif not prompt.bot_can_edit:  # so a typed answer brings no means to close it
            counts = False
        elif not question.typed:
            counts = question.read_label(text) is not None
        elif question.destroys and answer == "yes":
            counts = is_next and in_time and await self._is_for_nobody_else(message, prompt)
        else:
            counts = is_next or in_time
        if counts:
            await self._dispatcher.serve(message, self._decide, prompt.message_id, answer)
        elif question.destroys and answer == "yes":
            tip = tr("If you mean it, press **{yes}** under my question.", yes=question.labels[0])
            await self._dispatcher.serve(message, self._prompts.show, Reply(tip))
            return True
        return counts

    async def _is_for_nobody_else(self, answer: discord.Message, prompt: Prompt) -> bool:
        """Discord is asked, since it also knows what was said before the bot started."""
        if prompt.guild_id is None:
            return True
        channel = self._channels(prompt.channel_id, prompt.guild_id)
        recent = await channel.messages_before(answer.id, _QUIET_SECONDS)
        if not recent or recent[0].id != prompt.message_id:
            return False
        return all(each.author == answer.author or _is_from_a_bot(each) for each in recent)

    async def reacted(self, event: discord.RawReactionActionEvent) -> None:
        emoji = event.emoji.name.removesuffix("\ufe0f")
        if emoji in (YES, NO):
            prompt = await self._find(event.message_id, event.channel_id, event.user_id)
            question = self._registry.question_of(prompt) if prompt else None
            takes_reactions = isinstance(question, YesOrNo) and question.reactions
            if prompt and prompt.user_id == event.user_id and takes_reactions:
                await self._dispatcher.serve(
                    event, self._decide, prompt.message_id, "yes" if emoji == YES else "no"
                )

    async def clicked(self, request: Request, answer: str) -> None:
        prompt = await self._find(request.message_id, request.channel_id, request.user_id)
        question = self._registry.question_of(prompt) if prompt else None
        if prompt is None or not isinstance(question, YesOrNo):
            raise RefusalError(CLOSED)
        given = _as_given_by(request.user_id, answer, prompt, question)
        if given is None and answer == "withdraw":
            raise RefusalError(
                tr("Only {player} can withdraw that.", player=mention(prompt.asker_id))
            )
        if given is None:
            raise RefusalError(tr("Only {player} can answer that.", player=mention(prompt.user_id)))
        await self._decide(request, prompt.message_id, given)

    async def _find(self, message_id: int, channel_id: int, user_id: int) -> Prompt | None:
        for outgoing in self._outbox.to(channel_id, user_id):
            if not self._registry.get(message_id):
                await outgoing.settled.wait()
        return self._registry.get(message_id)

    async def _take_text(
        self, request: Request, prompt: Prompt, question: FreeText, text: str
    ) -> None:
        await self._prompts.show(request, question.on_answer(request, prompt.state, text))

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
            await self._prompts.ask_again(request, prompt, step)
            return
        reply = step.result or Reply(question.closed_text(prompt))
        close = partial(self._prompts.close, request, prompt, reply, keep_picture=not step.result)
        if step.then is None:
            await close()
            if step.afterwards:
                await step.afterwards()
        elif request.interaction:  # a click can edit its message only as its first answer
            await close()
            await self._prompts.show(request, step.then)
        else:
            self._registry.remove(prompt.message_id)
            try:
                await self._prompts.show(request, step.then)
            finally:
                await close()


def _is_from_a_bot(message: discord.Message) -> bool:
    """A webhook's message may be a person's, passed on by a bridge, unless it answers a command."""
    return message.author.bot and bool(message.interaction_metadata or not message.webhook_id)


def _as_given_by(user_id: int, answer: str | None, prompt: Prompt, question: YesOrNo) -> str | None:
    """Return what an answer means from this person, or `None` if it is not theirs to give."""
    if user_id == prompt.user_id:
        return None if answer == "withdraw" else answer
    may_withdraw = user_id == prompt.asker_id and question.withdrawn_text is not None
    return "withdraw" if may_withdraw and answer in ("no", "withdraw") else None
