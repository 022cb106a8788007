"""Members' names, asked for over the gateway when they are needed, and never stored."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

import discord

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
