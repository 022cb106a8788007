"""Players' records at War, one for each server."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, Executable, case, select

from cardbot.storage import monthly
from cardbot.storage.engines import insert
from cardbot.storage.game_records import GameRecord
from cardbot.storage.ranking import Standing, rank
from cardbot.storage.schema import records
from cardcore import Outcome


class Result(NamedTuple):
    server_id: int
    user_id: int
    outcome: Outcome
    full_game: bool = False


@dataclass(frozen=True, slots=True)
class Record:
    user_id: int
    won: int = 0
    lost: int = 0
    tied: int = 0
    streak: int = 0
    best_streak: int = 0
    games_won: int = 0
    games_lost: int = 0
    games_tied: int = 0

    @property
    def rounds(self) -> int:
        return self.won + self.lost + self.tied


_TOTALS = ("won", "lost", "tied", "games_won", "games_lost", "games_tied")
_SELECT = select(*(records.c[field.name] for field in fields(Record)))


def add(connection: Connection, results: Sequence[Result]) -> None:
    # Rows are locked in one order, so two transactions cannot deadlock. The sort is stable, so
    # each player's streak is still counted in the order played.
    in_order = sorted(results, key=lambda result: (result.server_id, result.user_id))
    connection.execute(_increment(connection.dialect.name), [_first_row(r) for r in in_order])


def add_challenge(connection: Connection, results: Sequence[Result]) -> None:
    """Add a round or a full game between two people, which counts for the month too."""
    add(connection, results)
    monthly.add(connection, results[0].server_id, "war", [*map(_gain, results)])


def _gain(result: Result) -> GameRecord:
    won, lost, tied = (int(result.outcome is each) for each in Outcome)
    return GameRecord(result.user_id, won, lost, tied, points=won)


def _first_row(result: Result) -> dict[str, int]:
    counter = ("games_" if result.full_game else "") + result.outcome.name.lower()
    streak = int(counter == "won")
    ids = {"server_id": result.server_id, "user_id": result.user_id}
    return ids | dict.fromkeys(_TOTALS, 0) | {counter: 1, "streak": streak, "best_streak": streak}


@cache
def _increment(dialect: str) -> Executable:
    """One atomic statement, so that concurrent rounds never lose a count."""
    row = insert(dialect, records)
    old, new = records.c, row.excluded
    streak = case((new.lost + new.tied > 0, 0), else_=old.streak + new.won)
    best = case((streak > old.best_streak, streak), else_=old.best_streak)
    totals = {name: old[name] + new[name] for name in _TOTALS}
    return row.on_conflict_do_update(
        index_elements=["server_id", "user_id"],
        set_={**totals, "streak": streak, "best_streak": best},
    )


def get(connection: Connection, server_id: int, user_id: int) -> Record:
    query = _SELECT.where(records.c.server_id == server_id, records.c.user_id == user_id)
    row = connection.execute(query).first()
    return Record(*row) if row else Record(user_id)


def leaders(
    connection: Connection, server_id: int, user_id: int, count: int
) -> tuple[list[Standing[Record]], Standing[Record] | None]:
    """Rank by rounds won those who have won any."""
    winners = _SELECT.where(records.c.server_id == server_id, records.c.won > 0)
    return rank(connection, winners, "won", Record, user_id, count)
