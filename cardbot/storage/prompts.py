"""Questions that await an answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, bindparam, delete, select

from cardbot.storage.engines import insert
from cardbot.storage.schema import prompts

State = dict[str, Any]
Row = dict[str, Any]
T = TypeVar("T")


class GoneError(Exception):
    """The prompt was closed while its answer was on the way, perhaps by another process."""


@dataclass(slots=True)
class Prompt:
    message_id: int
    channel_id: int
    guild_id: int | None
    user_id: int
    """The one player who may answer."""
    asker_id: int
    """The player whose command it came from."""
    kind: str
    state: State
    """What this kind of question needs when it is answered: numbers and card codes, as JSON."""
    deadline: float
    typed_until: float
    """Two minutes after it was last shown; 0 once another question or use overtakes it."""
    reactions: bool
    bot_can_edit: bool
    """Whether the bot can edit the message unaided: not if it is ephemeral or in a user install."""
    awaits_next: bool = False
    """Whether the player has typed nothing here since it was last shown."""

    @property
    def is_shared(self) -> bool:
        """Whether it is between two people, as a challenge is."""
        return self.user_id != self.asker_id

    def as_row(self) -> Row:
        return {name: getattr(self, name) for name in _COLUMNS}


_COLUMNS = tuple(column.name for column in prompts.columns)
_DELETE = delete(prompts).where(prompts.c.message_id == bindparam("closed_id"))


def load(connection: Connection) -> list[Prompt]:
    rows = connection.execute(select(prompts).order_by(prompts.c.typed_until, prompts.c.message_id))
    return [Prompt(**row) for row in rows.mappings()]


def save(connection: Connection, open_rows: Sequence[Row], closed_ids: Sequence[int]) -> None:
    if open_rows:
        connection.execute(_upsert(connection.dialect.name), open_rows)
    if closed_ids:
        connection.execute(_DELETE, [{"closed_id": closed_id} for closed_id in closed_ids])


def settle(
    connection: Connection, message_id: int, is_stored: bool, work: Callable[..., T], *args: Any
) -> T:
    """Delete a prompt and do `work`, so that it cannot be done twice, or after an erasure."""
    if not connection.execute(_DELETE, {"closed_id": message_id}).rowcount and is_stored:
        raise GoneError
    return work(connection, *args)


@cache
def _upsert(dialect: str) -> Executable:
    row = insert(dialect, prompts)
    changing = ("state", "deadline", "typed_until", "reactions", "awaits_next")
    return row.on_conflict_do_update(
        index_elements=["message_id"], set_={name: row.excluded[name] for name in changing}
    )
