"""Named values that the bot keeps about itself."""

from sqlalchemy import Connection, select

from cardbot.storage.engines import insert
from cardbot.storage.schema import bookkeeping


def get(connection: Connection, name: str) -> str | None:
    return connection.scalar(select(bookkeeping.c.value).where(bookkeeping.c.name == name))


def put(connection: Connection, name: str, value: str) -> None:
    row = insert(connection.dialect.name, bookkeeping).values(name=name, value=value)
    connection.execute(row.on_conflict_do_update(index_elements=["name"], set_={"value": value}))
