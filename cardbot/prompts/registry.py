"""The open prompts: indexed in memory, so that no event costs a query, and written through."""

import asyncio
import heapq
import logging
from collections.abc import Callable
from typing import Any, TypeVar

import discord

from cardbot.clock import now
from cardbot.config.sharding import Shards
from cardbot.errors import StoreUnavailableError
from cardbot.locks import Locks
from cardbot.prompts.questions import Question, YesOrNo
from cardbot.storage import prompts as stored
from cardbot.storage.prompts import GoneError, Prompt
from cardbot.storage.store import Store

log = logging.getLogger(__name__)

# Expiring more than this at once would hold up the event loop.
_EXPIRED_AT_ONCE = 1000


T = TypeVar("T")


class Registry:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._questions: dict[str, Question] = {}
        self._locks = Locks()
        # The only way to edit an ephemeral message or one in a user install. Never stored.
        self._interactions: dict[int, discord.Interaction] = {}
        self._open: dict[int, Prompt] = {}
        self._shown: dict[tuple[int, int], list[Prompt]] = {}  # by channel and user, newest last
        self._destructive: dict[int, Prompt] = {}  # by user, until they do anything at all
        self._deadlines: list[tuple[float, int]] = []  # a heap of deadline and message
        self._unsaved: set[int] = set()
        self._saving = asyncio.Lock()
        self._store_is_down = False

    def register(self, question: Question) -> None:
        if self._questions.setdefault(question.kind, question) is not question:
            raise ValueError(f"two questions are of the kind {question.kind!r}")

    def question_of(self, prompt: Prompt) -> Question | None:
        """Return `None` for a stored prompt whose cog has gone. It can only expire."""
        return self._questions.get(prompt.kind)

    def lock(self, message_id: int) -> asyncio.Lock:
        """One answer at a time, so that a double click cannot close twice or reopen."""
        return self._locks[message_id]

    async def load(self, shards: Shards) -> None:
        for prompt in await self._store.read_in_bulk(stored.load):
            if shards.owns(prompt.guild_id):
                self.put(prompt)
        self._unsaved.clear()

    def get(self, message_id: int) -> Prompt | None:
        return self._open.get(message_id)

    def involving(self, user_id: int) -> list[Prompt]:
        return [p for p in self._open.values() if user_id in (p.user_id, p.asker_id)]

    def put(self, prompt: Prompt, interaction: discord.Interaction | None = None) -> None:
        """Add a prompt, or renew one. It becomes the last thing that its player was asked."""
        if interaction:
            self._interactions[prompt.message_id] = interaction
        if prompt.message_id not in self._open:
            heapq.heappush(self._deadlines, (prompt.deadline, prompt.message_id))
        self._open[prompt.message_id] = prompt
        self._unsaved.add(prompt.message_id)
        self._unlist(prompt)
        if prompt.typed_until and (older := self.last_asked(prompt.channel_id, prompt.user_id)):
            self.stop_listening(older)
        for key in _keys(prompt):
            self._shown.setdefault(key, []).append(prompt)
        if prompt.awaits_next and self._destroys(prompt):
            self._destructive[prompt.user_id] = prompt

    def changed(self, prompt: Prompt) -> None:
        """Note a change without reopening a prompt that has closed meanwhile."""
        self._unsaved.add(prompt.message_id)

    def remove(self, message_id: int) -> discord.Interaction | None:
        """Forget a prompt, if there is one. Return the interaction that can edit its message."""
        if prompt := self._open.pop(message_id, None):
            self._unsaved.add(message_id)
            self._unlist(prompt)
        return self._interactions.pop(message_id, None)

    def may_hear(self, channel_id: int, user_id: int) -> bool:
        """Return whether what a player types here could answer a prompt, or pass one over."""
        return (channel_id, user_id) in self._shown or user_id in self._destructive

    def newest_first(self, channel_id: int, user_id: int) -> list[Prompt]:
        """Return the prompts in a channel that were put to a player, or by them."""
        return self._shown.get((channel_id, user_id), [])[::-1]

    def last_asked(self, channel_id: int, user_id: int) -> Prompt | None:
        """Return the one prompt that a plain typed answer can be for. No older one stands in."""
        theirs = self.newest_first(channel_id, user_id)
        return next((p for p in theirs if p.typed_until and p.user_id == user_id), None)

    def stop_listening(self, prompt: Prompt) -> None:
        """From now on, only a press or a Discord reply answers it."""
        prompt.typed_until, prompt.awaits_next = 0, False
        self.changed(prompt)

    def moved_on(self, user_id: int, typed_in: int | None) -> bool:
        """Note that a player did something. Return whether that changed any prompt."""
        here = self.last_asked(typed_in, user_id) if typed_in else None
        passed = [p for p in (here, self._destructive.pop(user_id, None)) if p and p.awaits_next]
        for prompt in passed:
            prompt.awaits_next = False
            self.changed(prompt)
        return bool(passed)

    def _destroys(self, prompt: Prompt) -> bool:
        question = self.question_of(prompt)
        return isinstance(question, YesOrNo) and question.destroys

    def _unlist(self, prompt: Prompt) -> None:
        for key in _keys(prompt):
            if others := [other for other in self._shown.pop(key, ()) if other is not prompt]:
                self._shown[key] = others
        if self._destructive.get(prompt.user_id) is prompt:
            del self._destructive[prompt.user_id]

    def take_expired(self) -> list[Prompt]:
        """Return prompts that are due, each once, for the caller to `remove`."""
        expired: list[Prompt] = []
        moment = now()
        for _ in range(_EXPIRED_AT_ONCE):
            if not self._deadlines or self._deadlines[0][0] > moment:
                break
            prompt = self._open.get(heapq.heappop(self._deadlines)[1])
            if prompt and prompt.deadline > moment:  # it was asked again since
                heapq.heappush(self._deadlines, (prompt.deadline, prompt.message_id))
            elif prompt:
                expired.append(prompt)
        return expired

    async def settle(self, prompt: Prompt, work: Callable[..., T], *args: Any) -> T:
        await self.save()
        if self.get(prompt.message_id) is not prompt:
            raise GoneError
        is_stored = prompt.message_id not in self._unsaved
        result = await self._store.write(stored.settle, prompt.message_id, is_stored, work, *args)
        self.remove(prompt.message_id)
        return result

    async def save(self, *, retry: bool = False) -> None:
        """Write out what has changed. While the database is down, only a `retry` waits for it."""
        if self._store_is_down and not retry:
            return
        # One writer at a time keeps changes in order, and lets a burst share one transaction.
        async with self._saving:
            if not self._unsaved or (self._store_is_down and not retry):  # it may have gone down
                return
            changed, self._unsaved = self._unsaved, set()
            try:
                await self._write(changed)
            except StoreUnavailableError:
                self._unsaved |= changed
                self._store_is_down = True
            else:
                self._store_is_down = False

    async def _write(self, changed: set[int]) -> None:
        open_rows = [self._open[id_].as_row() for id_ in changed if id_ in self._open]
        closed_ids = [id_ for id_ in changed if id_ not in self._open]
        try:
            await self._store.write(stored.save, open_rows, closed_ids)
        except StoreUnavailableError:
            raise
        except Exception:
            if len(changed) == 1:
                log.exception("Could not store a prompt, so it will not outlive a restart.")
                return
            for message_id in changed:  # one bad prompt must not take the others with it
                await self._write({message_id})


def _keys(prompt: Prompt) -> set[tuple[int, int]]:
    """Whoever put a question to somebody else may withdraw it."""
    return {(prompt.channel_id, prompt.user_id), (prompt.channel_id, prompt.asker_id)}
