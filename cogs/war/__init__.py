"""`!war`: a round or a whole game, against the bot or a friend."""

from cardbot.client import Cardbot
from cogs.war.commands import War


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(War(bot.store, bot.prompts, bot.clicks, bot.names, bot.rng))
