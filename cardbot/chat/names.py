"""Members' names, asked for over the gateway when they are needed, and never stored."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

import discord

from cardbot.chat.replies import echo, mention
from cardbot.wording import Text, tr

_PATIENCE_SECONDS = 1.5

Names = Callable[[int, Sequence[int]], Awaitable[dict[int, str] | None]]
Members = Callable[[int, Sequence[int]], Awaitable[list[discord.Member] | None]]


async def names_in(
    client: discord.Client, guild_id: int, user_ids: Sequence[int]
) -> dict[int, str] | None:
    found = await members_of(client, guild_id, user_ids)
    return None if found is None else {member.id: member.display_name for member in found}


async def members_of(
    client: discord.Client, guild_id: int, user_ids: Sequence[int]
) -> list[discord.Member] | None:
    """Return those of up to 100 who are still members, or `None` if Discord cannot be asked."""
    guild = client.get_guild(guild_id)
    if guild is None or not user_ids:
        return None
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await guild.query_members(user_ids=list(user_ids), limit=100, cache=False)
    except (OSError, discord.ConnectionClosed):  # a timeout is an OSError too
        return None


def name_of(user_id: int, names: dict[int, str] | None) -> Text:
    """A phone shows the mention of somebody whom it has not loaded as "unknown user"."""
    if names is None:
        return mention(user_id)
    return echo(names[user_id], 32) if user_id in names else tr("(left the server)")
