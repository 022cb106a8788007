"""The day's deal, and each person's one try at it, which is a match like any other."""

import secrets
from contextlib import suppress
from dataclasses import replace
from random import Random

import cardcore
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.errors import RefusalError
from cardbot.locks import Locks
from cardbot.matches.computer import Computer
from cardbot.matches.service import Matches
from cardbot.matches.table import ClosedError, GameTable
from cardbot.storage import daily
from cardbot.storage.daily import DailyDeal, DealOwner
from cardbot.storage.matches import COMPUTER, ChangedError
from cardbot.storage.store import Store
from cardbot.wording import tr
from cardcore.daily import GAME, LEVEL, OPTIONS, SEAT, SEATS, day_of
from cogs.daily.wording import TOO_OLD


class Tries:
    def __init__(
        self, store: Store, matches: Matches, computer: Computer, rng: Random | None
    ) -> None:
        self._store, self._matches, self._computer, self._rng = store, matches, computer, rng
        self._dealing = Locks()  # so that par is worked out once

    async def todays_deal(self, request: Request) -> DailyDeal:
        owner = DealOwner.of(request.server_id, request.user_id)
        async with self._dealing[owner]:
            day = day_of(now())
            if deal := await self._store.read(daily.deal, owner, day):
                return deal
            seed = self._rng.randbytes(32) if self._rng else cardcore.new_seed()
            version = cardcore.newest_version(GAME)
            deal = DailyDeal(day, version, seed, *await self._computer.par(seed, version))
            return await self._store.write(daily.add_deal, owner, deal)

    async def play(self, request: Request, deal: DailyDeal) -> None:
        """Begin the player's try, or show it as they left it."""
        if (match_id := await self._match_id(request, deal.day)) is None:
            table = _table(request, deal).with_seat(SEAT, user_id=request.user_id, is_opener=True)
            with suppress(ChangedError):  # another press got in first, in this process or another
                await self._matches.open(table)
            match_id = await self._match_id(request, deal.day)
        if match_id is None:
            raise ClosedError
        await self._matches.show_privately(request, await self._matches.latest(match_id))

    async def verify(self, request: Request, day: int) -> None:
        """Give the receipt of the player's own try, or else of the one that set par."""
        if day >= day_of(now()):
            raise RefusalError(tr("That would give the deal away. Ask once its day is over."))
        owner = DealOwner.of(request.server_id, request.user_id)
        if (deal := await self._store.read(daily.deal, owner, day)) is None:
            raise RefusalError(TOO_OLD)
        table = await self._finished_try(request, day)
        par = replace(_table(request, deal), moves=deal.par_moves)
        await self._matches.receipts.answer(request, table or await self._computer.replayed(par))

    async def _finished_try(self, request: Request, day: int) -> GameTable | None:
        if match_id := await self._match_id(request, day):
            with suppress(ClosedError):
                table = await self._matches.latest(match_id)
                return table if table.finished_at else None
        return None

    async def _match_id(self, request: Request, day: int) -> int | None:
        return await self._store.read(daily.match_of, request.server_id, request.user_id, day)


def _table(request: Request, deal: DailyDeal) -> GameTable:
    """A computer has every seat."""
    return GameTable(
        id=secrets.randbits(62) + 1,
        game=GAME,
        version=deal.version,
        seed=deal.seed,
        server_id=request.server_id,
        guild_id=request.guild_id,
        channel_id=request.channel_id,
        bot_can_post=False,
        seats=(COMPUTER,) * SEATS,
        house_rules={**OPTIONS, "level": cardcore.LEVELS.index(LEVEL)},
        options={**OPTIONS},
        started=True,
        day=deal.day,
    )
