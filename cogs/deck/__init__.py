"""`!deck`: a deck in every channel that remembers, with private hands."""

from cardbot.client import Cardbot
from cogs.deck.commands import Deck


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Deck(bot.store, bot.prompts, bot.clicks, bot.rng))
