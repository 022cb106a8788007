"""Limits that keep one user, or one channel, from using up the bot."""

import time
from collections import Counter
from collections.abc import Generator
from contextlib import contextmanager
from enum import Enum, auto

BURST = 20
MAX_WAITING = 100
MAX_WAITING_IN_ALL = 1000


class Verdict(Enum):
    ALLOW = auto()
    WARN = auto()
    IGNORE = auto()


class FloodLimit:
    """Gives each user a burst of actions, which refills at a steady rate."""

    def __init__(self, per_minute: int) -> None:
        self._seconds_each = 60 / per_minute if per_minute else 0
        self._full_at: dict[int, float] = {}
        self._warned: set[int] = set()
        self._sweep_due = 0.0

    def spend(self, user_id: int) -> Verdict:
        if not self._seconds_each:
            return Verdict.ALLOW
        now = time.monotonic()
        if now > self._sweep_due:
            self._forget_idle(now)
        full_at = self._full_at.get(user_id, now)
        if full_at <= now:
            # A warning stands until the whole burst has refilled, so a long flood gets only one.
            self._warned.discard(user_id)
        if (full_at - now) / self._seconds_each <= BURST - 0.999:  # 0.999 allows for rounding
            self._full_at[user_id] = max(full_at, now) + self._seconds_each
            return Verdict.ALLOW
        if user_id in self._warned:
            return Verdict.IGNORE
        self._warned.add(user_id)
        return Verdict.WARN

    def _forget_idle(self, now: float) -> None:
        self._sweep_due = now + 60
        self._full_at = {user: full_at for user, full_at in self._full_at.items() if full_at > now}
        self._warned.intersection_update(self._full_at)


class Backlog:
    """Counts the requests that are under way, mostly waiting for a rate limit."""

    def __init__(self) -> None:
        self._waiting: Counter[tuple[int, bool]] = Counter()
        self._paced = 0
        self.unpaced = 0
        """How many are interactions."""

    def is_full(self, channel_id: int, paced: bool) -> bool:
        """`paced` requests are those whose replies count towards Discord's global limit."""
        in_all = paced and self._paced >= MAX_WAITING_IN_ALL
        return in_all or self._waiting[channel_id, paced] >= MAX_WAITING

    def is_empty(self) -> bool:
        return not self._waiting

    @contextmanager
    def joined(self, channel_id: int, paced: bool) -> Generator[None]:
        key = channel_id, paced
        self._waiting[key] += 1
        self._paced += paced
        self.unpaced += not paced
        try:
            yield
        finally:
            self._paced -= paced
            self.unpaced -= not paced
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key]
