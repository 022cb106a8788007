import math

import pytest

from cardbot.config.sharding import Shards
from cardbot.storage import deadlines, matches
from cardbot.storage.matches import ChangedError, ClockState, DisplayState, Seat, StoredMatch

ALL, EVEN, ODD = Shards(), Shards(2, (0,)), Shards(2, (1,))
# As large as real IDs, and with the low bits set, so that a division that rounds would show.
EVEN_GUILD, ODD_GUILD = ((n << 22) + 2**22 - 1 for n in (300_000_000_000, 300_000_000_001))
NOON = 1_800_000_000.25


async def add(store, match_id, due_in, guild_id=EVEN_GUILD, changed=0, **clock):
    usual = {"turn_began": NOON, "active_at": NOON - 5}
    match = StoredMatch(
        id=match_id,
        game="blackjack",
        version=1,
        seed=bytes(32),
        server_id=guild_id or 0,
        guild_id=guild_id,
        seats=(Seat(1),),
        channel_id=clock.pop("channel_id", 7),
        bot_can_post=True,
        clock=ClockState(due_at=None if due_in is None else NOON + due_in, **usual | clock),
        display=DisplayState(table_wanted=changed),
    )
    await store.write(matches.save, None, match)
    return match


async def due(store, shards, by, most=10):
    found, earliest = await store.read(deadlines.due, shards, NOON + by, most)
    return [match.id for match in found], earliest - NOON


async def due_in(store, *ids):
    found = [await store.read(matches.get, match_id) for match_id in ids]
    return [match.clock.due_at and match.clock.due_at - NOON for match in found]


async def test_reminders_are_due_first_and_then_the_longest_overdue(store):
    await add(store, 1, None)
    assert await due(store, ALL, 1000) == ([], math.inf)
    await add(store, 2, 20)
    await add(store, 3, 10)
    await add(store, 4, 30, due_to_warn=True)
    await add(store, 5, 31, due_to_warn=True)
    assert await due(store, ALL, 9) == ([], 10)
    assert await due(store, ALL, 30) == ([4, 3, 2], 10)
    assert await due(store, ALL, 30, most=2) == ([4, 3], 10)


async def test_a_process_sees_and_postpones_only_its_own_shards(store):
    for match_id, guild_id in enumerate((EVEN_GUILD, ODD_GUILD, None), 1):
        await add(store, match_id, 10 * match_id, guild_id, changed=1)
    assert await due(store, EVEN, 60) == ([1, 3], 10)
    assert await due(store, ODD, 60) == ([2], 20)
    assert await store.read(deadlines.behind, ODD) == {2: None}
    await store.write(deadlines.postpone, ODD, NOON + 5, NOON + 105, None)
    assert await due_in(store, 1, 2, 3) == [10, 120, 30]
    await store.write(deadlines.postpone, EVEN, NOON + 5, NOON + 55, None)
    assert await due_in(store, 1, 2, 3) == [60, 120, 80]


async def test_a_turn_is_given_back_only_the_part_of_an_outage_that_it_had(store):
    await add(store, 1, 60)
    await add(store, 2, 150, turn_began=NOON + 90)
    await add(store, 3, 180, turn_began=NOON + 120)
    await add(store, 4, None)
    await store.write(deadlines.postpone, ALL, NOON + 10, NOON + 110, None)
    assert await due_in(store, 1, 2, 3, 4) == [160, 170, 180, None]
    first = await store.read(matches.get, 1)
    assert (first.clock.turn_began, first.clock.active_at) == (NOON + 100, NOON + 95)


async def test_no_deadline_is_put_off_past_a_finishing_time_that_has_yet_to_be_noted(store):
    await add(store, 1, 60, ends_at=NOON + 70)
    await add(store, 2, 60, ends_at=NOON + 900)
    await add(store, 3, 60, ends_at=NOON - 10, last_hand=2)
    await store.write(deadlines.postpone, ALL, NOON, NOON + 30, None)
    assert await due_in(store, 1, 2, 3) == [70, 90, 90]


async def test_one_channel_can_be_postponed_alone(store):
    await add(store, 1, 60)
    await add(store, 2, 60, channel_id=8)
    await store.write(deadlines.postpone, ALL, NOON, NOON + 30, 8)
    assert await due_in(store, 1, 2) == [60, 90]


async def test_a_write_from_before_a_postponement_cannot_undo_it(store):
    match = await add(store, 1, 60)
    await store.write(deadlines.postpone, ALL, NOON, NOON + 30, None)
    with pytest.raises(ChangedError):
        await store.write(matches.save, match, match)
    assert await due_in(store, 1) == [90]
