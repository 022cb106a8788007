"""Each server's prefix, held in memory so that no message costs a query."""


class Prefixes:
    def __init__(self, default: str) -> None:
        self._default = default
        self._own: dict[int, str] = {}

    def of(self, server_id: int | None) -> str:
        return self._own.get(server_id or 0, self._default)

    def set(self, server_id: int, prefix: str | None) -> None:
        """`None` goes back to the host's prefix."""
        if prefix:
            self._own[server_id] = prefix
        else:
            self._own.pop(server_id, None)
