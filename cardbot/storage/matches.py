"""Matches, stored as what it takes to replay them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from sqlalchemy import Connection, Table, bindparam, delete, exists, func, select, update

from cardbot.storage import daily, game_records, monthly, usage
from cardbot.storage.game_records import GameRecord
from cardbot.storage.schema import cuts, matches, seats, tallies

_MISSES_UNTIL_AWAY = 2


class ChangedError(Exception):
    """A match or a night is no longer as it was read, because of an erasure or an outage.

    Or it is a new try at the daily deal, by somebody who has just begun another.
    """


class Seat(NamedTuple):
    user_id: int | None
    """`None` for the computer."""
    misses: int = 0
    """Turns in a row that the clock has played."""
    counted: bool = False
    """Whether its result is in the records, or has been erased with its player."""
    is_opener: bool = False
    is_invited: bool = False
    """Whether it is only being kept, in a lobby, for somebody who has yet to join."""
    has_left: bool = False
    last_move: int = 0
    """The number of the last move that its player made."""
    active_at: float = 0
    """When its player last pressed anything. Only a slow table keeps this."""
    early_move_hand: int | None = None
    """The hand, from 0, in which its player has asked for the safe move at their next turn."""

    @property
    def is_away(self) -> bool:
        return self.misses >= _MISSES_UNTIL_AWAY

    @property
    def is_present(self) -> bool:
        """Whether a person is choosing its moves."""
        return self.user_id is not None and not (self.is_away or self.has_left)

    @property
    def was_a_person(self) -> bool:
        """Whether a person holds it, or did until they were erased."""
        is_erased = self.counted or self.has_left or self.last_move
        return bool(self.user_id or is_erased) and not self.is_invited


COMPUTER = Seat(None)


class Cut(NamedTuple):
    user_id: int
    """0 once they have been erased."""
    text: str


class Tally(NamedTuple):
    user_id: int
    points: int


class ClockState(NamedTuple):
    turn_began: float = 0
    active_at: float = 0
    """When a person last did anything."""
    opener_active_at: float = 0
    due_at: float | None = None
    """When the clock next has something to do."""
    due_to_warn: bool = False
    """Whether that is to warn somebody, which goes ahead of the clock's other work."""
    warned: bool = False
    """Whether the player to move has been told that their time is running out."""
    turn_announced: bool = False
    """Whether the player to move at a slow table has been told that their turn has begun."""
    ends_at: float | None = None
    """The finishing time. People plan their evening by it, so no outage moves it."""
    last_hand: int | None = None
    """The hand, from 0, that was in play at the finishing time."""


class DisplayState(NamedTuple):
    """What the table's messages should show, and what they do, each as a revision."""

    table_wanted: int = 0
    table_shown: int = 0
    reminder_wanted: int = 0
    """The revision at which this turn's reminder fell due, or 0 if none has."""
    reminder_shown: int = 0
    reminder_id: int | None = None

    @property
    def table_is_behind(self) -> bool:
        return self.table_shown < self.table_wanted

    @property
    def reminder_is_behind(self) -> bool:
        return self.reminder_shown != self.reminder_wanted


@dataclass(frozen=True, slots=True)
class StoredMatch:
    id: int
    game: str
    version: int
    seed: bytes = field(repr=False)
    server_id: int
    guild_id: int | None
    channel_id: int
    bot_can_post: bool
    """Whether the bot can post and edit there unaided."""
    seats: tuple[Seat, ...]
    cuts: tuple[Cut, ...] = field(default=(), repr=False)
    message_id: int | None = None
    invited_only: bool = False
    is_rematch: bool = False
    """Whether Play again opened it, as a lobby."""
    number: int | None = None
    """If its seats were arranged for its players, what it is called among the others."""
    house_rules: Mapping[str, int] = field(default_factory=dict[str, int])
    """What the opener chose, by name. `clock` and `length` are in seconds."""
    options: Mapping[str, int] = field(default_factory=dict[str, int])
    """What those came to for the game's rules, which a replay needs."""
    started: bool = False
    moves: tuple[str, ...] = ()
    made_by: str = ""
    """A letter for who chose each move. It is empty for moves from before it was kept."""
    first_new_move: int = 0
    """The number of the last move that a person made."""
    finished_at: float | None = None
    stopped: str | None = None
    """Why it was stopped, if it was."""
    next_id: int | None = None
    """The match that Play again led to."""
    previous_id: int | None = None
    """The round that it follows, in the same message."""
    tallies: tuple[Tally, ...] = ()
    """The running score before this round."""
    day: int | None = None
    """The day whose deal it is a try at."""
    revision: int = 0
    """Goes up with every change, so that a write from an older reading is refused."""
    clock: ClockState = field(default_factory=ClockState)
    display: DisplayState = field(default_factory=DisplayState)

    def with_clock(self, **changes: Any) -> Self:
        return replace(self, clock=self.clock._replace(**changes))

    def with_display(self, **changes: Any) -> Self:
        return replace(self, display=self.display._replace(**changes))

    @property
    def is_daily(self) -> bool:
        """Whether it is a try at the daily deal: all in a private view, with no hint or receipt."""
        return self.day is not None

    @property
    def people(self) -> list[int]:
        """In the order of their seats."""
        return [seat.user_id for seat in self.seats if seat.user_id and not seat.is_invited]

    @property
    def invited(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id and seat.is_invited]

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)


