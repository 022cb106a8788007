"""Players' records at War, one for each server."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache

from sqlalchemy import Connection, Executable, case, func, select

from cardbot.storage.engines import insert
from cardbot.storage.schema import records
from cardcore import Outcome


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


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    """Players with equal wins share a place."""
    record: Record


_COUNTERS = [field.name for field in fields(Record) if field.name != "user_id"]
_SELECT = select(*(records.c[field.name] for field in fields(Record)))


def add(
    connection: Connection, server_id: int, outcomes: Mapping[int, Outcome], *, full_game: bool
) -> None:
    """Count one round or game for each of its players."""
    # Always in the same order, so that two results for the same pair cannot deadlock.
    for user_id, outcome in sorted(outcomes.items()):
        counter = ("games_" if full_game else "") + outcome.name.lower()
        connection.execute(
            _increment(connection.dialect.name, counter),
            {"server_id": server_id, "user_id": user_id},
        )


@cache
def _increment(dialect: str, counter: str) -> Executable:
    """One atomic statement, so that concurrent rounds never lose a count."""
    first_row = dict.fromkeys(_COUNTERS, 0) | {counter: 1}
    changes: dict[str, object] = {counter: records.c[counter] + 1}
    if counter == "won":
        streak, best = records.c.streak + 1, records.c.best_streak
        first_row |= {"streak": 1, "best_streak": 1}
        changes |= {"streak": streak, "best_streak": case((streak > best, streak), else_=best)}
    elif counter in ("lost", "tied"):
        changes["streak"] = 0
    row = insert(dialect, records).values(first_row)
    return row.on_conflict_do_update(index_elements=["server_id", "user_id"], set_=changes)


def get(connection: Connection, server_id: int, user_id: int) -> Record:
    query = _SELECT.where(records.c.server_id == server_id, records.c.user_id == user_id)
    row = connection.execute(query).first()
    return Record(*row) if row else Record(user_id)


def leaders(
    connection: Connection, server_id: int, user_id: int, count: int
) -> tuple[list[Standing], Standing | None]:
    """Return the top `count` by wins, and this player's standing if they have played a round."""
    here = records.c.server_id == server_id
    played = records.c.won + records.c.lost + records.c.tied > 0
    by_wins = _SELECT.where(here, played).order_by(records.c.won.desc(), records.c.user_id.desc())
    best = [Record(*row) for row in connection.execute(by_wins.limit(count))]
    top = [Standing(1 + sum(other.won > one.won for other in best), one) for one in best]

    own = get(connection, server_id, user_id)
    if not own.rounds:
        return top, None
    ahead = connection.execute(select(func.count()).where(here, records.c.won > own.won))
    return top, Standing(1 + ahead.scalar_one(), own)
