"""The order of the newest messages in each channel. Only their IDs are kept."""

_KEPT = 12


class Traffic:
    def __init__(self) -> None:
        self._newest: dict[int, list[int]] = {}

    def saw(self, channel_id: int, message_id: int) -> None:
        newest = self._newest.setdefault(channel_id, [])
        newest.append(message_id)
        del newest[:-_KEPT]

    def forget(self) -> None:
        """Call this when messages may have been missed."""
        self._newest.clear()

    def count_after(self, channel_id: int, message_id: int) -> int:
        """Return how many messages have followed one, up to as many as are kept."""
        return sum(each > message_id for each in self._newest.get(channel_id, ()))
