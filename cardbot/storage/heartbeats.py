"""When a process was last connected to Discord, for another process to read."""

from sqlalchemy import Connection

from cardbot.clock import now
from cardbot.config.sharding import Shards
from cardbot.storage import bookkeeping

EVERY_SECONDS = 60


def beat(connection: Connection, shards: Shards) -> None:
    bookkeeping.put(connection, _name(shards), str(now()))


def is_recent(connection: Connection, shards: Shards) -> bool:
    """One beat may be missed."""
    return now() - float(bookkeeping.get(connection, _name(shards)) or 0) < 2.5 * EVERY_SECONDS


def _name(shards: Shards) -> str:
    return f"heartbeat {','.join(map(str, shards.ids))} of {shards.count}"
