"""People's own settings. Every change leaves a new mark, by which other processes notice it."""

from uuid import uuid4

from sqlalchemy import Connection, delete, select

from cardbot.storage import bookkeeping
from cardbot.storage.engines import insert
from cardbot.storage.schema import personal_settings as settings

_MARK = "personal_settings_mark"

Everyone = dict[int, tuple[bool, str | None]]
"""`words` and `language`, by user ID."""


def if_changed(connection: Connection, since: str | None) -> tuple[str, Everyone] | None:
    """Return the mark and everyone's settings, unless the mark is still `since`."""
    mark = bookkeeping.get(connection, _MARK) or ""  # first, so that it is no newer than the rows
    if mark == since:
        return None
    rows = connection.execute(select(settings))
    return mark, {row.user_id: (row.words, row.language) for row in rows}


def set_words(connection: Connection, user_id: int, words: bool) -> None:
    _put(connection, user_id, words=words)


def set_language(connection: Connection, user_id: int, code: str | None) -> None:
    _put(connection, user_id, language=code)


def _put(connection: Connection, user_id: int, **values: object) -> None:
    row = insert(connection.dialect.name, settings).values(user_id=user_id, **values)
    connection.execute(row.on_conflict_do_update(index_elements=["user_id"], set_=values))
    is_default = ~settings.c.words & settings.c.language.is_(None)
    connection.execute(delete(settings).where(settings.c.user_id == user_id, is_default))
    _mark(connection)


def erase_user(connection: Connection, user_id: int) -> None:
    if connection.execute(delete(settings).where(settings.c.user_id == user_id)).rowcount:
        _mark(connection)


def _mark(connection: Connection) -> None:
    bookkeeping.put(connection, _MARK, str(uuid4()))
