"""The lists of their own cards that players have saved."""

import hashlib
import json
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, or_, select, update

from cardbot.storage.engines import exclude_other_processes
from cardbot.storage.schema import card_lists
from cardbot.storage.user_ids import column_holds_id, without_id

MAX_LISTS = 50


class FullError(Exception):
    """The owner has `MAX_LISTS` already."""


class Owner(NamedTuple):
    """A server or a person. The other is 0."""

    server_id: int
    user_id: int


class CardList(NamedTuple):
    name: str
    author_id: int
    texts: list[str]

    @property
    def fingerprint(self) -> str:
        """A short text that differs if the list has changed."""
        return hashlib.sha256(json.dumps(self).encode()).hexdigest()[:16]


Edit = Callable[[CardList | None], CardList | None]
"""Gets a list and returns what it is to become. `None` is no list."""


def get(connection: Connection, owner: Owner, key: str) -> CardList | None:
    query = select(*card_lists.c["name", "author_id", "texts"]).where(_one(owner, key))
    row = connection.execute(query).first()
    return CardList(*row) if row else None


def sizes(connection: Connection, owner: Owner) -> dict[str, int]:
    """Return how many cards each of an owner's lists has, by name."""
    query = select(card_lists.c.name, func.json_array_length(card_lists.c.texts))
    rows = connection.execute(query.where(_all_of(owner)).order_by(card_lists.c.key))
    return dict(rows.all())


def change(
    connection: Connection, owner: Owner, key: str, edit: Edit
) -> tuple[CardList | None, CardList | None]:
    """Return the list as it was, and what `edit` made of it. Raises `FullError`."""
    exclude_other_processes(connection)  # a list that does not exist yet has no row to lock
    before = get(connection, owner, key)
    after = edit(before)
    if after and not before and len(sizes(connection, owner)) >= MAX_LISTS:
        raise FullError
    if after is None:
        connection.execute(delete(card_lists).where(_one(owner, key)))
    elif before:
        connection.execute(update(card_lists).where(_one(owner, key)).values(after._asdict()))
    else:
        row = owner._asdict() | after._asdict() | {"key": key}
        connection.execute(card_lists.insert().values(row))
    return before, after


def erase_user(connection: Connection, user_id: int) -> None:
    """Delete a player's lists, and take their ID out of everybody else's."""
    exclude_other_processes(connection)
    connection.execute(delete(card_lists).where(card_lists.c.author_id == user_id))
    holding = or_(*(column_holds_id(each, user_id) for each in card_lists.c["name", "texts"]))
    for row in connection.execute(select(card_lists).where(holding)).all():
        owner, stand_in, number = Owner(row.server_id, row.user_id), "unknown", 1
        while (key := without_id(row.key, user_id, stand_in)) != row.key and get(
            connection, owner, key
        ):
            number += 1
            stand_in = f"unknown{number}"  # another list has that name
        redacted = {
            "key": key,
            "name": without_id(row.name, user_id, stand_in),
            "texts": [without_id(text, user_id) for text in row.texts],
        }
        connection.execute(update(card_lists).where(_one(owner, row.key)).values(redacted))


def _all_of(owner: Owner) -> ColumnElement[bool]:
    return (card_lists.c.server_id == owner.server_id) & (card_lists.c.user_id == owner.user_id)


def _one(owner: Owner, key: str) -> ColumnElement[bool]:
    return _all_of(owner) & (card_lists.c.key == key)