# The fields whose columns have other names.
_COLUMNS = {
    "due_to_warn": "reminds_next",
    "warned": "pinged",
    "turn_announced": "called",
    "table_wanted": "changed",
    "table_shown": "shown",
    "reminder_wanted": "reminder",
}
_UPDATE = update(matches).where(
    matches.c.id == bindparam("match"), matches.c.revision == bindparam("read_at")
)
_IS_OPEN = matches.c.finished_at.is_(None) & matches.c.day.is_(None)
# A table is on screen before its message's ID is stored, and after a crash for much longer.
_OPEN = (
    select(matches.c.id)
    .where(_IS_OPEN)
    .order_by(matches.c.message_id.is_not(None), matches.c.message_id.desc())
)


def get(connection: Connection, match_id: int) -> StoredMatch | None:
    row = connection.execute(select(matches).where(matches.c.id == match_id)).mappings().first()
    if row is None:
        return None

    def parts(table: Table, *columns: str) -> list[Any]:
        query = select(table).where(table.c.match_id == match_id).order_by(table.c.number)
        return [[part[name] for name in columns] for part in connection.execute(query).mappings()]

    rest = dict(row)
    read: dict[str, Any] = {
        "clock": ClockState(*(rest.pop(_COLUMNS.get(n, n)) for n in ClockState._fields)),
        "display": DisplayState(*(rest.pop(_COLUMNS.get(n, n)) for n in DisplayState._fields)),
        "seed": bytes.fromhex(row["seed"]),
        "moves": tuple(row["moves"].splitlines()),
        "seats": tuple(Seat(*seat) for seat in parts(seats, *Seat._fields)),
        "cuts": tuple(Cut(*cut) for cut in parts(cuts, *Cut._fields)),
        "tallies": tuple(Tally(*tally) for tally in parts(tallies, *Tally._fields)),
    }
    return StoredMatch(**rest | read)


def get_settled(connection: Connection, match_id: int) -> StoredMatch | None:
    """Like `get`, but waits for a write that is under way, such as one that went unconfirmed."""
    row = select(matches.c.id).where(matches.c.id == match_id)
    # Read to its end, or SQLite would keep this moment open and refuse the connection's writes.
    connection.execute(row.with_for_update(read=True)).all()
    return get(connection, match_id)


def save(
    connection: Connection,
    before: StoredMatch | None,
    after: StoredMatch,
    gains: Sequence[GameRecord] = (),
    daily_score: int | None = None,
) -> None:
    """Store a match, with the records that its end settles. Raises `ChangedError`."""
    grouped = after.clock._asdict() | after.display._asdict()
    row = {_COLUMNS.get(name, name): value for name, value in grouped.items()}
    row |= {name: getattr(after, name) for name in {*matches.columns.keys()} - row.keys()}
    row |= {"seed": after.seed.hex(), "moves": "\n".join(after.moves)}
    if before is None:
        connection.execute(matches.insert(), row)
    else:
        del row["id"]
        read = {"match": before.id, "read_at": before.revision}
        if not connection.execute(_UPDATE, row | read).rowcount:
            raise ChangedError
    _save_parts(connection, seats, after.id, before.seats if before else (), after.seats)
    _save_parts(connection, cuts, after.id, before.cuts if before else (), after.cuts)
    _save_parts(connection, tallies, after.id, before.tallies if before else (), after.tallies)
    if after.day is not None:
        whose = after.server_id, after.people[0], after.day
        if before is None and not daily.begin(connection, *whose, after.id):
            raise ChangedError
        if daily_score is not None:
            daily.finish(connection, *whose, daily_score)
    game_records.add(connection, after.server_id, after.game, gains)
    if sum(seat.was_a_person for seat in after.seats) > 1:
        monthly.add(connection, after.server_id, after.game, gains)
    if _is_played(after) and not (before and _is_played(before)):
        usage.count_match(connection, after.game)


def _is_played(match: StoredMatch) -> bool:
    return bool(match.started and match.finished_at and match.message_id)


