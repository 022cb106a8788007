"""Each channel's shared deck. Cards are stored as codes; a face-down discard is in brackets."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, delete, or_, select, update

from cardbot.storage.card_codes import cards_by_code, code_of, written
from cardbot.storage.engines import insert
from cardbot.storage.schema import decks, hands
from cardcore import MAJORS, STANDARD, TAROT, Discard, Pack, Table, TableCard

Move = Callable[[Table], Table]

_PACKS = {pack.name: pack for pack in (STANDARD, TAROT, MAJORS)}


class Place(NamedTuple):
    channel_id: int
    parent_id: int | None
    """A thread's channel. Deleting that deletes the thread, with no event if it was archived."""
    server_id: int


def get(connection: Connection, channel_id: int) -> Table | None:
    # One statement, so that the deck and the hands are from the same moment.
    seated = decks.outerjoin(hands)
    query = select(decks, hands.c.user_id, hands.c.cards, hands.c.laid).select_from(seated)
    rows = connection.execute(
        query.where(decks.c.channel_id == channel_id).order_by(hands.c.user_id)
    ).all()
    if not rows:
        return None
    deck = rows[0]
    pack = Pack.from_texts(deck.pack, deck.texts) if deck.texts else _PACKS[deck.pack]
    cards = cards_by_code(pack)

    def read(codes: str) -> tuple[TableCard, ...]:
        return tuple(cards[code] for code in codes.split())

    return Table(
        read(deck.stock),
        tuple(Discard(cards[code.strip("[]")], code in cards) for code in deck.discards.split()),
        {row.user_id: read(row.cards) for row in rows if row.cards},
        read(deck.board),
        deck.latest,
        pack,
        {row.user_id: tuple(map(read, row.laid.split(","))) for row in rows if row.laid},
        read(deck.removed),
    )


def change(
    connection: Connection, place: Place, move: Move, new_table: Callable[[], Table]
) -> Table:
    """Make `move` at this channel's table, which is a standard one at first. Return the result."""
    while (table := _change_existing(connection, place.channel_id, move)) is None:
        row = insert(connection.dialect.name, decks).values(
            **place._asdict(), **_piles(new_table())
        )
        connection.execute(row.on_conflict_do_nothing())
    return table


def fingerprint(table: Table) -> str:
    """Return a short text that differs if any card has moved."""
    held = sorted((player, written(cards)) for player, cards in table.hands.items())
    # For a deck with neither, this is what it was when questions were first stored with it.
    extras = [part for part in (written(table.removed), _laid(table)) if part]
    return hashlib.sha256(repr((_piles(table), held, *extras)).encode()).hexdigest()[:16]


def discard_all_of(connection: Connection, user_id: int) -> None:
    """Put all that a player holds or has laid down on the discards, face down."""

    def give_up(table: Table) -> Table:
        laid = dict(table.laid)
        cards = (*table.hand(user_id), *chain(*laid.pop(user_id, ())))
        in_hand = replace(table, hands={**table.hands, user_id: cards}, laid=laid)
        return in_hand.discard(user_id, cards)

    tables = select(hands.c.channel_id).where(hands.c.user_id == user_id).order_by("channel_id")
    for channel_id in connection.scalars(tables).all():
        _change_existing(connection, channel_id, give_up)


def drop(connection: Connection, channel_id: int) -> None:
    here = or_(decks.c.channel_id == channel_id, decks.c.parent_id == channel_id)
    connection.execute(delete(decks).where(here))


def lock_row(connection: Connection, channel_id: int) -> bool:
    """Call this before reading, so that changes take turns. Return whether there is a deck."""
    deck = select(decks.c.channel_id).where(decks.c.channel_id == channel_id)
    return connection.scalar(deck.with_for_update()) is not None


def _change_existing(connection: Connection, channel_id: int, move: Move) -> Table | None:
    here = decks.c.channel_id == channel_id
    before = get(connection, channel_id) if lock_row(connection, channel_id) else None
    if before is None:
        return None
    after = move(before)
    row = _piles(after) | {"removed": written(after.removed)}
    row |= _made_of(after.pack) if after.pack != before.pack else {}
    connection.execute(update(decks).where(here).values(row))
    if (after.hands, after.laid) != (before.hands, before.laid):
        connection.execute(delete(hands).where(hands.c.channel_id == channel_id))
        laid = _laid(after)
        rows = [
            {
                "channel_id": channel_id,
                "user_id": user_id,
                "cards": written(after.hand(user_id)),
                "laid": laid.get(user_id, ""),
            }
            for user_id in after.hands.keys() | laid
        ]
        if rows:
            connection.execute(hands.insert(), rows)
    return after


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
