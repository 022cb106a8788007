"""`!tables`: a player's open tables, and a moderator's way to end one."""

from discord.ext import commands

from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.declaring import group
from cardbot.matches.taking.overview import Overview
from cardbot.nights.service import Nights
from cardbot.wording import tr


class OpenTables(commands.Cog):
    def __init__(self, overview: Overview, nights: Nights) -> None:
        self.overview, self.nights = overview, nights

    async def has_a_table(self, user_id: int, channel_id: int) -> bool:
        return bool(await self.overview.open_games(user_id, channel_id))

    @group(
        "tables",
        tr("your open games"),
        help=tr("Links to your open tables in this server. Those that wait for you come first."),
        bare="list",
        aliases=["table"],
        private=True,
        also_for=has_a_table,
    )
    async def tables(self, request: Request) -> None:
        await self.overview.list_own(request, await self.nights.listed(request))

    # A table may have been left open in a channel to which the bot is no longer kept.
    @tables.subcommand(
        "end",
        tr("stop a table; needs Manage Messages"),
        help=tr(
            "Stops this channel's table. If there are several, reply to one, or I ask which.\n"
            "The game counts for nobody, unless you have a seat: then it counts as if you had "
            "left."
        ),
        aliases=["stop", "close"],
        everywhere=True,
    )
    async def end(self, request: Request) -> None:
        await self.overview.end(request)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(OpenTables(bot.matches.overview, bot.nights))
