"""People's own settings, held in memory so that no request waits for the database."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

Read = Callable[[str | None], Awaitable[tuple[str, Mapping[int, tuple[bool, str | None]]] | None]]
"""Given the mark of the last reading, returns a newer mark and all the settings, if they differ."""


class Personal(NamedTuple):
    words: bool = False
    """Whether what they alone see has no picture, and names its cards in words."""
    language: str | None = None


_DEFAULT = Personal()


class PersonalSettings:
    def __init__(self, read: Read) -> None:
        self._read = read
        self._chosen: dict[int, Personal] = {}
        self._mark: str | None = None
        self._changes_here = 0

    def of(self, user_id: int) -> Personal:
        return self._chosen.get(user_id, _DEFAULT)

    def set(self, user_id: int, personal: Personal) -> None:
        """Call this once the change is stored."""
        self._changes_here += 1
        if personal == _DEFAULT:
            self._chosen.pop(user_id, None)
        else:
            self._chosen[user_id] = personal

    def forget(self, user_id: int) -> None:
        self.set(user_id, _DEFAULT)

    async def refresh(self) -> None:
        """Catch up with other processes. A reading that a change here has overtaken is dropped."""
        changes_before = self._changes_here
        if (newer := await self._read(self._mark)) and changes_before == self._changes_here:
            self._mark, everyone = newer
            self._chosen = {user_id: Personal(*each) for user_id, each in everyone.items()}
