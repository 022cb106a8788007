"""A deck's whole state: its table, and beside it its lock, its initiative and what it recalls."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, delete, select

from cardbot.storage import decks
from cardbot.storage.card_codes import cards_by_code, code_of
from cardbot.storage.schema import deck_controls
from cardcore import Pack, Table, TableCard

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


class LastDeal(NamedTuple):
    each: int | None
    """How many cards each player got, or `None` if the whole stock was shared out."""
    players: tuple[int, ...]


class Action(StrEnum):
    """The kinds of change. They are stored by these names."""

    DEAL = auto()
    DRAW = auto()
    PLAY = auto()
    DISCARD = auto()
    LAY = auto()
    GIVE = auto()
    TAKE = auto()
    BOARD = auto()
    INITIATIVE = auto()
    REMOVE = auto()
    SHUFFLE = auto()
    GATHER = auto()
    NEW = auto()
    LOCK = auto()


class Step(NamedTuple):
    """A change that can be undone."""

    user_id: int
    action: Action
    before: "DeckState"
    """It has no step of its own."""


class DeckState(NamedTuple):
    table: Table
    round: InitiativeRound | None = None
    locked_by: int | None = None
    locked_until: float = 0
    dealers: frozenset[int] = frozenset()
    """Who has dealt to others since the last time that nobody held a card."""
    guarded_until: float = 0
    """When the game counts as abandoned."""
    last_deal: LastDeal | None = None
    last_step: Step | None = None

    @property
    def holders(self) -> set[int]:
        """Who has cards, in hand or laid down."""
        return {*self.table.hands, *self.table.laid}

    def following(self, before: "DeckState", user_id: int, action: Action) -> "DeckState":
        """Return this deck, with a way back to the one `before` it and no further."""
        return self._replace(last_step=Step(user_id, action, before._replace(last_step=None)))


Change = Callable[[DeckState], tuple[DeckState, T]]
"""Returns the deck as it is to be stored, and whatever its caller needs to know."""


def get(connection: Connection, channel_id: int) -> DeckState | None:
    if (table := decks.get(connection, channel_id)) is None:
        return None
    query = select(deck_controls).where(deck_controls.c.channel_id == channel_id)
    if (row := connection.execute(query).mappings().first()) is None:
        return DeckState(table)
    return _read(table, row)


def get_settled(connection: Connection, channel_id: int) -> DeckState | None:
    """Like `get`, holding off other changes until the transaction ends."""
    return get(connection, channel_id) if decks.lock_row(connection, channel_id) else None


def commit(
    connection: Connection,
    place: decks.DeckPlace,
    change: Change[T],
    new_table: Callable[[], Table],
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
    if after.locked_by or after.round or after.holders or after.last_deal or after.last_step:
        connection.execute(deck_controls.insert().values(channel_id=channel_id, **_written(after)))


def _written(deck: DeckState) -> dict[str, object]:
    return {
        "round": deck.round and _written_round(deck.round),
        "locked_by": deck.locked_by,
        "locked_until": deck.locked_until if deck.locked_by else None,
        "dealers": sorted(deck.dealers) if deck.holders else None,
        "guarded_until": deck.guarded_until,
        "last_deal": deck.last_deal and deck.last_deal._asdict(),
        "last_step": deck.last_step and _written_step(deck.last_step, deck.table.pack),
    }


def _read(table: Table, row: Mapping[Any, Any]) -> DeckState:
    deal = row["last_deal"]
    return DeckState(
        table,
        row["round"] and _read_round(row["round"], table.pack),
        row["locked_by"],
        row["locked_until"] or 0,
        frozenset(row["dealers"] or ()),
        row["guarded_until"],
        deal and LastDeal(deal["each"], tuple(deal["players"])),
        row["last_step"] and _read_step(row["last_step"], table.pack),
    )


def _written_round(current: InitiativeRound) -> dict[str, object]:
    turns = [(label, code_of(card), author_id) for label, card, author_id in current.turns]
    return {**current._asdict(), "turns": turns}


def _read_round(stored: Mapping[str, Any], pack: Pack) -> InitiativeRound:
    cards = cards_by_code(pack)
    turns = tuple(Turn(label, cards[code], author) for label, code, author in stored["turns"])
    return InitiativeRound(stored["number"], turns, stored["had_joker"])


def _written_step(step: Step, pack: Pack) -> dict[str, object]:
    return {
        "user_id": step.user_id,
        "action": step.action,
        "table": decks.as_json(step.before.table, pack),
        "controls": _written(step.before),
    }


def _read_step(stored: Mapping[str, Any], pack: Pack) -> Step:
    before = _read(decks.from_json(stored["table"], pack), stored["controls"])
    return Step(stored["user_id"], Action(stored["action"]), before)
