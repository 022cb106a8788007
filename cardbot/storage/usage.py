"""How much the bot is used, for its host. Nothing here returns or stores an ID."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select, union

from cardbot.storage.engines import insert
from cardbot.storage.monthly import Month
from cardbot.storage.schema import decks, game_records, match_counts, matches, records


class Usage(NamedTuple):
    servers: int
    """Those that have a record, a match or a deck."""
    open_tables: dict[str, int]
    """By game, lobbies included."""
    finished_this_month: dict[str, int]


def count_match(connection: Connection, game: str) -> None:
    """Call this last in a transaction: every process wants the same row."""
    row = insert(connection.dialect.name, match_counts)
    row = row.values(month=Month.current().key, game=game, finished=1)
    one_more = {"finished": match_counts.c.finished + 1}
    connection.execute(row.on_conflict_do_update(index_elements=["month", "game"], set_=one_more))


def read(connection: Connection) -> Usage:
    played = (records, game_records, matches, decks)
    servers = union(*(select(t.c.server_id).where(t.c.server_id != 0) for t in played)).subquery()
    unfinished = select(matches.c.game, func.count()).filter_by(finished_at=None, day=None)
    finished = select(match_counts.c.game, match_counts.c.finished)
    return Usage(
        connection.execute(select(func.count()).select_from(servers)).scalar_one(),
        dict(connection.execute(unfinished.group_by(matches.c.game)).all()),
        dict(connection.execute(finished.filter_by(month=Month.current().key)).all()),
    )


def size_in_bytes(connection: Connection) -> int:
    if connection.dialect.name == "sqlite":
        pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return connection.exec_driver_sql(pages).scalar_one()
    return connection.execute(select(func.pg_database_size(func.current_database()))).scalar_one()
