"""`!blackjack`: a round against the dealer, alone or with friends."""

from typing import Annotated

from discord.ext import commands

from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import command
from cardbot.matches.house_rules.book import AS_USUAL, Chosen
from cardbot.matches.house_rules.option import HouseRules
from cardbot.matches.service import AsTable, Friends, Matches
from cogs.blackjack.house_rules import RULES
from cogs.blackjack.presenter import BlackjackPresenter


class Blackjack(commands.Cog):
    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        matches.register(BlackjackPresenter())

    @command(
        "blackjack",
        "beat the dealer to 21",
        aliases=["bj"],
        remarks=Remarks.NAMED,
        advice="There are no bets. Try `!blackjack`, `!blackjack table` or `!blackjack @friend`.",
    )
    async def blackjack(
        self,
        request: Request,
        people: Friends = (),
        table: AsTable = False,
        rules: Annotated[Chosen, HouseRules(RULES)] = AS_USUAL,
    ) -> None:
        """Get closer to 21 than the dealer, without going over. Pictures are 10, an ace 11 or 1.
        **Hit** takes a card, and **Stand** stops. **Double** takes one last card, for twice the points. **Split** makes a pair into two hands.
        Press a button, or type `hit`, `stand`, `double` or `split` on your turn. If you **Leave**, your cards stand.
        A hand wins or loses 2 points, and a blackjack wins 3. Points are only a score.
        Six decks. The dealer draws to 17 and stands on a soft 17. Split aces get one card each.
        `!blackjack table` or `!blackjack @friend` plays with friends. `!help fair` says how to check a shuffle.
        """  # noqa: E501 (a line here is a line in Discord)
        await self.matches.play(request, "blackjack", people, table, rules)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Blackjack(bot.matches))
