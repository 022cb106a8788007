"""The IDs of the newest messages in each channel that has something open."""

from collections import deque
from collections.abc import Hashable

BURIED_UNDER = 10


class RecentMessages:
    def __init__(self) -> None:
        self._newest: dict[int, deque[int]] = {}
        self._watchers: dict[int, set[Hashable]] = {}

    def watch(self, channel_id: int, watcher: Hashable, newest: int | None = None) -> None:
        """`newest` is the channel's last message, which may have come while nobody watched."""
        self._watchers.setdefault(channel_id, set()).add(watcher)
        self._newest.setdefault(channel_id, deque([newest] if newest else [], BURIED_UNDER))

    def unwatch(self, channel_id: int, watcher: Hashable) -> None:
        watchers = self._watchers.get(channel_id, set())
        watchers.discard(watcher)
        if not watchers:
            self._watchers.pop(channel_id, None)
            self._newest.pop(channel_id, None)

    def saw(self, channel_id: int, message_id: int) -> None:
        if channel_id in self._newest:
            self._newest[channel_id].append(message_id)

    def is_buried(self, channel_id: int, message_id: int, under: int = BURIED_UNDER) -> bool:
        later = sum(each > message_id for each in self._newest.get(channel_id, ()))
        return later >= under
