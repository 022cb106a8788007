"""Players' records at the games that are played as matches, one for each server and game."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, Executable, Table, select

from cardbot.storage.engines import insert
from cardbot.storage.ranking import Standing, rank
from cardbot.storage.schema import game_records


class GameRecord(NamedTuple):
    user_id: int
    won: int = 0
    lost: int = 0
    tied: int = 0
    points: int = 0


_SELECT = select(*(game_records.c[name] for name in GameRecord._fields))


def add(connection: Connection, server_id: int, game: str, gains: Sequence[GameRecord]) -> None:
    add_to(connection, game_records, gains, server_id=server_id, game=game)


def add_to(
    connection: Connection, table: Table, gains: Sequence[GameRecord], **key: object
) -> None:
    """Add to any table of such records. `key` is its primary key, apart from the user."""
    # Sorted, so that rows are locked in one order and two transactions cannot deadlock.
    if rows := [key | gain._asdict() for gain in sorted(gains)]:
        connection.execute(_increment(connection.dialect.name, table), rows)


@cache
def _increment(dialect: str, table: Table) -> Executable:
    row = insert(dialect, table)
    totals = {name: table.c[name] + row.excluded[name] for name in GameRecord._fields[1:]}
    return row.on_conflict_do_update(index_elements=list(table.primary_key), set_=totals)


def get(connection: Connection, server_id: int, game: str, user_id: int) -> GameRecord:
    key = {"server_id": server_id, "game": game, "user_id": user_id}
    row = connection.execute(_SELECT.filter_by(**key)).first()
    return GameRecord(*row) if row else GameRecord(user_id)


def by_game(connection: Connection, server_id: int, user_id: int) -> dict[str, GameRecord]:
    """Return a player's record at each game that they have played."""
    query = _SELECT.filter_by(server_id=server_id, user_id=user_id).add_columns(game_records.c.game)
    return {game: GameRecord(*record) for *record, game in connection.execute(query)}


def leaders(
    connection: Connection, server_id: int, game: str, user_id: int, count: int
) -> tuple[list[Standing[GameRecord]], Standing[GameRecord] | None]:
    """Rank by points those who have won a match."""
    winners = _SELECT.filter_by(server_id=server_id, game=game).where(game_records.c.won > 0)
    return rank(connection, winners, "points", GameRecord, user_id, count)
