"""Who may do what in a channel, worked out before a request rather than from a 403."""

import discord

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
    add_reactions=True,
)
# For a channel that Discord has not described yet, as happens just after connecting.
_TEXT_ONLY = discord.Permissions(view_channel=True, send_messages=True)


def permissions_in(
    client: discord.Client, guild_id: int | None, channel_id: int
) -> discord.Permissions:
    """Return the bot's permissions. In a thread, `send_messages` means posting in that thread."""
    if guild_id is None:
        return INVITE
    guild = client.get_guild(guild_id)
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if guild is None or channel is None:
        return _TEXT_ONLY
    if not isinstance(channel, discord.Thread):
        return channel.permissions_for(guild.me)
    if channel.parent is None:
        return _TEXT_ONLY
    allowed = channel.permissions_for(guild.me)
    unlocked = allowed.manage_threads or not channel.locked
    allowed.send_messages = allowed.send_messages_in_threads and unlocked
    return allowed


def may_point_to(
    client: discord.Client, guild_id: int, channel_id: int, reader: discord.abc.User | None
) -> bool:
    """Whether a member can view a channel; with no `reader`, whether every member can.

    Discord does not tell us who is in a private thread, so that counts as seen by nobody.
    """
    guild = client.get_guild(guild_id)
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() or channel.locked else channel.parent
    if channel is None:
        return False
    if isinstance(reader, discord.Member):
        return channel.permissions_for(reader).view_channel
    shuts_out = any(each.view_channel is False for each in channel.overwrites.values())
    return channel.permissions_for(channel.guild.default_role).view_channel and not shuts_out
