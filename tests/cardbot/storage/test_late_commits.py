import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

from cardbot.matches.computer import Computer
from cardbot.matches.tables import Tables
from cardbot.storage import matches
from cardbot.storage.matches import Seat, StoredMatch
from cardbot.storage.store import Store
from tests.dealing import every_presenter


async def test_a_table_is_loaded_only_once_a_commit_under_way_has_landed(
    opened, postgres, monkeypatch
):
    """Or after an unconfirmed move, the table would be taken for current, and never repaired."""
    monkeypatch.setattr("cardbot.storage.store._PATIENCE_SECONDS", 60)
    engine = opened(postgres.new_database())
    before = StoredMatch(1, "blackjack", 1, bytes(32), 5, 5, 7, True, (Seat(1),))
    after = replace(before, seats=(Seat(1), Seat(2)), revision=1)
    with closing(Store(engine)) as store:
        tables = Tables(store, Computer(ThreadPoolExecutor), 60)
        tables.games.update(every_presenter())
        await store.write(matches.save, None, before)
        with engine.begin() as slow:
            matches.save(slow, before, after)
            loading = asyncio.create_task(tables.get(1))
            await asyncio.wait([loading], timeout=0.2)
        assert (await loading).people == [1, 2]
