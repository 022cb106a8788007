"""A leaderboard, from any table of records."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection, Select, func

R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Standing(Generic[R]):
    place: int
    """Players with equal scores share a place."""
    record: R


def rank(
    connection: Connection,
    players: Select[*tuple[Any, ...]],
    by: str,
    record: Callable[..., R],
    user_id: int,
    count: int,
) -> tuple[list[Standing[R]], Standing[R] | None]:
    """Return the top `count` of `players`, and one user's standing if they are one of them."""
    score, user = players.selected_columns[by], players.selected_columns["user_id"]
    best = connection.execute(players.order_by(score.desc(), user.desc()).limit(count)).all()
    scores = [getattr(row, by) for row in best]
    top = [Standing(1 + scores.index(getattr(row, by)), record(*row)) for row in best]

    own = connection.execute(players.where(user == user_id)).first()
    if own is None:
        return top, None
    ahead = players.where(score > getattr(own, by)).with_only_columns(func.count())
    return top, Standing(1 + connection.execute(ahead).scalar_one(), record(*own))
