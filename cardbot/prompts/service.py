"""The prompt service, as cogs and the client see it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, TypeVar

import discord
from discord.ext import tasks

from cardbot.chat.channels import Channels
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.chat.traffic import Traffic
from cardbot.commands.clicks import Clicks
from cardbot.commands.gate import Gate
from cardbot.commands.routing import Reading
from cardbot.config.sharding import Shards
from cardbot.errors import RefusalError
from cardbot.prompts.answering import Answering
from cardbot.prompts.asking import Asking
from cardbot.prompts.cleanup import Cleanup
from cardbot.prompts.closing import Closing
from cardbot.prompts.outgoing import Outbox
from cardbot.prompts.questions import CLOSED, Ask, Question
from cardbot.prompts.registry import Registry
from cardbot.storage.prompts import GoneError, Prompt
from cardbot.storage.store import Store

T = TypeVar("T")


class Prompts:
    def __init__(
        self,
        store: Store,
        gate: Gate,
        clicks: Clicks,
        channels: Channels,
        cleanup: Cleanup,
        traffic: Traffic,
        seconds: int,
    ) -> None:
        self._registry, self._outbox, self._cleanup = Registry(store), Outbox(), cleanup
        self._asking = Asking(self._registry, self._outbox, channels, seconds)
        self._closing = Closing(self._registry, self._cleanup, channels)
        self._answering = Answering(
            gate, self._registry, self._outbox, self._asking, self._closing, traffic
        )
        clicks.register("answer", self._answering.clicked)

    # For cogs

    def register(self, *questions: Question) -> None:
        for question in questions:
            self._registry.register(question)

    async def show(self, request: Request, step: Ask | Reply) -> None:
        """Send a new message, which may be a question."""
        await self._asking.show(request, step)

    async def settle(self, prompt: Prompt, work: Callable[..., T], *args: Any) -> T:
        """Like `Store.write`, closing `prompt` in the same transaction. Then return a `Close`."""
        try:
            return await self._registry.settle(prompt, work, *args)
        except GoneError:
            self._closing.end(prompt)
            raise RefusalError(CLOSED) from None

    async def end_all_of(self, user_id: int) -> None:
        """Close every prompt that a player is part of."""
        for prompt in self._registry.involving(user_id):
            self._closing.end(prompt)
        await self._registry.save()

    # For the client

    async def start(self, shards: Shards) -> None:
        """Call this once every question has been registered."""
        await self._registry.load(shards)
        for loop in (self._sweep, self._save):
            loop.add_exception_type(Exception)  # log a fault and go on, rather than stop for good
            loop.start()

    async def stop(self) -> None:
        self._sweep.cancel()
        self._cleanup.stop()
        await self._registry.save()
        self._save.cancel()

    def saw_own(self, message: discord.Message) -> None:
        self._outbox.saw(message.id, message.nonce)

    async def hear(self, message: discord.Message, reading: Reading) -> bool:
        """Take a message that is not a command, and return whether it was an answer."""
        return await self._answering.hear(message, reading)

    def during_command(self, message: discord.Message) -> AbstractContextManager[object]:
        """Surround a typed command. What its player types meanwhile may answer what it asks."""
        self._answering.moved_on(message.author.id, message.channel.id)
        return self._outbox.tracking(message.channel.id, message.author.id, message.id)

    def pressed(self, user_id: int) -> None:
        """Note that a player has pressed something, or used a slash command."""
        self._answering.moved_on(user_id, None)

    async def reacted(self, event: discord.RawReactionActionEvent) -> None:
        await self._answering.reacted(event)

    def deleted(self, message_id: int) -> None:
        self._registry.remove(message_id)

    @tasks.loop(seconds=1)
    async def _sweep(self) -> None:
        self._closing.expire()
        self._cleanup.start_some()

    # Apart from `_sweep`, so that a slow database does not delay closing.
    @tasks.loop(seconds=1)
    async def _save(self) -> None:
        await self._registry.save(retry=True)
