"""Where a table's messages go."""

from cardbot.chat.channels import Channel, Channels
from cardbot.storage.matches import StoredMatch


def channel_of(channels: Channels, table: StoredMatch) -> Channel:
    """A table is in the server's language, but in the bot's DM it is in its one player's."""
    channel = channels(table.channel_id, table.guild_id)
    is_bot_dm = table.guild_id is None and table.bot_can_post
    return channel.read_by(table.people[0]) if is_bot_dm and table.people else channel
