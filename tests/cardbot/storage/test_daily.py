from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from sqlalchemy import select

from cardbot.storage import daily, matches, schema
from cardbot.storage.daily import DailyDeal, DealOwner
from cardbot.storage.engines import transaction
from cardbot.storage.matches import ChangedError, Seat, StoredMatch
from tests.wire.payloads import ALICE


def test_two_presses_at_once_get_one_deal_and_one_try(engine):
    together, owner = Barrier(2), DealOwner(5, 0)

    def press(number):
        together.wait()
        with transaction(engine, write=True) as connection:
            deal = daily.add_deal(connection, owner, DailyDeal(9, 1, bytes([number] * 32), (), 0))
        match = StoredMatch(
            number, "hearts", 1, deal.seed, 5, 5, number, False, (Seat(ALICE),), day=9
        )
        together.wait()
        try:
            with transaction(engine, write=True) as connection:
                matches.save(connection, None, match, daily_score=number)
        except ChangedError:
            return deal, None
        return deal, number

    with ThreadPoolExecutor(2) as threads:
        deals, tries = zip(*threads.map(press, (1, 2)), strict=True)
    [kept] = filter(None, tries)
    with engine.connect() as connection:
        assert connection.scalars(select(schema.matches.c.id)).all() == [kept]
        [day] = daily.latest_days(connection, owner, 9, ALICE, 10)
    assert deals[0] == deals[1] == day.deal
    assert (day.own.record, day.finishers, day.winners) == ((ALICE, kept, 1), 1, 1)
