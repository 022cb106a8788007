"""A deck's whole state: its table, and beside it the lock, the dealers and the initiative."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, delete, select

from cardbot.storage import decks
from cardbot.storage.card_codes import cards_by_code, code_of
from cardbot.storage.schema import deck_controls
from cardcore import Table, TableCard

T = TypeVar("T")


class Turn(NamedTuple):
    label: str
    """A mention or a quoted name, as it is shown."""
    card: TableCard
    author_id: int
    """Who dealt this name in, and so takes it away on being forgotten."""


class InitiativeRound(NamedTuple):
    number: int
    turns: tuple[Turn, ...]
    had_joker: bool
    """It stays true if the joker's holder leaves the round."""


class DeckState(NamedTuple):
    table: Table
    round: InitiativeRound | None = None
    locked_by: int | None = None
    locked_until: float = 0
    dealers: frozenset[int] = frozenset()
    """Who has dealt to others since the last time that nobody held a card."""
    guarded_until: float = 0
    """When the game counts as abandoned."""

    @property
    def holders(self) -> set[int]:
        """Who has cards, in hand or laid down."""
        return {*self.table.hands, *self.table.laid}


Change = Callable[[DeckState], tuple[DeckState, T]]
"""Returns the deck as it is to be stored, and whatever its caller needs to know."""


def get(connection: Connection, channel_id: int) -> DeckState | None:
    if (table := decks.get(connection, channel_id)) is None:
        return None
    query = select(deck_controls).where(deck_controls.c.channel_id == channel_id)
    if (row := connection.execute(query).first()) is None:
        return DeckState(table)
    current = None
    if stored := row.round:
        cards = cards_by_code(table.pack)
        turns = tuple(Turn(label, cards[code], author) for label, code, author in stored["turns"])
        current = InitiativeRound(stored["number"], turns, stored["had_joker"])
    lock = row.locked_by, row.locked_until or 0
    return DeckState(table, current, *lock, frozenset(row.dealers or ()), row.guarded_until)


def get_settled(connection: Connection, channel_id: int) -> DeckState | None:
    """Like `get`, holding off other changes until the transaction ends."""
    return get(connection, channel_id) if decks.lock_row(connection, channel_id) else None


def commit(
    connection: Connection, place: decks.Place, change: Change[T], new_table: Callable[[], Table]
) -> tuple[DeckState, T]:
    """Make `change` to this channel's deck, which is a `new_table` at first."""
    while (before := get_settled(connection, place.channel_id)) is None:
        decks.create(connection, place, new_table())
    after, result = change(before)
    save(connection, place.channel_id, before, after)
    return after, result


def save(connection: Connection, channel_id: int, before: DeckState, after: DeckState) -> None:
    """Every change to a deck is written here. `before` comes from `get_settled`."""
    decks.save(connection, channel_id, before.table, after.table)
    connection.execute(delete(deck_controls).where(deck_controls.c.channel_id == channel_id))
    if after.locked_by or after.round or after.holders:
        row = deck_controls.insert().values(
            channel_id=channel_id,
            round=_written(after.round) if after.round else None,
            locked_by=after.locked_by,
            locked_until=after.locked_until if after.locked_by else None,
            dealers=sorted(after.dealers) if after.holders else None,
            guarded_until=after.guarded_until,
        )
        connection.execute(row)


def _written(current: InitiativeRound) -> dict[str, object]:
    turns = [(label, code_of(card), author_id) for label, card, author_id in current.turns]
    return {**current._asdict(), "turns": turns}
