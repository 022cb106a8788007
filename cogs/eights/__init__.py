"""`!eights`: Crazy Eights, against the computer or with friends."""

from cardbot.client import Cardbot
from cardbot.matches.game_cog import game_cog
from cardbot.wording import lines, tr
from cogs.eights.presenter import EightsPresenter

Eights = game_cog(
    EightsPresenter(),
    summary=tr("Crazy Eights: be first to play all your cards"),
    help=lines(
        tr(
            "Press **My hand**, and play a card of the top card's suit or rank. An 8 is wild, and "
            "names the suit."
        ),
        tr("You may draw one card a turn, and then play or pass."),
        tr(
            "A 2 makes the next player draw two and miss a turn. A queen skips them. An ace "
            "reverses the order."
        ),
        tr(
            "On your turn you can also type `7h`, `7 of hearts`, `8c hearts`, `draw` or `pass`. "
            "Put `play` before `ah`, `as` or `ad`, or I take it for chat."
        ),
        tr("`!eights table` or `!eights @friend` plays with up to five friends or computers."),
    ),
    advice=tr("Try `!eights`, `!eights @friend` or `!eights table stacking`."),
    aliases=["crazy8", "crazy8s", "crazyeights"],
)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Eights(bot.matches))
