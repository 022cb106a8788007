"""`!settings`: a server's prefix, and the channels that it keeps the bot to."""

from typing import Annotated

import discord
from discord.ext import commands

from cardbot.chat.replies import Reply, channel_links
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.declaring import group
from cardbot.errors import RefusalError
from cardbot.storage import servers
from cogs.settings.channels import ChannelList, Wish, find_channels

_Channels = Annotated[Wish | None, ChannelList("A channel, forum or category to play in")]
_EVERYWHERE = "I play in every channel."


class Settings(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.store, self.prefixes, self.allowed = bot.store, bot.prefixes, bot.allowed_channels
        self.get_guild = bot.get_guild

    @group(
        "settings",
        "the channels that I play in",
        bare="show",
        aliases=["setting"],
        everywhere=True,
        advice="Try `!settings`, `!settings channels #cards` or `!prefix`.",
    )
    async def settings(self, request: Request) -> None:
        """Shows this server's prefix and channels. Changing them needs Manage Server."""
        await request.send(self.describe(request))

    @settings.subcommand(
        "channels",
        "keep me to those channels",
        example="#cards #games",
        aliases=["channel"],
        everywhere=True,
    )
    async def channels(self, request: Request, channel: _Channels = None) -> None:
        """Their threads count too. Name them all at once, as the list replaces the last one.
        Elsewhere I ignore typed commands, but open tables can finish.
        `!settings channels all` undoes it. Both need Manage Server.
        """
        if not channel:
            await request.send(self.describe(request))
            return
        guild = self.server_of(request)
        if not request.manages_server:
            raise RefusalError("Changing my channels needs the Manage Server permission.")
        chosen = find_channels(request, guild, channel)
        if shut := [each for each in chosen if not self.allowed.can_post_in(guild.id, each)]:
            raise RefusalError(
                f"I may not post in {channel_links(shut)}, so nothing has changed. "
                "I need View Channel and Send Messages there, or in a forum Send Messages in Posts."
            )
        await self.store.write(servers.set_channels, guild.id, chosen)
        self.allowed.set(guild.id, chosen)
        await request.send(_changed(request, chosen))

    def server_of(self, request: Request) -> discord.Guild:
        guild = self.get_guild(request.server_id)
        if guild is None:
            raise RefusalError("Only a server that I'm in has settings.")
        return guild

    def describe(self, request: Request) -> Reply:
        server_id = self.server_of(request).id
        prefix, chosen = self.prefixes.of(server_id), self.allowed.of(server_id)
        lines = ["**Settings in this server**", f"The prefix is `{prefix}`."]
        if chosen:
            lines.append(f"I play only in {channel_links(chosen)}, threads included.")
        elif self.allowed.has_chosen(server_id):
            lines.append("I play in every channel, because those chosen for me were deleted.")
        else:
            lines.append(_EVERYWHERE)
        if shut := [each for each in chosen if not self.allowed.can_post_in(server_id, each)]:
            lines.append(f"But I may not post in {channel_links(shut)}.")
        change = "settings channels all" if chosen else "settings channels #cards"
        lines.append(f"-# With Manage Server, try {request.example(change)}.")
        return Reply("\n".join(lines))


def _changed(request: Request, chosen: list[int]) -> Reply:
    if not chosen:
        return Reply(f"Done. {_EVERYWHERE}")
    return Reply(
        f"Done. I play only in {channel_links(chosen)}, threads included.\n"
        "Elsewhere I ignore typed commands, but open tables can finish.\n"
        f"{request.example('settings channels all')} undoes this, from any channel."
    )


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Settings(bot))
