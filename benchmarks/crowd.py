"""Many solo tables of Hearts, where every press sets three computers thinking.

The tables are opened by commands and presses, so any release can be given the same crowd.
"""

import asyncio
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Row, figure
from benchmarks.processes import (
    MAX_STALL_MS,
    WATCHED,
    descendants,
    longest_stall,
    new_home,
    resident_megabytes,
    running,
)
from tests.wire.calls import Call
from tests.wire.loopback import Discord, controls_in
from tests.wire.payloads import ALICE, Json
from tests.wire.process import BOT

_BURST = 200
_STEADY, _TRICKS, _SECONDS_A_MOVE = 50, 4, 5
_OPENED_AT_ONCE = 20
_EIGHTS_DEALS = 30  # among which to find a plain card
# A card of Crazy Eights that does nothing but pass the turn to the computer.
_PLAIN_CARD = re.compile(r"\S+ ([3-79]|10|K|King)([CDHS]| of \w+)")  # as either release labels it
_PATIENCE_SECONDS = 120
_PRIVATE = 64
# The other checkout may be from before levels, when the bare command played hard.
_HARD_HEARTS = "hearts hard"


class _Burst(NamedTuple):
    acknowledged: float
    shown: float
    eights: float
    child_megabytes: list[float]


async def measure_crowd(other_bot: Path | None = None) -> list[Row]:
    ours = await _burst(BOT, _HARD_HEARTS)
    if not ours.child_megabytes:
        raise RuntimeError("the bot had no worker process to measure")
    rows = [
        figure("200 tables at once: slowest acknowledgement", ours.acknowledged, " s", at_most=2.5),
        figure("The same: time until all are shown", ours.shown, " s"),
    ]
    if other_bot:
        theirs = await _burst(other_bot, "hearts", PYTHONDONTWRITEBYTECODE="1")
        title = "The same, against the other checkout's time"
        rows.append(figure(title, ours.shown / theirs.shown, "x", at_most=0.75))
    waits, stall = await _steady()
    return [
        *rows,
        figure("A move at Crazy Eights in that burst", ours.eights, " s", at_most=2),
        figure(
            "50 tables in steady play: median press", statistics.median(waits), " s", at_most=0.5
        ),
        figure("The same: slowest press", max(waits), " s", at_most=2),
        figure("The same: longest stall", stall, " ms", at_most=MAX_STALL_MS),
        figure("Memory of a worker (RSS)", max(ours.child_megabytes), " MB", at_most=30),
    ]


class _Waits(NamedTuple):
    """Seconds until a move and the computers' replies are shown."""

    hand: float
    hand_and_table: float


class _Player:
    """Somebody who plays the computer in a channel of their own, from their private hand."""

    def __init__(self, discord: Discord, number: int, shown: asyncio.Queue[Call]) -> None:
        self._discord, self._shown = discord, shown
        self._user, self._channel = ALICE + 10 * number, discord.channels[number]
        self._hand: Json = {}

    @property
    def labels(self) -> list[str]:
        return _labels(self._hand)

    async def sit_down(self, command: str) -> None:
        await self._discord.say(self._user, self._channel, f"!{command}")
        table = await self._next()
        await self._discord.click(self._user, table.message, "My hand")
        self._hand = (await self._next()).message

    async def pass_cards(self) -> None:
        await self._move(self._discord.pick(self._user, self._hand, "Pass"), time.perf_counter())

    async def play(self, label: str, began: float) -> _Waits:
        return await self._move(self._discord.click(self._user, self._hand, label), began)

    async def _move(self, press: Awaitable[None], began: float) -> _Waits:
        await press
        hand_at = table_at = 0.0
        while not (hand_at and table_at):
            call = await self._next()
            if not call.message["flags"] & _PRIVATE:
                table_at = call.at
            elif call.message["id"] != self._hand["id"]:
                raise RuntimeError(f"a move was refused: {call.text}")
            elif "Refresh" not in _labels(call.message):  # which is offered out of turn
                self._hand, hand_at = call.message, call.at
        return _Waits(hand_at - began, max(hand_at, table_at) - began)

    async def _next(self) -> Call:
        return await asyncio.wait_for(self._shown.get(), _PATIENCE_SECONDS)


async def _burst(script: Path, command: str, **settings: str) -> _Burst:
    with new_home() as home:
        async with (
            Discord(_BURST + _EIGHTS_DEALS) as discord,
            running(discord, home, script, **settings) as bot,
        ):
            players = _players(discord)
            hearts = await _at_the_first_trick(players[:_BURST], command)
            eights, card = await _with_a_plain_card(players[_BURST:])
            await asyncio.sleep(1)  # until its pace has forgotten those requests
            mark, began = len(discord.calls), time.perf_counter()
            *waits, eights_wait = await asyncio.gather(
                *(player.play(player.labels[0], began) for player in hearts),
                eights.play(card, began),
            )
            megabytes = [*map(resident_megabytes, descendants(bot.process.pid))]
    answers = [c.at for c in discord.calls[mark:] if c.kind == "callback" and c.status == 200]
    if len(answers) != _BURST + 1:
        raise RuntimeError(f"{len(answers)} of {_BURST + 1} presses were acknowledged")
    shown = max(wait.hand_and_table for wait in waits)
    return _Burst(max(answers) - began, shown, eights_wait.hand, megabytes)


async def _steady() -> tuple[list[float], float]:
    """Return how long each press took to show in the hand, and the longest stall."""

    async def play(player: _Player, first: float) -> list[float]:
        waits: list[float] = []
        for trick in range(_TRICKS):
            await asyncio.sleep(first + trick * _SECONDS_A_MOVE - time.perf_counter())
            waits.append((await player.play(player.labels[0], time.perf_counter())).hand)
        return waits

    with new_home() as home:
        async with Discord(_STEADY) as discord, running(discord, home, WATCHED) as bot:
            players = await _at_the_first_trick(_players(discord), _HARD_HEARTS)
            mark, began, gap = len(bot.log), time.perf_counter(), _SECONDS_A_MOVE / _STEADY
            tables = await asyncio.gather(
                *(play(player, began + n * gap) for n, player in enumerate(players))
            )
            return [wait for waits in tables for wait in waits], longest_stall(bot, mark)


def _players(discord: Discord) -> list[_Player]:
    """One for each channel. They are told what is shown, since polling would take the bot's CPU."""
    shown = defaultdict[int, asyncio.Queue[Call]](asyncio.Queue)

    def deliver(call: Call) -> None:
        if call.message:
            shown[int(call.message["channel_id"])].put_nowait(call)

    discord.on_call = deliver
    return [_Player(discord, n, shown[channel]) for n, channel in enumerate(discord.channels)]


async def _at_the_first_trick(players: list[_Player], command: str) -> list[_Player]:
    opening = asyncio.Semaphore(_OPENED_AT_ONCE)

    async def prepare(player: _Player) -> None:
        async with opening:
            await player.sit_down(command)
            await player.pass_cards()

    await asyncio.gather(*map(prepare, players))
    return players


async def _with_a_plain_card(players: list[_Player]) -> tuple[_Player, str]:
    for player in players:
        await player.sit_down("eights")
        if card := next(filter(_PLAIN_CARD.fullmatch, player.labels), None):
            return player, card
    raise RuntimeError("no deal of Crazy Eights offered a plain card")


def _labels(message: Json) -> list[str]:
    return [control.get("label", "") for control in controls_in(message)]
