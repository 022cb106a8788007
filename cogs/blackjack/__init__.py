"""`!blackjack`: a round against the dealer, alone or with friends."""

from cardbot.client import Cardbot
from cardbot.matches.game_cog import game_cog
from cardbot.wording import lines, tr
from cogs.blackjack.presenter import BlackjackPresenter

Blackjack = game_cog(
    BlackjackPresenter(),
    summary=tr("beat the dealer to 21"),
    help=lines(
        tr(
            "Get closer to 21 than the dealer, without going over. Pictures are 10, an ace 11 or 1."
        ),
        tr(
            "**Hit** takes a card, and **Stand** stops. **Double** takes one last card, for twice "
            "the points. **Split** makes a pair into two hands."
        ),
        tr(
            "Press a button, or type `hit`, `stand`, `double` or `split` on your turn. If you "
            "**Leave**, your cards stand."
        ),
        tr("A hand wins or loses 2 points, and a blackjack wins 3. Points are only a score."),
        tr(
            "Six decks. The dealer draws to 17 and stands on a soft 17. Split aces get one card "
            "each."
        ),
        tr(
            "`!blackjack table` or `!blackjack @friend` plays with friends. `!help fair` says how "
            "to check a shuffle."
        ),
    ),
    advice=tr("There are no bets. Try `!blackjack`, `!blackjack table` or `!blackjack @friend`."),
    aliases=["bj"],
)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Blackjack(bot.matches))
