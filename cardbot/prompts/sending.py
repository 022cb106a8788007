"""Questions on their way to Discord, which can be answered before the bot learns their IDs."""

import asyncio
from collections.abc import Generator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass(eq=False)
class Outgoing:
    user_id: int
    arrived: asyncio.Event = field(default_factory=asyncio.Event)
    interrupted: bool = False
    """Whether the player has since typed another command."""


class Sending:
    def __init__(self) -> None:
        self._by_channel: dict[int, list[Outgoing]] = {}

    @contextmanager
    def question(self, channel_id: int, user_id: int) -> Generator[Outgoing]:
        question = Outgoing(user_id)
        questions = self._by_channel.setdefault(channel_id, [])
        questions.append(question)
        try:
            yield question
        finally:
            question.arrived.set()
            questions.remove(question)
            if not questions:
                del self._by_channel[channel_id]

    def to(self, channel_id: int, user_id: int) -> list[Outgoing]:
        return [q for q in self._by_channel.get(channel_id, ()) if q.user_id == user_id]
