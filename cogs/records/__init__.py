"""`!stats` and `!leaderboard`: how players have done at each game."""

from functools import partial

from cardbot.chat.names import names_in
from cardbot.client import Cardbot
from cogs.records.commands import Records


async def setup(bot: Cardbot) -> None:
    names = partial(names_in, bot)
    await bot.add_cog(Records(bot.store, names, bot.matches.games))
