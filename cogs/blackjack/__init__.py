"""`!blackjack`: a round against the dealer, alone or with friends."""

from cardbot.client import Cardbot
from cardbot.matches.game_cog import game_cog
from cardbot.wording import tr
from cogs.blackjack.presenter import BlackjackPresenter

Blackjack = game_cog(
    BlackjackPresenter(),
    summary=tr("beat the dealer to 21"),
    advice=tr("There are no bets. Try `!blackjack`, `!blackjack table` or `!blackjack @friend`."),
    aliases=["bj"],
)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Blackjack(bot.matches))
