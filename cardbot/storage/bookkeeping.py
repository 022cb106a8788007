"""Named values that the bot keeps about itself."""

import time

from sqlalchemy import Connection, select

from cardbot.storage.engines import exclude_other_processes, insert
from cardbot.storage.schema import bookkeeping


def get(connection: Connection, name: str) -> str | None:
    return connection.scalar(select(bookkeeping.c.value).where(bookkeeping.c.name == name))


def put(connection: Connection, name: str, value: str) -> None:
    row = insert(connection.dialect.name, bookkeeping).values(name=name, value=value)
    connection.execute(row.on_conflict_do_update(index_elements=["name"], set_={"value": value}))


def touch(connection: Connection) -> None:
    """Change a row, to prove that the database takes writes."""
    put(connection, "touched", str(time.time()))


def book_slot(connection: Connection, name: str, spacing: float) -> float:
    """Take the next of a series of times that all processes share. Return the wait until it."""
    exclude_other_processes(connection)
    now = time.time()
    slot = max(now, float(get(connection, name) or 0) + spacing)
    put(connection, name, str(slot))
    return slot - now
