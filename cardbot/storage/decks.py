"""Each channel's shared deck. Cards are stored as codes; a face-down discard is in brackets."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, or_, select, update

from cardbot.storage.card_codes import cards_by_code, code_of, written
from cardbot.storage.engines import insert
from cardbot.storage.schema import decks, hands
from cardcore import MAJORS, STANDARD, TAROT, Discard, Pack, Table, TableCard

_PACKS = {pack.name: pack for pack in (STANDARD, TAROT, MAJORS)}


class DeckPlace(NamedTuple):
    channel_id: int
    parent_id: int | None
    """A thread's channel. Deleting that deletes the thread, with no event if it was archived."""
    server_id: int


def get(connection: Connection, channel_id: int) -> Table | None:
    # One statement, so that the deck and the hands are from the same moment.
    seated = decks.outerjoin(hands)
    query = select(decks, hands.c.user_id, hands.c.cards, hands.c.laid).select_from(seated)
    rows = (
        connection.execute(query.where(decks.c.channel_id == channel_id).order_by(hands.c.user_id))
        .mappings()
        .all()
    )
    if not rows:
        return None
    return _table(_pack(rows[0]), rows[0], rows)


def as_json(table: Table, beside: Pack) -> dict[str, Any]:
    """Return a whole table as one value, which leaves out a pack that is stored `beside` it."""
    return _changed(table, beside) | {"hands": _seats(table)}


def from_json(stored: Mapping[Any, Any], beside: Pack) -> Table:
    return _table(_pack(stored) if "pack" in stored else beside, stored, stored["hands"])


def create(connection: Connection, place: DeckPlace, table: Table) -> None:
    """Store a standard deck, unless another process has just done so."""
    row = insert(connection.dialect.name, decks).values(**place._asdict(), **_piles(table))
    connection.execute(row.on_conflict_do_nothing())


def fingerprint(table: Table) -> str:
    """Return a short text that differs if any card has moved."""
    held = sorted((player, written(cards)) for player, cards in table.hands.items())
    # For a deck with neither, this is what it was when questions were first stored with it.
    extras = [part for part in (written(table.removed), _laid(table)) if part]
    return hashlib.sha256(repr((_piles(table), held, *extras)).encode()).hexdigest()[:16]


def drop(connection: Connection, channel_id: int) -> None:
    here = or_(decks.c.channel_id == channel_id, decks.c.parent_id == channel_id)
    connection.execute(delete(decks).where(here))


def lock_row(connection: Connection, channel_id: int) -> bool:
    """Call this before reading, so that changes take turns. Return whether there is a deck."""
    deck = select(decks.c.channel_id).where(decks.c.channel_id == channel_id)
    return connection.scalar(deck.with_for_update()) is not None


def save(connection: Connection, channel_id: int, before: Table, after: Table) -> None:
    """Write the table's part of `deck_controls.save`."""
    row = _changed(after, before.pack)
    connection.execute(update(decks).where(decks.c.channel_id == channel_id).values(row))
    if (after.hands, after.laid) != (before.hands, before.laid):
        connection.execute(delete(hands).where(hands.c.channel_id == channel_id))
        if rows := [seat | {"channel_id": channel_id} for seat in _seats(after)]:
            connection.execute(hands.insert(), rows)


def _pack(deck: Mapping[Any, Any]) -> Pack:
    return Pack.from_texts(deck["pack"], deck["texts"]) if deck["texts"] else _PACKS[deck["pack"]]


def _table(pack: Pack, deck: Mapping[Any, Any], seats: Sequence[Mapping[Any, Any]]) -> Table:
    cards = cards_by_code(pack)

    def read(codes: str) -> tuple[TableCard, ...]:
        return tuple(cards[code] for code in codes.split())

    return Table(
        read(deck["stock"]),
        tuple(Discard(cards[code.strip("[]")], code in cards) for code in deck["discards"].split()),
        {row["user_id"]: read(row["cards"]) for row in seats if row["cards"]},
        read(deck["board"]),
        deck["latest"],
        pack,
        {row["user_id"]: tuple(map(read, row["laid"].split(","))) for row in seats if row["laid"]},
        read(deck["removed"]),
        tuple(map(int, deck["played_by"].split())),
    )


def _changed(table: Table, stored: Pack) -> dict[str, object]:
    """Return the deck's columns, without its pack if that is the `stored` one."""
    row = _piles(table) | (_made_of(table.pack) if table.pack != stored else {})
    played_by = " ".join(map(str, table.played_by))
    return row | {"removed": written(table.removed), "played_by": played_by}


def _seats(table: Table) -> list[dict[str, object]]:
    laid = _laid(table)
    return [
        {"user_id": user_id, "cards": written(table.hand(user_id)), "laid": laid.get(user_id, "")}
        for user_id in sorted(table.hands.keys() | laid)
    ]


def _piles(table: Table) -> dict[str, object]:
    discards = (code_of(card) if up else f"[{code_of(card)}]" for card, up in table.discards)
    return {
        "stock": written(table.stock),
        "discards": " ".join(discards),
        "board": written(table.board),
        "latest": table.latest,
    }


def _laid(table: Table) -> dict[int, str]:
    return {player: ",".join(map(written, sets)) for player, sets in sorted(table.laid.items())}


def _made_of(pack: Pack) -> dict[str, object]:
    texts = None if pack in _PACKS.values() else [card.name for card in pack.cards]
    return {"pack": pack.name, "texts": texts}
