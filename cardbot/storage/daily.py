"""The daily deal: each day's seed and par, who has had their try, and the boards that follow."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from sqlalchemy import Connection, Select, delete, func, select, update

from cardbot.storage.engines import insert
from cardbot.storage.ranking import Standing, rank
from cardbot.storage.schema import daily_boards as boards
from cardbot.storage.schema import daily_deals as deals
from cardbot.storage.schema import daily_tries as tries
from cardbot.storage.schema import matches

TABLES = (deals, tries, boards)
"""Each has a `server_id` and a `user_id`."""


class DealOwner(NamedTuple):
    """Whose deal it is: a server's, or away from one a person's own. The other ID is 0."""

    server_id: int
    user_id: int

    @classmethod
    def of(cls, server_id: int, user_id: int) -> Self:
        return cls(server_id, 0 if server_id else user_id)


@dataclass(frozen=True, slots=True)
class DailyDeal:
    day: int
    version: int
    seed: bytes = field(repr=False)
    par_moves: tuple[str, ...] = field(repr=False)
    par: int


class DailyResult(NamedTuple):
    user_id: int
    score: int
    streak: int


class Day(NamedTuple):
    deal: DailyDeal
    top: list[Standing[DailyResult]]
    own: Standing[DailyResult] | None
    finishers: int
    winners: int
    """How many share first place."""


class BoardMessage(NamedTuple):
    channel_id: int
    message_id: int


def deal(connection: Connection, owner: DealOwner, day: int) -> DailyDeal | None:
    row = connection.execute(select(deals).filter_by(**owner._asdict(), day=day)).first()
    if row is None:
        return None
    moves = tuple(row.par_moves.splitlines())
    return DailyDeal(day, row.version, bytes.fromhex(row.seed), moves, row.par)


def add_deal(connection: Connection, owner: DealOwner, new: DailyDeal) -> DailyDeal:
    """Return the day's deal, which is `new` unless another process got in first."""
    row = insert(connection.dialect.name, deals).values(
        **owner._asdict(),
        day=new.day,
        version=new.version,
        seed=new.seed.hex(),
        par_moves="\n".join(new.par_moves),
        par=new.par,
    )
    connection.execute(row.on_conflict_do_nothing())
    return deal(connection, owner, new.day) or new


def match_of(connection: Connection, server_id: int, user_id: int, day: int) -> int | None:
    key = {"server_id": server_id, "user_id": user_id, "day": day}
    return connection.scalar(select(tries.c.match_id).filter_by(**key))


def begin(connection: Connection, server_id: int, user_id: int, day: int, match_id: int) -> bool:
    """Return false if the player has had a try already."""
    key = {"server_id": server_id, "user_id": user_id, "day": day}
    row = insert(connection.dialect.name, tries).values(**key, match_id=match_id)
    connection.execute(row.on_conflict_do_nothing())
    return match_of(connection, **key) == match_id


def finish(connection: Connection, server_id: int, user_id: int, day: int, score: int) -> None:
    row = update(tries).filter_by(server_id=server_id, user_id=user_id, day=day, score=None)
    so_far = streak(connection, server_id, user_id, day)
    connection.execute(row.values(score=score, streak=so_far + 1))


def streak(connection: Connection, server_id: int, user_id: int, today: int) -> int:
    """Count the days in a row with a finished try. Today's may be yet to come."""
    query = select(func.max(tries.c.streak)).filter_by(server_id=server_id, user_id=user_id)
    return connection.scalar(query.where(tries.c.day.in_((today - 1, today)))) or 0


def latest_days(
    connection: Connection, owner: DealOwner, today: int, user_id: int, count: int
) -> list[Day]:
    """Return the two newest deals, newest first, with their top `count` and a user's place."""
    query = select(deals.c.day).filter_by(**owner._asdict()).where(deals.c.day <= today)
    days: list[Day] = []
    for day in connection.scalars(query.order_by(deals.c.day.desc()).limit(2)).all():
        if found := deal(connection, owner, day):
            players = _finishers(owner, day)
            top, own = rank(connection, players, "merit", _result, user_id, count)
            tally = players.with_only_columns(func.count()).group_by(tries.c.score)
            sharing = connection.scalars(tally.order_by(tries.c.score)).all()
            days.append(Day(found, top, own, sum(sharing), sharing[0] if sharing else 0))
    return days


def _finishers(owner: DealOwner, day: int) -> Select[*tuple[Any, ...]]:
    query = select(
        *(tries.c[name] for name in DailyResult._fields), (-tries.c.score).label("merit")
    )
    query = query.filter_by(server_id=owner.server_id, day=day).where(tries.c.score.is_not(None))
    return query.filter_by(user_id=owner.user_id) if owner.user_id else query


def _result(user_id: int, score: int, streak: int, _merit: int) -> DailyResult:
    return DailyResult(user_id, score, streak)


def add_board(connection: Connection, owner: DealOwner, board: BoardMessage) -> None:
    connection.execute(boards.insert(), owner._asdict() | board._asdict())


def newest_boards(connection: Connection, owner: DealOwner, count: int) -> Sequence[BoardMessage]:
    query = select(boards.c.channel_id, boards.c.message_id).filter_by(**owner._asdict())
    rows = connection.execute(query.order_by(boards.c.message_id.desc()).limit(count))
    return [BoardMessage(*row) for row in rows]


def drop_board(connection: Connection, message_id: int) -> None:
    connection.execute(delete(boards).filter_by(message_id=message_id))


def drop_old(connection: Connection, first_day_kept: int, first_board_kept: int) -> None:
    for table in (deals, tries, matches):
        connection.execute(delete(table).where(table.c.day < first_day_kept))
    connection.execute(delete(boards).where(boards.c.message_id < first_board_kept))
