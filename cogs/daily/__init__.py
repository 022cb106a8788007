"""`!daily`: one hand of Hearts a day, the same for everyone in a server."""

from functools import partial

from cardbot.chat.names import names_in
from cardbot.client import Cardbot
from cogs.daily.boards import Boards
from cogs.daily.commands import Daily
from cogs.daily.tries import Tries


async def setup(bot: Cardbot) -> None:
    tries = Tries(bot.store, bot.matches, bot.computer, bot.rng)
    boards = Boards(bot.store, bot.updater, bot.channel_of, partial(names_in, bot))
    bot.matches.listen(boards.table_changed)
    await bot.add_cog(Daily(bot.store, bot.clicks, tries, boards))
