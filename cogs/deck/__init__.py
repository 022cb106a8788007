"""`!deck`: a deck in every channel that remembers, with private hands; and `!highcard`."""

from cardbot.client import Cardbot
from cogs.deck.first import HighCard
from cogs.deck.locking import Locking
from cogs.deck.moving import Moving
from cogs.deck.own_cards import OwnCards
from cogs.deck.running import Running


class Deck(OwnCards, Locking, Running, Moving):
    """Help lists the subcommands of the last of these first."""


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Deck(bot))
    await bot.add_cog(HighCard(bot.rng))