def _save_parts(
    connection: Connection,
    table: Table,
    match_id: int,
    before: Sequence[Seat | Cut | Tally],
    after: Sequence[Seat | Cut | Tally],
) -> None:
    if before != after:
        if before:
            connection.execute(delete(table).where(table.c.match_id == match_id))
        rows = [{"match_id": match_id, "number": n, **p._asdict()} for n, p in enumerate(after)]
        connection.execute(table.insert(), rows)


def channels_in_use(connection: Connection) -> Sequence[int]:
    return connection.scalars(select(matches.c.channel_id).where(_IS_OPEN).distinct()).all()


def seated_at(connection: Connection, user_id: int, channel_id: int) -> Sequence[int]:
    """Return the open tables in a channel at which a seat is, or was, the player's."""
    query = select(matches.c.id).join(seats).where(seats.c.user_id == user_id)
    here = query.where(matches.c.channel_id == channel_id, _IS_OPEN)
    return connection.scalars(here.order_by(matches.c.game)).all()


def seated_in(connection: Connection, user_id: int, server_id: int) -> Sequence[int]:
    """Like `seated_at`, for a whole server."""
    query = _OPEN.join(seats).where(seats.c.user_id == user_id, matches.c.server_id == server_id)
    return connection.scalars(query).all()


def invited_to(connection: Connection, user_id: int, channel_id: int) -> Sequence[int]:
    query = _OPEN.join(seats).where(seats.c.user_id == user_id, seats.c.is_invited)
    return connection.scalars(query.where(matches.c.channel_id == channel_id)).all()


def open_in(connection: Connection, server_id: int, channel_id: int) -> Sequence[int]:
    query = _OPEN.where(matches.c.server_id == server_id, matches.c.channel_id == channel_id)
    return connection.scalars(query).all()


def lobbies_in(connection: Connection, server_id: int) -> Sequence[int]:
    is_a_lobby = ~matches.c.started, matches.c.previous_id.is_(None)
    return connection.scalars(_OPEN.where(matches.c.server_id == server_id, *is_a_lobby)).all()


def shown_in(connection: Connection, server_id: int, message_ids: Collection[int]) -> Sequence[int]:
    """Return the unfinished matches whose tables are among these messages."""
    query = _OPEN.where(matches.c.server_id == server_id, matches.c.message_id.in_(message_ids))
    return connection.scalars(query).all()


def count_open(connection: Connection, user_id: int) -> int:
    """Count the open tables, in every server, that a player has joined and not left."""
    theirs = seats.c.user_id == user_id, ~seats.c.is_invited, ~seats.c.has_left
    query = select(func.count()).select_from(matches.join(seats))
    return connection.scalar(query.where(*theirs, _IS_OPEN)) or 0


def unfinished_of(connection: Connection, user_id: int) -> list[StoredMatch]:
    query = select(matches.c.id).join(seats).where(seats.c.user_id == user_id)
    ids = connection.scalars(query.where(matches.c.finished_at.is_(None))).all()
    return [match for match_id in ids if (match := get(connection, match_id))]


def drop(connection: Connection, match_id: int) -> None:
    connection.execute(delete(matches).where(matches.c.id == match_id))


def drop_finished(connection: Connection, before: float) -> None:
    connection.execute(delete(matches).where(matches.c.finished_at < before))


def erase_player(connection: Connection, user_id: int) -> None:
    """Take them out of every match, and delete those that have nobody else.

    The computer gets their seats. Their cuts stay, unsigned, as no match replays without its cuts.
    """
    seated, *others = (
        select(table.c.match_id).where(table.c.user_id == user_id)
        for table in (seats, cuts, tallies)
    )
    named = matches.c.id.in_(seated.union(*others))
    connection.execute(update(matches).where(named).values(revision=matches.c.revision + 1))
    # The clock of whichever process has the table lets the computer move, and shows the change.
    unfinished = update(matches).where(named, matches.c.finished_at.is_(None))
    connection.execute(unfinished.values(due_at=0, changed=matches.c.revision))
    somebody_else = exists().where(
        seats.c.match_id == matches.c.id, seats.c.user_id != user_id, ~seats.c.is_invited
    )
    connection.execute(delete(matches).where(matches.c.id.in_(seated), ~somebody_else))
    in_a_lobby = exists().where(matches.c.id == seats.c.match_id, ~matches.c.started)
    connection.execute(delete(seats).where(seats.c.user_id == user_id, in_a_lobby))
    given_up = update(seats).where(seats.c.user_id == user_id).values(early_move_hand=None)
    connection.execute(
        given_up.values(user_id=None, misses=0, is_opener=False, active_at=0, counted=True)
    )
    connection.execute(update(cuts).where(cuts.c.user_id == user_id).values(user_id=0))
    connection.execute(delete(tallies).where(tallies.c.user_id == user_id))
