"""The events that answer or end a prompt: reactions, deletions and the passing of time."""

import discord
from discord.ext import commands, tasks

from cardbot.client import Cardbot


class Answers(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.prompts = bot.prompts

    async def cog_load(self) -> None:
        for loop in (self.sweep, self.save):
            loop.add_exception_type(Exception)  # log a fault and go on, rather than stop for good
            loop.start()

    async def cog_unload(self) -> None:
        self.sweep.cancel()
        self.prompts.tidier.stop()
        await self.prompts.ledger.save()
        self.save.cancel()

    # Taking a reaction off counts as a press: resetting it for the player needs Manage Messages.
    @commands.Cog.listener("on_raw_reaction_add")
    @commands.Cog.listener("on_raw_reaction_remove")
    async def pressed(self, event: discord.RawReactionActionEvent) -> None:
        await self.prompts.reacted(event)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.prompts.drop(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            self.prompts.drop(message_id)

    @tasks.loop(seconds=1)
    async def sweep(self) -> None:
        self.prompts.expire()
        self.prompts.tidier.start_some()

    # Apart from `sweep`, so that a slow database does not delay closing.
    @tasks.loop(seconds=1)
    async def save(self) -> None:
        await self.prompts.ledger.save(retry=True)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Answers(bot))
