"""`!prefix`: what a server's typed commands start with."""

import discord
from discord import app_commands
from discord.ext import commands

from cardbot.client import Cardbot, Context
from cardbot.errors import RefusalError
from cardbot.prefixes import check_prefix
from cardbot.replies import Reply
from cardbot.storage import servers
from cardbot.turns import NO_SERVER, Turn

_QUOTES = "\"'`“”‘’«»"


class Prefix(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.bot = bot

    @commands.command("prefix", brief="show or change this server's prefix")
    async def typed(self, ctx: Context, *, text: str = "") -> None:
        """`!prefix ?` changes it, and `!prefix reset` changes it back. That needs Manage Server.
        Mentioning me always works too.
        """
        manager = (
            isinstance(ctx.author, discord.Member) and ctx.author.guild_permissions.manage_guild
        )
        await self.bot.serve(ctx, self.prefix, text, manager)

    @app_commands.command(name="prefix", description="Show or change this server's prefix")
    @app_commands.describe(new="The new prefix, or reset; needs Manage Server")
    async def slash(self, interaction: discord.Interaction, new: str = "") -> None:
        owner = interaction.guild is not None and interaction.guild.owner_id == interaction.user.id
        manager = owner or interaction.permissions.manage_guild
        await self.bot.serve(interaction, self.prefix, new.strip(), manager)

    async def prefix(self, turn: Turn, text: str, manager: bool) -> None:
        if text:
            await self.change(turn, text, manager)
        prefix = self.bot.prefix_in(turn.server_id)
        lines = [f"The prefix here is {'now ' if text else ''}`{prefix}`, as in `{prefix}deal 5`."]
        if turn.guild_id and not self.bot.reads_messages:
            lines.append(
                "But I may not read this server's messages, so mention me or use slash commands."
            )
        await turn.send(Reply("\n".join(lines)))

    async def change(self, turn: Turn, text: str, manager: bool) -> None:
        if turn.server_id == NO_SERVER:
            raise RefusalError("Only a server that I'm in can have its own prefix.")
        if not manager:
            raise RefusalError("Changing the prefix needs the Manage Server permission.")
        try:
            prefix = (
                None
                if text.lower() in ("reset", "default")
                else check_prefix(text.strip(_QUOTES) or text)
            )
        except ValueError as wanted:
            raise RefusalError(f"A prefix takes {wanted}. Try {turn.example('prefix ?')}") from None
        await self.bot.store.write(servers.set_prefix, turn.server_id, prefix)
        if prefix:
            self.bot.server_prefixes[turn.server_id] = prefix
        else:
            self.bot.server_prefixes.pop(turn.server_id, None)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Prefix(bot))
