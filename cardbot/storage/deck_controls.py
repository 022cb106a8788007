"""What a game master keeps beside a deck: its lock, and its round of initiative."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Text, cast, delete, or_, select

from cardbot.storage import decks
from cardbot.storage.card_codes import cards_by_code, code_of
from cardbot.storage.schema import deck_controls
from cardcore import Pack, Table, TableCard

_LOCK_SECONDS = 7 * 24 * 60 * 60


class Turn(NamedTuple):
    label: str
    """A mention or a quoted name, as it is shown."""
    card: TableCard
    author_id: int
    """Who dealt this name in, and so takes it away on being forgotten."""


class Round(NamedTuple):
    number: int
    turns: tuple[Turn, ...]
    had_joker: bool
    """It stays true if the joker's holder leaves the round."""


class Game(NamedTuple):
    table: Table
    locked_by: int | None = None
    round: Round | None = None


Step = Callable[[Game], Game]


def holder_of_lock(connection: Connection, channel_id: int, now: float) -> int | None:
    row = _row(connection, channel_id)
    return _holder(row, now) if row else None


def change(
    connection: Connection,
    place: decks.Place,
    step: Step,
    new_table: Callable[[], Table],
    now: float,
) -> Game:
    """Like `decks.change`, with the lock and the round. Any step gives a lock another week."""
    after: Game | None = None

    # This runs while the deck's row is locked, so nobody can lock the deck in between.
    def move(table: Table) -> Table:
        nonlocal after
        row = _row(connection, place.channel_id)
        before = Game(table, _holder(row, now), _round(row, table.pack)) if row else Game(table)
        after = step(before)
        if row:
            connection.execute(delete(deck_controls).where(_of(place.channel_id)))
        if after.locked_by or after.round:
            connection.execute(
                deck_controls.insert().values(
                    channel_id=place.channel_id,
                    locked_by=after.locked_by,
                    locked_until=now + _LOCK_SECONDS if after.locked_by else None,
                    round=_written(after.round) if after.round else None,
                )
            )
        return after.table

    decks.change(connection, place, move, new_table)
    assert after
    return after


def erase_user(connection: Connection, user_id: int) -> None:
    """Lift a player's locks, and take them and the names that they dealt in out of every round."""
    columns, digits = deck_controls.c, str(user_id)
    involved = or_(columns.locked_by == user_id, cast(columns.round, Text).contains(digits))
    channels = select(columns.channel_id).where(involved).order_by(columns.channel_id)
    for channel_id in connection.scalars(channels).all():
        decks.lock_row(connection, channel_id)
        if (row := _row(connection, channel_id)) is None:
            continue
        kept = dict(zip(columns.keys(), row, strict=True))
        if row.locked_by == user_id:
            kept |= {"locked_by": None, "locked_until": None}
        if row.round:
            turns = [
                (label, code, author_id)
                for label, code, author_id in row.round["turns"]
                if author_id != user_id and not label.startswith(f"<@{digits}>")
            ]
            kept["round"] = row.round | {"turns": turns} if turns else None
        connection.execute(delete(deck_controls).where(_of(channel_id)))
        if kept["locked_by"] or kept["round"]:
            connection.execute(deck_controls.insert().values(kept))


def _of(channel_id: int) -> ColumnElement[bool]:
    return deck_controls.c.channel_id == channel_id


def _row(connection: Connection, channel_id: int) -> Row[Any] | None:
    return connection.execute(select(deck_controls).where(_of(channel_id))).first()


def _holder(row: Row[Any], now: float) -> int | None:
    return row.locked_by if row.locked_by and now < row.locked_until else None


def _round(row: Row[Any], pack: Pack) -> Round | None:
    if not row.round:
        return None
    cards = cards_by_code(pack)
    turns = tuple(Turn(label, cards[code], author) for label, code, author in row.round["turns"])
    return Round(row.round["number"], turns, row.round["had_joker"])


def _written(current: Round) -> dict[str, object]:
    turns = [(label, code_of(card), author_id) for label, card, author_id in current.turns]
    return {**current._asdict(), "turns": turns}
