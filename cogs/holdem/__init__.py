"""`!holdem`: no-limit Texas hold'em, against the computer or with friends."""

from cardbot.client import Cardbot
from cardbot.matches.game_cog import game_cog
from cardbot.wording import tr
from cogs.holdem.presenter import HoldemPresenter

Holdem = game_cog(
    HoldemPresenter(),
    summary=tr("Texas hold'em poker, until one player has all the chips"),
    advice=tr("Try `!holdem`, `!holdem @friend` or `!holdem table 45m chips 500`."),
    aliases=["poker", "texasholdem"],
)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Holdem(bot.matches))
