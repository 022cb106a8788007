"""`!hearts`: Hearts, against three computers or with friends."""

from cardbot.client import Cardbot
from cardbot.matches.game_cog import game_cog
from cardbot.wording import tr
from cogs.hearts.presenter import HeartsPresenter

Hearts = game_cog(
    HeartsPresenter(),
    summary=tr("dodge hearts and the queen of spades"),
    advice=tr("Try `!hearts`, `!hearts @friend` or `!hearts to 100`."),
)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Hearts(bot.matches))
