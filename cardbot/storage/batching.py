"""Counting results at War, with those that arrive together sharing one transaction."""

import asyncio

from cardbot.storage import records
from cardbot.storage.records import Result
from cardbot.storage.store import Store


class ResultBatcher:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._batch: list[Result] = []
        self._commit: asyncio.Task[None] | None = None

    async def count(self, results: list[Result]) -> None:
        """Return once `results` are committed, or raise `StoreUnavailableError`."""
        self._batch += results
        # The task starts after whatever else is ready to run, so batching adds no wait.
        self._commit = self._commit or asyncio.create_task(self._write())
        await asyncio.shield(self._commit)  # a caller who is cancelled must not cancel the others

    async def _write(self) -> None:
        batch, self._batch, self._commit = self._batch, [], None
        await self._store.write(records.add, batch)
