"""`!eights`: Crazy Eights, against the computer or with friends."""

from typing import Annotated

from discord.ext import commands

from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import command
from cardbot.matches.house_rules.book import AS_USUAL, Chosen
from cardbot.matches.house_rules.option import HouseRules
from cardbot.matches.service import AsTable, Friends, Matches
from cogs.eights.house_rules import RULES
from cogs.eights.presenter import EightsPresenter


class Eights(commands.Cog):
    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        matches.register(EightsPresenter())

    @command(
        "eights",
        "Crazy Eights: be first to play all your cards",
        aliases=["crazy8", "crazy8s", "crazyeights"],
        remarks=Remarks.NAMED,
        advice="Try `!eights`, `!eights @friend` or `!eights table stacking`.",
    )
    async def eights(
        self,
        request: Request,
        people: Friends = (),
        table: AsTable = False,
        rules: Annotated[Chosen, HouseRules(RULES)] = AS_USUAL,
    ) -> None:
        """Press **My hand**, and play a card of the top card's suit or rank. An 8 is wild, and names the suit.
        You may draw one card a turn, and then play or pass.
        A 2 makes the next player draw two and miss a turn. A queen skips them. An ace reverses the order.
        On your turn you can also type `7h`, `7 of hearts`, `8c hearts`, `draw` or `pass`. Put `play` before `ah`, `as` or `ad`, or I take it for chat.
        `!eights table` or `!eights @friend` plays with up to five friends or computers.
        """  # noqa: E501 (a line here is a line in Discord)
        await self.matches.play(request, "eights", people, table, rules)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Eights(bot.matches))
