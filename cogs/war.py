"""`!war`: a round of War."""

import discord
from discord import app_commands
from discord.ext import commands

import cardcore
from cardbot.client import Cardbot, Context
from cardbot.replies import Reply, mention
from cardbot.turns import Turn
from cardcore import Outcome

_OUTCOMES = {
    Outcome.WON: "You WON!",
    Outcome.LOST: "You LOST.",
    Outcome.TIED: "The game was a TIE.",
}


class War(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.bot = bot

    @commands.command("war", brief="a round of War against me")
    async def typed(self, ctx: Context) -> None:
        """We each turn up a card from one deck. The higher rank wins, and aces are high."""
        await self.bot.serve(ctx, self.play)

    @app_commands.command(name="war", description="Play a round of War")
    async def slash(self, interaction: discord.Interaction) -> None:
        await self.bot.serve(interaction, self.play)

    async def play(self, turn: Turn) -> None:
        played = cardcore.play_round(self.bot.rng)
        lines = [
            "A single round of War...",
            f"{mention(turn.user_id)}: {played.first.name}",
            f"Computer: {played.second.name}",
            _OUTCOMES[played.outcome],
        ]
        await turn.send(Reply("\n".join(lines)))


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(War(bot))
