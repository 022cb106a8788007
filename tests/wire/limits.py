"""The loopback Discord's rate limits, and the headers that tell of them."""

import time
from collections import deque

from tests.wire.calls import RefusedError

# Requests per window (seconds) and channel, as commonly observed; Discord does not publish them.
# That for threads is assumed to be like that for messages.
_BUCKETS = {"create": (5, 5.0), "edit": (5, 5.0), "react": (1, 0.25), "thread": (5, 5.0)}


class RateLimits:
    def __init__(self, *, per_channel: bool) -> None:
        self.per_channel, self.buckets = per_channel, dict(_BUCKETS)
        self.global_limit: int | None = None  # requests a second
        self._recent: deque[float] = deque()
        self._windows: dict[tuple[str, str], tuple[float, int]] = {}

    def spend(self, kind: str, parts: list[str], headers: dict[str, str]) -> None:
        """Count a request, and add to its response's `headers`. Raises `RefusedError`."""
        self._spend_globally(parts, headers)
        self._spend_in_channel(kind, parts, headers)

    def _spend_globally(self, parts: list[str], headers: dict[str, str]) -> None:
        if self.global_limit is None or parts[0] in ("interactions", "webhooks"):
            return
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= self.global_limit:
            headers |= {"X-RateLimit-Global": "true", "Retry-After": "1"}
            raise RefusedError(429, 0)
        self._recent.append(now)

    def _spend_in_channel(self, kind: str, parts: list[str], headers: dict[str, str]) -> None:
        if parts[0] != "channels":
            return
        bucket = "react" if kind == "unreact" else kind
        limit, window = (self.per_channel and self.buckets.get(bucket)) or (10**9, 60.0)
        now = time.monotonic()
        ends, used = self._windows.get((bucket, parts[1]), (0, 0))
        ends, used = (ends, used + 1) if now < ends else (now + window, 1)
        self._windows[bucket, parts[1]] = (ends, used)
        headers["X-RateLimit-Bucket"] = bucket
        headers["X-RateLimit-Limit"] = str(limit)
        headers["X-RateLimit-Remaining"] = str(max(0, limit - used))
        headers["X-RateLimit-Reset-After"] = f"{ends - now + 0.001:.3f}"
        if used > limit:
            raise RefusedError(429, 0)
