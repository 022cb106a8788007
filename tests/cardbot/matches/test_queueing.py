"""What a move waits behind, and what it does not."""

import asyncio
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from cardbot.matches import events
from cardbot.matches.computer import Computer
from cardbot.matches.tables import Tables
from cardbot.storage.matches import COMPUTER
from tests.cardbot.matches.deciding import ANN, BEN, CAT, DAN, Sitting
from tests.dealing import every_presenter


class BusyPool(Executor):
    """Whatever it is given waits for ever."""

    def submit(self, work):
        return Future()


async def searching(computer, table):
    """Set the computer thinking at `table`, and return the task, which must then be waiting."""
    task = asyncio.create_task(computer.next_move(table))
    await asyncio.sleep(0)
    assert not task.done()
    return task


async def test_the_clocks_fold_waits_for_no_search_but_its_card_at_hearts_is_one():
    computer, holdem = Computer(BusyPool), Sitting("holdem").table
    hearts = replace(Sitting("hearts", (ANN, BEN, CAT, DAN)).table, out_of_time=(0,))
    (await searching(computer, hearts)).cancel()
    fold = computer.next_move(replace(holdem, out_of_time=(holdem.to_move,)))
    assert (await asyncio.wait_for(fold, 10)).moves == ("fold",)


async def test_a_long_replay_waits_for_no_search(monkeypatch):
    monkeypatch.setattr("cardbot.matches.computer._SHORT_MATCH", -1)
    table = Sitting("holdem").table
    with ThreadPoolExecutor() as idle:
        computer = Computer(iter([BusyPool(), idle]).__next__)
        search = await searching(computer, table.with_seat(table.to_move, **COMPUTER._asdict()))
        assert (await asyncio.wait_for(computer.replayed(table), 10)).match == table.match
    search.cancel()


def first_move(table):
    seat = table.to_move
    return events.Move(table.seats[seat].user_id, table.match.legal_moves_of(seat)[0], 0)


@pytest.mark.parametrize("event_at", [first_move, lambda _: events.TimeUp()], ids=["move", "clock"])
async def test_a_crowd_at_one_game_holds_up_nothing_at_another(event_at):
    tables, played = Tables(AsyncMock(), Computer(BusyPool), 600), []
    tables.games |= every_presenter()
    games = [*["eights"] * 20, "holdem"]
    opened = [await tables.open(replace(Sitting(game).table, id=n)) for n, game in enumerate(games)]

    async def apply(table):
        played.append((await tables.apply(table.id, event_at(table))).game)

    await asyncio.gather(*map(apply, opened))
    assert played == ["eights", "holdem", *["eights"] * 19]
