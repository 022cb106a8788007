"""Stored deadlines, as the clock needs them: in bulk, for this process's shards."""

import math
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, case, func, or_, select, true, update

from cardbot.config.sharding import Shards
from cardbot.storage.schema import matches

Rows = Table
"""Any table that has a `due_at`, and the columns of `Due`."""

_MOMENTS = ("due_at", "turn_began", "active_at", "opener_active_at")


class Due(NamedTuple):
    id: int
    revision: int
    channel_id: int
    guild_id: int | None


def due(
    connection: Connection, shards: Shards, by: float, most: int, rows: Rows = matches
) -> tuple[list[Due], float]:
    """Return some that are due, reminders first, and the earliest of all deadlines."""
    earliest = select(rows.c.due_at).where(ours(rows, shards), rows.c.due_at.is_not(None))
    next_due = connection.scalar(earliest.order_by(rows.c.due_at).limit(1))
    if next_due is None or next_due > by:
        return [], math.inf if next_due is None else next_due
    query = select(*(rows.c[name] for name in Due._fields)).where(ours(rows, shards))
    query = query.where(rows.c.due_at <= by).limit(most)
    if rows is matches:
        query = query.order_by(matches.c.reminds_next.desc())
    return [Due(*row) for row in connection.execute(query.order_by(rows.c.due_at))], next_due


def postpone(
    connection: Connection, shards: Shards, since: float, now: float, channel_id: int | None
) -> None:
    """Move matches' deadlines on by an outage's length, or by the part that their turn has had."""
    lost = now - case((matches.c.turn_began > since, matches.c.turn_began), else_=since)
    waiting = update(matches).where(ours(matches, shards), matches.c.due_at.is_not(None), lost > 0)
    if channel_id:
        waiting = waiting.where(matches.c.channel_id == channel_id)
    later = {name: matches.c[name] + lost for name in _MOMENTS}
    # The finishing time stays, and may be all that a table is waiting for.
    ends_first = matches.c.last_hand.is_(None) & (matches.c.ends_at < later["due_at"])
    later["due_at"] = case((ends_first, matches.c.ends_at), else_=later["due_at"])
    connection.execute(waiting.values(**later, revision=matches.c.revision + 1))


def set_aside(connection: Connection, rows: Rows, row_id: int, until: float) -> None:
    row = update(rows).where(rows.c.id == row_id)
    connection.execute(row.values(due_at=until, revision=rows.c.revision + 1))


def behind(
    connection: Connection, shards: Shards, server_id: int | None = None
) -> dict[int, int | None]:
    """Return the matches whose messages are known to be out of date, and those messages' IDs."""
    stale = or_(matches.c.shown < matches.c.changed, matches.c.reminder != matches.c.reminder_shown)
    query = select(matches.c.id, matches.c.message_id)
    if server_id:
        query = query.where(matches.c.server_id == server_id)
    return dict(
        connection.execute(query.where(ours(matches, shards), matches.c.bot_can_post, stale)).all()
    )


def ours(rows: Rows, shards: Shards) -> ColumnElement[bool]:
    if len(shards.ids) == shards.count:
        return true()
    return (func.coalesce(rows.c.guild_id, 0) // 2**22 % shards.count).in_(shards.ids)
