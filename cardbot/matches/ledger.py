"""The one way in which a table or a night changes: lock, load, decide, commit by revision.

Two things change them in bulk, by SQL, since they reach those of other processes and those that
are not in memory: an erasure (`storage/erasing.py`) and the clock's putting off of deadlines
(`storage/deadlines.py`). Each raises the revision, so that a commit from an older reading fails.
"""

from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

from cardbot.errors import CommitUnknownError, RefusalError, StaleError
from cardbot.locks import Locks
from cardbot.storage.matches import ChangedError
from cardbot.storage.store import Store
from cardbot.wording import tr

# The others cost a query and a replay when they are next touched, and no memory until then.
_KEPT_IN_MEMORY = 500


class Revised(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def revision(self) -> int: ...


Item = TypeVar("Item", bound=Revised)
Event = TypeVar("Event")


class Ledger(ABC, Generic[Item, Event]):
    def __init__(self, store: Store, opened: Event, gone: Callable[[], StaleError]) -> None:
        """`opened` is a new item's first event, and `gone` the error for one that is not there."""
        self._store, self._opened, self._gone = store, opened, gone
        self._recent: OrderedDict[int, Item] = OrderedDict()
        self._locks = Locks()
        self._listeners: list[Callable[[Item], None]] = []

    def listen(self, listener: Callable[[Item], None]) -> None:
        """Have `listener` told of each item that is loaded or stored, or may have been stored."""
        self._listeners.append(listener)

    async def get(self, item_id: int) -> Item:
        """Return an item as last committed."""
        if item := self._recent.get(item_id):
            return item
        async with self._locks[item_id]:
            return await self._current(item_id)

    async def each(self, item_ids: Iterable[int]) -> list[Item]:
        """Return those that have not gone."""
        items: list[Item] = []
        for item_id in item_ids:
            with suppress(StaleError):
                items.append(await self.get(item_id))
        return items

    async def open(self, item: Item) -> Item:
        opened = await self._decided(item, self._opened)
        assert opened
        await self._commit(None, opened)
        return opened

    async def apply(self, item_id: int, event: Event) -> Item | None:
        """Store what an event makes of an item, and return that. If it raises, nothing changed."""
        async with self._locks[item_id]:
            for _ in range(2):  # a player's erasure, which takes no lock, may get in first
                before = await self._current(item_id)
                after = await self._decided(before, event)
                try:
                    if after is None:
                        await self._drop(item_id)
                        self.evict(item_id)
                    elif after is not before:
                        await self._commit(before, after)
                except ChangedError:
                    self.evict(item_id)
                else:
                    return after
        raise RefusalError(tr("That has just changed. Try again."))

    def evict(self, item_id: int, unless_at: int | None = None) -> None:
        """Have an item read afresh when it is next wanted, unless we hold that revision."""
        if (item := self._recent.get(item_id)) and item.revision != unless_at:
            del self._recent[item_id]

    def evict_where(self, is_stale: Callable[[Item], bool]) -> None:
        for item in [*filter(is_stale, self._recent.values())]:
            del self._recent[item.id]

    @abstractmethod
    async def _load(self, item_id: int) -> Item | None: ...

    @abstractmethod
    async def _decided(self, item: Item, event: Event) -> Item | None:
        """Return what is to be stored, `item` itself if nothing is, or `None` to delete it."""

    @abstractmethod
    async def _save(self, before: Item | None, after: Item) -> None:
        """Raises `ChangedError` unless `before` is still the stored revision."""

    @abstractmethod
    async def _drop(self, item_id: int) -> None: ...

    async def _commit(self, before: Item | None, after: Item) -> None:
        try:
            await self._save(before, after)
        except CommitUnknownError:
            self.evict(after.id)
            self._tell(after)
            raise
        self._tell(self._keep(after))

    async def _current(self, item_id: int) -> Item:
        if item := self._recent.get(item_id):
            return self._keep(item)
        if (item := await self._load(item_id)) is None:
            raise self._gone()
        self._tell(self._keep(item))
        return item

    def _keep(self, item: Item) -> Item:
        self._recent[item.id] = item
        self._recent.move_to_end(item.id)
        if len(self._recent) > _KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        return item

    def _tell(self, item: Item) -> None:
        for listener in self._listeners:
            listener(item)
