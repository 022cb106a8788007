"""Questions on their way to Discord, which can be answered before the bot learns their IDs.

The request that posts one may return seconds after players can see it, because discord.py first
sleeps out an emptied rate limit. The gateway's copy of the message, known by its nonce, is sooner.
"""

import asyncio
import secrets
from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass(eq=False)
class Outgoing:
    user_id: int
    on_arrival: Callable[[int], None]
    nonce: str = field(default_factory=lambda: secrets.token_hex(8))
    settled: asyncio.Event = field(default_factory=asyncio.Event)
    answered: bool = False
    """Whether the player's next message has come, and is waiting for it."""
    interrupted: bool = False
    """Whether the player's next message was another command."""

    def arrived_as(self, message_id: int) -> None:
        if not self.settled.is_set():
            self.on_arrival(message_id)
            self.settled.set()


class Outbox:
    def __init__(self) -> None:
        self._by_channel: dict[int, list[Outgoing]] = {}

    @contextmanager
    def tracking(self, channel_id: int, question: Outgoing) -> Generator[None]:
        questions = self._by_channel.setdefault(channel_id, [])
        questions.append(question)
        try:
            yield
        finally:
            question.settled.set()
            questions.remove(question)
            if not questions:
                del self._by_channel[channel_id]

    def to(self, channel_id: int, user_id: int) -> list[Outgoing]:
        questions = self._by_channel.get(channel_id, ())
        return [q for q in questions if q.user_id == user_id and not q.settled.is_set()]

    def saw(self, channel_id: int, message_id: int, nonce: object) -> None:
        """Take note of one of the bot's own messages on the gateway."""
        for question in self._by_channel.get(channel_id, ()):
            if question.nonce == nonce:
                question.arrived_as(message_id)
