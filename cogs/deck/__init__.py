"""`!deck`: a deck in every channel that remembers, with private hands; and `!highcard`."""

from cardbot.client import Cardbot
from cogs.deck.cog import Deck
from cogs.deck.first import HighCard


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Deck(bot))
    await bot.add_cog(HighCard(bot.rng))
