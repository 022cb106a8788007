"""`!forgetme`: deleting a player's data."""

import discord
from discord import app_commands
from discord.ext import commands

from cardbot.client import Cardbot, Context
from cardbot.prompts.questions import YesOrNo
from cardbot.replies import Reply
from cardbot.storage.erasing import erase_user
from cardbot.storage.prompts import Prompt
from cardbot.turns import Turn

_WARNING = (
    "This deletes everything I store about you, in every server, and can't be undone.\n"
    "Delete it all?"
)


class Privacy(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.bot = bot
        self.confirmation = YesOrNo(
            kind="forget-me", on_yes=self.forget, closed_text=lambda _: "Nothing was deleted."
        )
        bot.prompts.register(self.confirmation)

    @commands.command("forgetme", brief="delete what I store about you")
    async def typed(self, ctx: Context) -> None:
        """I keep IDs, counters and cards, never names or messages. This asks before it deletes."""
        await self.bot.serve(ctx, self.confirm)

    @app_commands.command(name="forgetme", description="Delete everything I store about you")
    async def slash(self, interaction: discord.Interaction) -> None:
        await self.bot.serve(interaction, self.confirm)

    async def confirm(self, turn: Turn) -> None:
        await self.bot.prompts.ask(turn, self.confirmation, Reply(_WARNING, private=True), {})

    async def forget(self, turn: Turn, prompt: Prompt) -> None:
        await self.bot.store.write(erase_user, turn.user_id)
        self.bot.prompts.drop(prompt.message_id)
        self.bot.prompts.end_all_of(turn.user_id)
        await self.bot.prompts.close(
            turn, prompt, Reply("Done. I have deleted everything about you.")
        )


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Privacy(bot))
