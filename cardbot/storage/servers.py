"""The servers that the bot is in, or has lately been removed from."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, select

from cardbot.config.sharding import Shards
from cardbot.storage.engines import insert
from cardbot.storage.schema import servers


def prefixes(connection: Connection) -> dict[int, str]:
    query = select(servers.c.server_id, servers.c.prefix).where(servers.c.prefix.is_not(None))
    return {row.server_id: row.prefix for row in connection.execute(query)}


def set_prefix(connection: Connection, server_id: int, prefix: str | None) -> None:
    _put(connection, [server_id], prefix=prefix)


def languages(connection: Connection) -> dict[int, str]:
    query = select(servers.c.server_id, servers.c.language).where(servers.c.language.is_not(None))
    return {row.server_id: row.language for row in connection.execute(query)}


def set_language(connection: Connection, server_id: int, code: str | None) -> None:
    _put(connection, [server_id], language=code)


def channels(connection: Connection) -> dict[int, list[int]]:
    query = select(servers.c.server_id, servers.c.channels).where(servers.c.channels.is_not(None))
    return {row.server_id: row.channels for row in connection.execute(query)}


def set_channels(connection: Connection, server_id: int, channel_ids: Sequence[int]) -> None:
    """With none, every channel is allowed."""
    _put(connection, [server_id], channels=list(channel_ids) or None)


def set_left_at(connection: Connection, server_id: int, moment: float | None) -> None:
    _put(connection, [server_id], left_at=moment, commands_only=False)


def set_commands_only(connection: Connection, server_id: int) -> None:
    """Note that a server uses the commands without the bot, so that it never counts as absent."""
    _put(connection, [server_id], left_at=None, commands_only=True)


def reconcile(
    connection: Connection, shards: Shards, present: set[int], now: float
) -> dict[int, float]:
    """Catch up on joins and removals that went unseen. Return when each absent server was left."""
    rows = connection.execute(
        select(servers.c.server_id, servers.c.left_at).where(~servers.c.commands_only)
    )
    left_at = {row.server_id: row.left_at for row in rows if shards.owns(row.server_id)}
    here = {server_id for server_id, moment in left_at.items() if moment is None}
    _put(connection, present - here, left_at=None, commands_only=False)
    _put(connection, here - present, left_at=now)
    return {server_id: left_at[server_id] or now for server_id in left_at.keys() - present}


def _put(connection: Connection, server_ids: Collection[int], **values: object) -> None:
    if server_ids:
        row = insert(connection.dialect.name, servers)
        upsert = row.on_conflict_do_update(
            index_elements=["server_id"], set_={name: row.excluded[name] for name in values}
        )
        connection.execute(upsert, [{"server_id": id_, **values} for id_ in server_ids])
