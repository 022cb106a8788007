"""The command, its buttons, and clearing away the days that are past."""

from contextlib import suppress
from datetime import timedelta

import discord
from discord.ext import commands, tasks

from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.commands.arguments import Remarks
from cardbot.commands.clicks import Clicks
from cardbot.commands.declaring import command
from cardbot.errors import StoreUnavailableError
from cardbot.matches.buttons import DAILY_PLACE
from cardbot.storage import daily
from cardbot.storage.store import Store
from cardbot.wording import lines, tr
from cardcore.daily import day_of
from cogs.daily.boards import Boards
from cogs.daily.tries import Tries
from cogs.daily.wording import PLAY, VERIFY

_DAYS_KEPT = 7
_BOARDS_KEPT = timedelta(hours=1)


class Daily(commands.Cog):
    def __init__(self, store: Store, clicks: Clicks, tries: Tries, boards: Boards) -> None:
        self.store, self.tries, self.boards = store, tries, boards
        clicks.register(PLAY, self.play)
        clicks.register(VERIFY, self.verify)
        clicks.register(DAILY_PLACE, self.place)

    async def cog_load(self) -> None:
        self.drop_old.add_exception_type(Exception)  # log a fault and go on
        self.drop_old.start()

    async def cog_unload(self) -> None:
        self.drop_old.cancel()

    @command(
        "daily",
        tr("today's hand of Hearts"),
        help=lines(
            tr(
                "Everyone here gets the same hand, against the same three computers. Press "
                "**Play** to see yours in private."
            ),
            tr(
                "Fewer points are better, and shooting the moon beats a 0. **Par** is what my best "
                "computer player scores in your seat."
            ),
            tr(
                "You have one try, with no hints. You can put it down, but it counts only if you "
                "finish by midnight UTC. Play each day for a streak."
            ),
            tr("`!help hearts` has the rules."),
        ),
        remarks=Remarks.NAMED,
    )
    async def daily(self, request: Request) -> None:
        deal = await self.tries.todays_deal(request)
        await self.boards.post(request, deal.day)

    async def play(self, request: Request, day_shown: str) -> None:
        request.need_allowed_channel()
        deal = await self.tries.todays_deal(request)
        await self.boards.pressed(request, int(day_shown), deal.day)
        await self.tries.play(request, deal)

    async def verify(self, request: Request, day: str) -> None:
        await self.tries.verify(request, int(day))

    async def place(self, request: Request, day: str) -> None:
        await self.boards.tell_place(request, int(day))

    @tasks.loop(hours=1)
    async def drop_old(self) -> None:
        first_board = discord.utils.time_snowflake(discord.utils.utcnow() - _BOARDS_KEPT)
        with suppress(StoreUnavailableError):
            await self.store.maintain(daily.drop_old, day_of(now()) - _DAYS_KEPT, first_board)
