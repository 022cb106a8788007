"""`!eights`: Crazy Eights, against the computer or with friends."""

from cardbot.client import Cardbot
from cardbot.matches.game_cog import game_cog
from cardbot.wording import tr
from cogs.eights.presenter import EightsPresenter

Eights = game_cog(
    EightsPresenter(),
    summary=tr("Crazy Eights: be first to play all your cards"),
    advice=tr("Try `!eights`, `!eights @friend` or `!eights table stacking`."),
    aliases=["crazy8", "crazy8s", "crazyeights"],
)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Eights(bot.matches))
