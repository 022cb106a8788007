"""Asking questions, and passing each answer to the cog that asked."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import discord

from cardbot.controls import view_of
from cardbot.errors import RefusalError
from cardbot.prompts.ledger import Ledger, now
from cardbot.prompts.questions import (
    NO,
    YES,
    FreeText,
    Question,
    YesOrNo,
    dressed,
    read_yes_or_no,
    takes_typing,
)
from cardbot.prompts.sending import Outgoing, Sending
from cardbot.prompts.tidying import Chore, Tidier
from cardbot.replies import Reply, mention
from cardbot.storage.prompts import Prompt, State
from cardbot.turns import REQUEST_ERRORS, Turn

if TYPE_CHECKING:
    from cardbot.client import Cardbot

_TYPED_SECONDS = 120
_ACTING_SECONDS = 5


class Desk:
    def __init__(self, bot: "Cardbot") -> None:
        self._bot = bot
        self.ledger = Ledger(bot.store)
        self.tidier = Tidier(bot)
        self._questions: dict[str, Question] = {}
        self.sending = Sending()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # The only way to edit an ephemeral message or one in a user install. Never stored.
        self._interactions: dict[int, discord.Interaction] = {}
        bot.controls["answer"] = self._clicked

    def register(self, *questions: Question) -> None:
        self._questions.update((question.kind, question) for question in questions)

    # Asking

    async def ask(
        self, turn: Turn, question: Question, reply: Reply, state: State, user_id: int | None = None
    ) -> None:
        """Send `reply` as a new prompt, for `user_id` or else the player to answer."""
        user_id = user_id or turn.user_id
        reactions = isinstance(question, YesOrNo) and question.reactions and turn.can_react
        shown = dressed(turn, question, reply, reactions=reactions)
        prompt = Prompt(
            message_id=0,
            channel_id=turn.channel_id,
            guild_id=turn.guild_id,
            user_id=user_id,
            asker_id=turn.user_id,
            kind=question.kind,
            state=state,
            deadline=0,
            typed_until=0,
            reactions=reactions,
            in_reach=turn.bot_is_here and not turn.sends_privately(reply),
        )

        def open_as(message_id: int) -> None:
            prompt.message_id = message_id
            listen = takes_typing(turn, question, reply) and not outgoing.interrupted
            self._start_clock(turn, prompt, listen=listen)

        outgoing = Outgoing(user_id, open_as)
        with self.sending.tracking(turn.channel_id, outgoing):
            outgoing.arrived_as(await turn.send(replace(shown, nonce=outgoing.nonce)))
        await self.ledger.save()
        if reactions and self.ledger.get(prompt.message_id):
            await self._add_reactions(prompt)

    async def ask_again(self, turn: Turn, prompt: Prompt, reply: Reply, state: State) -> None:
        """Put `reply` in the prompt's place, and wait for another answer."""
        question = self._questions[prompt.kind]
        shown, prompt.state = prompt.state, state
        # Another of this player's prompts may be waiting for their next message; leave it so.
        taken = not prompt.typed_until and self.ledger.is_listening(turn.channel_id, turn.user_id)
        self._start_clock(turn, prompt, listen=takes_typing(turn, question, reply) and not taken)
        await self.ledger.save()
        try:
            await turn.replace(
                prompt.message_id, dressed(turn, question, reply, reactions=prompt.reactions)
            )
        except REQUEST_ERRORS:
            prompt.state = shown
            self.ledger.changed(prompt)
            raise

    def _start_clock(self, turn: Turn, prompt: Prompt, *, listen: bool) -> None:
        seconds = self._bot.settings.prompt_seconds
        typing_ends = now() + min(seconds, _TYPED_SECONDS)
        question = self._questions[prompt.kind]
        if listen:
            prompt.typed_until = typing_ends
        prompt.deadline = typing_ends if isinstance(question, FreeText) else now() + seconds
        if turn.interaction and not prompt.in_reach:
            self._interactions[prompt.message_id] = turn.interaction
        self.ledger.put(prompt)

    async def _add_reactions(self, prompt: Prompt) -> None:
        message = self._bot.message(prompt.channel_id, prompt.message_id)
        try:
            for emoji in (YES, NO):
                await message.add_reaction(emoji)
                if not self.ledger.get(prompt.message_id):  # closed by a quick player
                    await self.tidier.remove_reactions(prompt)
                    return
        except discord.NotFound:
            self.drop(prompt.message_id)
        except REQUEST_ERRORS:
            await self._offer_buttons(prompt)

    async def _offer_buttons(self, prompt: Prompt) -> None:
        async with self._lock(prompt.message_id):
            if self.ledger.get(prompt.message_id):
                message = self._bot.message(prompt.channel_id, prompt.message_id)
                await message.edit(view=view_of(self._yes_or_no(prompt).buttons()))
                await self.tidier.remove_reactions(prompt)
                prompt.reactions = False
                self.ledger.changed(prompt)

    # Closing

    async def close(self, turn: Turn, prompt: Prompt, result: Reply | None = None) -> None:
        """End a yes-or-no prompt, leaving `result` or the question's closed text in its place."""
        self.drop(prompt.message_id)
        reply = result or Reply(self._yes_or_no(prompt).closed_text(prompt))
        try:
            await turn.replace(prompt.message_id, reply, keep_picture=result is None)
            await self.tidier.remove_reactions(prompt)
        except REQUEST_ERRORS as error:
            # A click's 404 means that it was answered too late, not that the message has gone.
            if turn.interaction or not isinstance(error, discord.NotFound | discord.Forbidden):
                self.tidier.add(Chore(prompt, reply.text))
        finally:
            await self.ledger.save()

    def drop(self, message_id: int) -> None:
        """Forget a prompt, if there is one, without touching its message."""
        self.ledger.remove(message_id)
        self._interactions.pop(message_id, None)

    def expire(self) -> None:
        for prompt in self.ledger.take_expired():
            self._end(prompt)

    def end_all_of(self, user_id: int) -> None:
        for prompt in self.ledger.involving(user_id):
            self._end(prompt)

    def _end(self, prompt: Prompt) -> None:
        question = self._questions[prompt.kind]
        if isinstance(question, YesOrNo):
            interaction = self._interactions.get(prompt.message_id)
            self.tidier.add(Chore(prompt, question.closed_text(prompt), interaction))
        self.drop(prompt.message_id)

    # Answering

    def awaits(self, channel_id: int, user_id: int) -> bool:
        key = channel_id, user_id
        return self.ledger.is_listening(*key) or bool(self.sending.to(*key))

    async def hear(self, message: discord.Message, text: str) -> None:
        """Take a message that is not a command: it is the awaited answer, or ends the wait."""
        key = message.channel.id, message.author.id
        while on_the_way := self.sending.to(*key):
            on_the_way[0].answered = True
            await on_the_way[0].settled.wait()
        if prompt := self.ledger.stop_listening(*key):
            question = self._questions[prompt.kind]
            if isinstance(question, FreeText):
                self.drop(prompt.message_id)
                if question.is_answer(text):
                    await self._bot.serve(message, question.on_answer, prompt.state, text)
            elif (yes := read_yes_or_no(text)) is not None:
                await self._bot.serve(message, self._decide, prompt.message_id, yes)
            await self.ledger.save()

    def interrupt(self, message: discord.Message) -> None:
        """Take a command: the player has moved on, so no earlier question gets a typed answer."""
        key = message.channel.id, message.author.id
        self.ledger.stop_listening(*key)
        for sending in self.sending.to(*key):
            sending.interrupted = not sending.answered

    async def reacted(self, event: discord.RawReactionActionEvent) -> None:
        emoji = event.emoji.name.removesuffix("\ufe0f")
        if emoji in (YES, NO):
            prompt = await self._find(event.message_id, event.channel_id, event.user_id)
            if prompt and prompt.user_id == event.user_id and self._takes_reactions(prompt):
                await self._bot.serve(event, self._decide, prompt.message_id, emoji == YES)

    def _takes_reactions(self, prompt: Prompt) -> bool:
        question = self._questions[prompt.kind]
        return isinstance(question, YesOrNo) and question.reactions

    async def _clicked(self, turn: Turn, answer: str) -> None:
        assert turn.interaction
        message_id = turn.message_id
        prompt = await self._find(message_id, turn.channel_id, turn.user_id)
        if prompt is None:
            raise RefusalError("That question has closed. Use the command again.")
        if prompt.user_id != turn.user_id:
            raise RefusalError(f"Only {mention(prompt.user_id)} can answer that.")
        await self._decide(turn, message_id, answer == "yes")
        if not turn.interaction.response.is_done():  # the second half of a double click
            with suppress(*REQUEST_ERRORS):
                await turn.interaction.response.defer()

    async def _find(self, message_id: int, channel_id: int, user_id: int) -> Prompt | None:
        for sending in self.sending.to(channel_id, user_id):
            if not self.ledger.get(message_id):
                await sending.settled.wait()
        return self.ledger.get(message_id)

    async def _decide(self, turn: Turn, message_id: int, yes: bool) -> None:
        async with self._lock(message_id):
            prompt = self.ledger.get(message_id)
            if prompt is None or prompt.deadline <= now():
                return
            # It must not expire, and say that nothing was done, while the answer is acted on.
            prompt.deadline = max(prompt.deadline, now() + _ACTING_SECONDS)
            question = self._yes_or_no(prompt)
            handler = question.on_yes if yes else question.on_no or self.close
            await handler(turn, prompt)

    def _yes_or_no(self, prompt: Prompt) -> YesOrNo:
        question = self._questions[prompt.kind]
        assert isinstance(question, YesOrNo)
        return question

    def _lock(self, message_id: int) -> asyncio.Lock:
        """One answer at a time, so that a double click cannot close twice or reopen."""
        return self._locks.setdefault(message_id, asyncio.Lock())
