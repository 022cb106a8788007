"""`!hearts`: Hearts, against three computers or with friends."""

from cardbot.client import Cardbot
from cardbot.matches.game_cog import game_cog
from cardbot.wording import lines, tr
from cogs.hearts.presenter import HeartsPresenter

Hearts = game_cog(
    HeartsPresenter(),
    summary=tr("dodge hearts and the queen of spades"),
    help=lines(
        tr(
            "Press **My hand**, and pick three cards to pass. Then each plays a card in turn, "
            "following suit if they can. The highest of the suit led takes the trick, and aces "
            "are high."
        ),
        tr(
            "Each heart that you take is 1 point, and the queen of spades 13. Take all 26 to "
            "**shoot the moon**: the others score them instead."
        ),
        tr(
            "Nobody may lead a heart until they are **broken**: until a heart or that queen has "
            "been played."
        ),
        tr("When somebody reaches 50, the lowest score wins."),
        tr(
            "On your turn you can also type `7h` or `queen of spades`. Put `play` before `ah`, "
            "`as` or `ad`."
        ),
        tr(
            "`!hearts table` or `!hearts @friend` plays with friends, and computers fill the four "
            "seats."
        ),
    ),
    advice=tr("Try `!hearts`, `!hearts @friend` or `!hearts to 100`."),
)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Hearts(bot.matches))
