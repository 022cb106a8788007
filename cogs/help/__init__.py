"""`!help`, made from the commands' declarations."""

from cardbot.client import Cardbot
from cardbot.commands.declaring import commands_in
from cogs.help import topics
from cogs.help.cog import Help


async def setup(bot: Cardbot) -> None:
    cog = Help(commands_in(bot), bot.prefixes)
    bot.clicks.register(topics.OPEN_CONTROL, cog.open_topic)
    bot.clicks.register(topics.PICK_CONTROL, cog.explain_picked)
    await bot.add_cog(cog)
