"""Each channel's shared deck. Cards are stored as codes; a face-down discard is in brackets."""

import hashlib
from collections.abc import Callable, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, or_, select, update

from cardbot.storage.engines import insert
from cardbot.storage.schema import decks, hands
from cardcore import DECK, JOKER, Discard, Table, TableCard

Move = Callable[[Table], Table]

_CARDS: dict[str, TableCard] = {str(card): card for card in (*DECK, JOKER)}


class Place(NamedTuple):
    channel_id: int
    parent_id: int | None
    """A thread's channel. Deleting that deletes the thread, with no event if it was archived."""
    server_id: int


def get(connection: Connection, channel_id: int) -> Table | None:
    # One statement, so that the deck and the hands are from the same moment.
    query = select(decks, hands.c.user_id, hands.c.cards).select_from(decks.outerjoin(hands))
    rows = connection.execute(
        query.where(decks.c.channel_id == channel_id).order_by(hands.c.user_id)
    ).all()
    if not rows:
        return None
    discards = (
        Discard(_CARDS[code.strip("[]")], code in _CARDS) for code in rows[0].discards.split()
    )
    held = {row.user_id: _read(row.cards) for row in rows if row.cards}
    return Table(_read(rows[0].stock), tuple(discards), held, _read(rows[0].board), rows[0].latest)


def change(
    connection: Connection, place: Place, move: Move, new_table: Callable[[], Table]
) -> Table:
    """Make `move` at this channel's table, which is a new one the first time. Return the result."""
    while (table := _change_existing(connection, place.channel_id, move)) is None:
        row = insert(connection.dialect.name, decks).values(
            **place._asdict(), **_piles(new_table())
        )
        connection.execute(row.on_conflict_do_nothing())
    return table


def fingerprint(table: Table) -> str:
    """Return a short text that differs if any card has moved."""
    held = sorted((player, _write(cards)) for player, cards in table.hands.items())
    return hashlib.sha256(repr((_piles(table), held)).encode()).hexdigest()[:16]


def discard_all_of(connection: Connection, user_id: int) -> None:
    """Put all of a player's hands on the discards, face down."""
    tables = select(hands.c.channel_id).where(hands.c.user_id == user_id).order_by("channel_id")
    for channel_id in connection.scalars(tables).all():
        _change_existing(
            connection, channel_id, lambda table: table.discard(user_id, table.hand(user_id))
        )


def drop(connection: Connection, channel_id: int) -> None:
    here = or_(decks.c.channel_id == channel_id, decks.c.parent_id == channel_id)
    connection.execute(delete(decks).where(here))


def _change_existing(connection: Connection, channel_id: int, move: Move) -> Table | None:
    here = decks.c.channel_id == channel_id
    # Locked before it is read, so that moves at one table take turns.
    locked = connection.scalar(select(decks.c.channel_id).where(here).with_for_update())
    before = get(connection, channel_id) if locked else None
    if before is None:
        return None
    after = move(before)
    connection.execute(update(decks).where(here).values(_piles(after)))
    if after.hands != before.hands:
        connection.execute(delete(hands).where(hands.c.channel_id == channel_id))
        rows = [
            {"channel_id": channel_id, "user_id": user_id, "cards": _write(cards)}
            for user_id, cards in after.hands.items()
        ]
        if rows:
            connection.execute(hands.insert(), rows)
    return after


def _piles(table: Table) -> dict[str, str | int]:
    discards = (str(card) if face_up else f"[{card}]" for card, face_up in table.discards)
    return {
        "stock": _write(table.stock),
        "discards": " ".join(discards),
        "board": _write(table.board),
        "latest": table.latest,
    }


def _write(cards: Iterable[TableCard]) -> str:
    return " ".join(map(str, cards))


def _read(codes: str) -> tuple[TableCard, ...]:
    return tuple(_CARDS[code] for code in codes.split())
