"""Where a night changes."""

from collections.abc import Collection, Sequence
from functools import partial

from cardbot.clock import now
from cardbot.config.sharding import Shards
from cardbot.matches.ledger import Ledger
from cardbot.nights import events, results
from cardbot.nights.decide import OverError, decide
from cardbot.storage import nights
from cardbot.storage.nights import Night
from cardbot.storage.store import Store


class NightLedger(Ledger[Night, events.Event]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, events.Opened(), OverError)

    async def in_server(self, server_id: int) -> list[Night]:
        """Return a server's unfinished nights."""
        return await self.each(await self._store.read(nights.open_in, server_id))

    async def shown_in(self, server_id: int, message_ids: Collection[int]) -> Sequence[int]:
        return await self._store.read(nights.shown_in, server_id, message_ids)

    async def stir(self, shards: Shards, server_id: int | None = None) -> None:
        """Tell the listeners of each night that may need them."""
        query = partial(nights.unsettled, shards=shards, server_id=server_id)
        for night in await self.each(await self._store.read_in_bulk(query)):
            self._tell(night)

    async def drop_finished(self, before: float) -> None:
        await self._store.maintain(nights.drop_finished, before)
        self.evict_where(lambda night: (night.finished_at or before) < before)

    async def _load(self, item_id: int) -> Night | None:
        return await self._store.read(nights.get_settled, item_id)

    async def _decided(self, item: Night, event: events.Event) -> Night | None:
        return decide(item, event, now())

    async def _save(self, before: Night | None, after: Night) -> None:
        gains = results.gains(before, after) if before else []
        await self._store.write(nights.save, before, after, gains)

    async def _drop(self, item_id: int) -> None:
        await self._store.write(nights.drop, item_id)
