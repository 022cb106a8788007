"""Records of games between people, one for each month, server and game."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from cardbot.clock import now
from cardbot.storage.game_records import GameRecord, add_to
from cardbot.storage.ranking import Standing, rank
from cardbot.storage.schema import monthly_records

_SELECT = select(*(monthly_records.c[name] for name in GameRecord._fields))


class Month(NamedTuple):
    year: int
    number: int

    @classmethod
    def current(cls) -> "Month":
        today = datetime.fromtimestamp(now(), UTC)
        return cls(today.year, today.month)

    @property
    def previous(self) -> "Month":
        return Month(self.year, self.number - 1) if self.number > 1 else Month(self.year - 1, 12)

    @property
    def key(self) -> int:
        """As it is stored, such as 202612."""
        return self.year * 100 + self.number


def add(connection: Connection, server_id: int, game: str, gains: Sequence[GameRecord]) -> None:
    if server_id:  # DMs and user installs have no leaderboard
        key = {"month": Month.current().key, "server_id": server_id, "game": game}
        add_to(connection, monthly_records, gains, **key)


def leaders(
    connection: Connection, server_id: int, month: Month, game: str, user_id: int, count: int
) -> tuple[list[Standing[GameRecord]], Standing[GameRecord] | None]:
    """Rank by points those who won a game in that month."""
    players = _SELECT.filter_by(server_id=server_id, month=month.key, game=game)
    winners = players.where(monthly_records.c.won > 0)
    return rank(connection, winners, "points", GameRecord, user_id, count)


def drop_old(connection: Connection) -> None:
    """Keep this month and the last."""
    oldest_kept = Month.current().previous.key
    connection.execute(delete(monthly_records).where(monthly_records.c.month < oldest_kept))
