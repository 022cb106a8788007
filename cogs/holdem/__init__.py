"""`!holdem`: no-limit Texas hold'em, against the computer or with friends."""

from cardbot.client import Cardbot
from cardbot.matches.game_cog import game_cog
from cardbot.wording import lines, tr
from cogs.holdem.presenter import HoldemPresenter

Holdem = game_cog(
    HoldemPresenter(),
    summary=tr("Texas hold'em poker, until one player has all the chips"),
    help=lines(
        tr(
            "Press **My hand** to see your two cards and to bet. Five shared cards come face up, "
            "and the best five of your seven win the pot."
        ),
        tr(
            "**Check** stays in for free, **Call** matches a bet, **Raise** increases it, and "
            "**Fold** gives up the hand."
        ),
        tr(
            "On your turn you can type `check`, `call`, `fold`, `all in` or `raise 100`, which "
            "raises to 100. `raise by 50`, `raise 3bb` and `bet half pot` work too."
        ),
        tr(
            "Best first: straight flush, four of a kind, full house, flush, straight, three of a "
            "kind, two pair, pair, high card."
        ),
        tr(
            "Chips exist only in this match. Usually you have 1,000, and the blinds, which are "
            "forced bets, start at 10/20 and double every five hands."
        ),
        tr("`!holdem table` or `!holdem @friend` plays with up to seven friends or computers."),
    ),
    advice=tr("Try `!holdem`, `!holdem @friend` or `!holdem table 45m chips 500`."),
    aliases=["poker", "texasholdem"],
)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Holdem(bot.matches))
