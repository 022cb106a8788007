"""Questions on their way to Discord, which can be answered before the bot learns their IDs.

A typed command may wait in its channel's queue before it asks. And the request that posts a
question may return seconds after players can see it, because discord.py first sleeps out an emptied
rate limit. The gateway's copy of the message, known by its nonce, is sooner.
"""

import asyncio
import secrets
from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass(eq=False)
class Outgoing:
    channel_id: int
    typed_id: int | None
    """The player's message that may lead to it."""
    on_arrival: Callable[[int], None] | None = None
    nonce: str = field(default_factory=lambda: secrets.token_hex(8))
    settled: asyncio.Event = field(default_factory=asyncio.Event)
    answered: bool = False
    """Whether the player's next message has come, and is waiting for it."""
    interrupted: bool = False
    """Whether the player's next act was something else."""
    later_commands: set[str] = field(default_factory=set[str])
    """Those that the player has used here since."""

    def arrived_as(self, message_id: int) -> None:
        if self.on_arrival and not self.settled.is_set():
            self.on_arrival(message_id)
            self.settled.set()


class Outbox:
    def __init__(self) -> None:
        self._by_user: dict[int, list[Outgoing]] = {}
        self._by_nonce: dict[object, Outgoing] = {}

    @contextmanager
    def tracking(self, channel_id: int, user_id: int, typed_id: int | None) -> Generator[Outgoing]:
        """Expect a question for a player, or go on expecting the one for their message."""
        theirs = self._by_user.setdefault(user_id, [])
        if known := next((q for q in theirs if typed_id and q.typed_id == typed_id), None):
            yield known
            return
        outgoing = Outgoing(channel_id, typed_id)
        theirs.append(outgoing)
        self._by_nonce[outgoing.nonce] = outgoing
        try:
            yield outgoing
        finally:
            outgoing.settled.set()
            del self._by_nonce[outgoing.nonce]
            theirs.remove(outgoing)
            if not theirs:
                del self._by_user[user_id]

    def has_any_for(self, user_id: int) -> bool:
        return user_id in self._by_user

    def to(self, channel_id: int, user_id: int) -> list[Outgoing]:
        theirs = self._by_user.get(user_id, ())
        return [q for q in theirs if q.channel_id == channel_id and not q.settled.is_set()]

    def interrupt(self, user_id: int, *, except_in: int | None = None) -> None:
        for outgoing in self._by_user.get(user_id, ()):
            if outgoing.typed_id and outgoing.channel_id != except_in:
                outgoing.interrupted = not outgoing.answered

    def saw(self, message_id: int, nonce: object) -> None:
        """Take note of one of the bot's own messages on the gateway."""
        if outgoing := self._by_nonce.get(nonce):
            outgoing.arrived_as(message_id)
