"""`!hearts`: Hearts, against three computers or with friends."""

from typing import Annotated

from discord.ext import commands

from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import command
from cardbot.matches.house_rules.book import AS_USUAL, Chosen
from cardbot.matches.house_rules.option import HouseRules
from cardbot.matches.service import AsTable, Friends, Matches
from cogs.hearts.presenter import RULES, HeartsPresenter


class Hearts(commands.Cog):
    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        matches.register(HeartsPresenter())

    @command(
        "hearts",
        "dodge hearts and the queen of spades",
        remarks=Remarks.NAMED,
        advice="Try `!hearts`, `!hearts @friend` or `!hearts to 100`.",
    )
    async def hearts(
        self,
        request: Request,
        people: Friends = (),
        table: AsTable = False,
        rules: Annotated[Chosen, HouseRules(RULES)] = AS_USUAL,
    ) -> None:
        """Press **My hand**, and pick three cards to pass. Then each plays a card in turn, following suit if they can. The highest of the suit led takes the trick, and aces are high.
        Each heart that you take is 1 point, and the queen of spades 13. Take all 26 to **shoot the moon**: the others score them instead.
        Nobody may lead a heart until they are **broken**: until a heart or that queen has been played.
        When somebody reaches 50, the lowest score wins.
        On your turn you can also type `7h` or `queen of spades`. Put `play` before `ah`, `as` or `ad`.
        `!hearts table` or `!hearts @friend` plays with friends, and computers fill the four seats.
        """  # noqa: E501 (a line here is a line in Discord)
        await self.matches.play(request, "hearts", people, table, rules)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Hearts(bot.matches))
