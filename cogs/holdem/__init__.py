"""`!holdem`: no-limit Texas hold'em, against the computer or with friends."""

from typing import Annotated

from discord.ext import commands

from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import command
from cardbot.matches.house_rules.book import AS_USUAL, Chosen
from cardbot.matches.house_rules.option import HouseRules
from cardbot.matches.service import AsTable, Friends, Matches
from cogs.holdem.house_rules import RULES
from cogs.holdem.presenter import HoldemPresenter


class Holdem(commands.Cog):
    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        matches.register(HoldemPresenter())

    @command(
        "holdem",
        "Texas hold'em poker, until one player has all the chips",
        aliases=["poker", "texasholdem"],
        remarks=Remarks.NAMED,
        advice="Try `!holdem`, `!holdem @friend` or `!holdem table 45m chips 500`.",
    )
    async def holdem(
        self,
        request: Request,
        people: Friends = (),
        table: AsTable = False,
        rules: Annotated[Chosen, HouseRules(RULES)] = AS_USUAL,
    ) -> None:
        """Press **My hand** to see your two cards and to bet. Five shared cards come face up, and the best five of your seven win the pot.
        **Check** stays in for free, **Call** matches a bet, **Raise** increases it, and **Fold** gives up the hand.
        On your turn you can type `check`, `call`, `fold`, `all in` or `raise 100`, which raises to 100. `raise by 50`, `raise 3bb` and `bet half pot` work too.
        Best first: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card.
        Chips exist only in this match. Usually you have 1,000, and the blinds, which are forced bets, start at 10/20 and double every five hands.
        `!holdem table` or `!holdem @friend` plays with up to seven friends or computers.
        """  # noqa: E501 (a line here is a line in Discord)
        await self.matches.play(request, "holdem", people, table, rules)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Holdem(bot.matches))
