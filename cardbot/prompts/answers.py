"""Passing each answer, typed or pressed, to the cog that asked, and doing what that returns."""

from contextlib import AbstractContextManager, suppress
from datetime import timedelta
from functools import partial

import discord

from cardbot.chat.channels import REQUEST_ERRORS, Channels
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.commands.dispatcher import Dispatcher
from cardbot.commands.routing import ParsedMessage
from cardbot.errors import RefusalError
from cardbot.prompts.questions import (
    CLOSED,
    NO,
    YES,
    Answer,
    AskAgain,
    Clarity,
    Close,
    FreeText,
    YesOrNo,
    says_stop,
)
from cardbot.prompts.service import Prompts
from cardbot.storage.prompts import Prompt
from cardbot.wording import Text, lines, tr

_ACTING_SECONDS = 5
_LONGEST_ANSWER = 200
_QUIET = timedelta(minutes=10)
_MOST_READ_BACK = 1000  # more than one player and the bot can write in that time
_STOPPED = tr("All right. That question is closed.")


class Answers:
    def __init__(self, prompts: Prompts, dispatcher: Dispatcher, channels: Channels) -> None:
        self._prompts, self._registry, self._outbox = prompts, prompts.registry, prompts.outbox
        self._dispatcher, self._channels = dispatcher, channels

    def during_command(self, message: discord.Message, name: str) -> AbstractContextManager[object]:
        """Surround a typed command. What its player types meanwhile may answer what it asks."""
        self.moved_on(message.author.id, message.channel.id)
        self.used_command(message.channel.id, message.author.id, name, message.id)
        return self._outbox.tracking(message.channel.id, message.author.id, message.id)

    def used_command(self, channel_id: int, user_id: int, name: str, use_id: int) -> None:
        """Stop listening for an answer to an earlier use, whether or not this one asks anything."""
        command = name.split()[0]
        for outgoing in self._outbox.to(channel_id, user_id):
            if outgoing.typed_id:  # any other may be this slash command's own
                outgoing.later_commands.add(command)
        prompt = self._registry.last_asked(channel_id, user_id)
        question = self._registry.question_of(prompt) if prompt else None
        if prompt and question and question.command == command and prompt.message_id < use_id:
            self._registry.stop_listening(prompt)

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
                answered = await self._typed(message, reading._replace(text=text), prompt, is_next)
        if changed or answered:
            await registry.save()
        return answered

    def hint_for(self, message: discord.Message, reading: ParsedMessage) -> Text | None:
        """Say how to answer, if a message to the bot that meant nothing may have been a try."""
        prompt, _ = self._meant_for(message, reading)
        if not prompt or prompt.user_id != message.author.id or reading.after_prefix is not None:
            return None
        question = self._registry.question_of(prompt)
        if isinstance(question, YesOrNo) and not (question.hint and prompt.bot_can_edit):
            yes, no = question.labels
            return tr("Press **{yes}** or **{no}** under my question.", yes=yes, no=no)
        return question and question.hint

    async def give_hint(self, request: Request, hint: Text) -> None:
        other = tr("{help} lists what else I can do.", help=request.example("help"))
        await request.send(Reply(lines(hint, other)))

    def _meant_for(
        self, message: discord.Message, reading: ParsedMessage
    ) -> tuple[Prompt | None, str]:
        """Return the prompt that a message could answer, and the answer."""
        registry, channel_id, user_id = self._registry, message.channel.id, message.author.id
        if message.reference:
            return registry.get(message.reference.message_id or 0), reading.text
        # A challenge is known by its own words, for as long as it is open.
        for prompt in registry.newest_first(channel_id, user_id):
            question, text = registry.question_of(prompt), reading.after_prefix or reading.text
            if isinstance(question, YesOrNo) and not question.typed and prompt.bot_can_edit:
                answer = question.read(text, reading.phrases)
                is_theirs = answer and (answer.button == "withdraw") != (user_id == prompt.user_id)
                if answer and is_theirs and answer.clarity is Clarity.NAMED:
                    return prompt, text
        return registry.last_asked(channel_id, user_id), reading.text

    async def _typed(
        self, message: discord.Message, reading: ParsedMessage, prompt: Prompt, is_next: bool
    ) -> bool:
        text, phrases = reading.text, reading.phrases
        question, is_reply = self._registry.question_of(prompt), message.reference is not None
        if isinstance(question, YesOrNo):
            return await self._typed_yes_or_no(message, reading, prompt, question, is_next)
        is_fresh = is_reply or reading.addressed or is_next or now() < prompt.typed_until
        if question is None or prompt.user_id != message.author.id or not is_fresh:
            return False
        if says_stop(text, phrases):
            self._registry.remove(prompt.message_id)
            await self._dispatcher.serve(message, self._prompts.show, Reply(_STOPPED))
            return True
        if not question.is_answer(text, phrases):
            picked = question.pick_out(text, phrases) if is_next or is_reply else None
            if not (picked or is_reply):
                return False
            text = picked or text
        self._registry.remove(prompt.message_id)
        await self._dispatcher.serve(message, self._take_text, prompt, question, text)
        return True

    async def _typed_yes_or_no(
        self,
        message: discord.Message,
        reading: ParsedMessage,
        prompt: Prompt,
        question: YesOrNo,
        is_next: bool,
    ) -> bool:
        answer = question.read(reading.text, reading.phrases)
        button = answer and _as_given_by(message.author.id, answer.button, prompt, question)
        if not (answer and button):
            return False
        if question.destroys and button == "yes" and not message.reference:
            return await self._typed_yes_to_a_loss(message, answer, prompt, question, is_next)
        if message.reference:
            counts = True
        elif not prompt.bot_can_edit:  # so a typed answer brings no means to close it
            counts = False
        elif reading.addressed or (answer.clarity is Clarity.NAMED and not question.typed):
            counts = True
        elif answer.clarity is Clarity.LOOSE:
            counts = is_next and await self._is_straight_under(message, prompt)
        else:
            counts = is_next or now() < prompt.typed_until
        if counts:
            await self._dispatcher.serve(
                message, self._decide, prompt.message_id, button, answer.amount
            )
        return counts

    async def _typed_yes_to_a_loss(
        self,
        message: discord.Message,
        answer: Answer,
        prompt: Prompt,
        question: YesOrNo,
        is_next: bool,
    ) -> bool:
        is_loose = answer.clarity is Clarity.LOOSE
        if is_loose and not is_next:
            return False
        is_prompt = prompt.bot_can_edit and is_next and now() < prompt.typed_until
        if is_prompt and not is_loose and await self._is_for_nobody_else(message, prompt):
            await self._dispatcher.serve(message, self._decide, prompt.message_id, "yes")
        else:
            tip = tr("If you mean it, press **{yes}** under my question.", yes=question.labels[0])
            await self._dispatcher.serve(message, self._prompts.show, Reply(tip))
        return True

    # For these two Discord is asked, since it also knows what was said before the bot started.

    async def _is_straight_under(self, answer: discord.Message, prompt: Prompt) -> bool:
        channel = self._channels(prompt.channel_id, prompt.guild_id)
        if channel.permissions.read_message_history:
            with suppress(*REQUEST_ERRORS):
                above = [each.id async for each in channel.messages_before(answer.id, 1)]
                return above == [prompt.message_id]
        return False

    async def _is_for_nobody_else(self, answer: discord.Message, prompt: Prompt) -> bool:
        if prompt.guild_id is None:
            return True
        channel, count = self._channels(prompt.channel_id, prompt.guild_id), 0
        if not channel.permissions.read_message_history:
            return False
        try:
            async for each in channel.messages_before(answer.id, _MOST_READ_BACK):
                if count == 0 and each.id != prompt.message_id:
                    return False
                if answer.created_at - each.created_at > _QUIET:
                    return True
                if each.author != answer.author and not _is_from_a_bot(each):
                    return False
                count += 1
        except REQUEST_ERRORS:
            return False
        return 0 < count < _MOST_READ_BACK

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

    async def _decide(
        self, request: Request, message_id: int, answer: str, amount: str = ""
    ) -> None:
        async with self._registry.lock(message_id):
            prompt = self._registry.get(message_id)
            question = self._registry.question_of(prompt) if prompt else None
            if prompt is None or prompt.deadline <= now() or not isinstance(question, YesOrNo):
                return
            request.is_shared = prompt.is_shared
            # It must not expire, and say that nothing was done, while the answer is acted on.
            prompt.deadline = max(prompt.deadline, now() + _ACTING_SECONDS)
            if amount and question.repeat:
                step = await question.repeat.on_amount(request, prompt, amount)
            elif answer == "yes":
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
