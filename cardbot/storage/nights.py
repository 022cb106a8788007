"""Card nights. A night's tables are ordinary matches, whose IDs follow from its own."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple, Self

from sqlalchemy import Connection, delete, or_, select, update

from cardbot.config.sharding import Shards
from cardbot.storage import deadlines, game_records
from cardbot.storage.game_records import GameRecord
from cardbot.storage.matches import ChangedError
from cardbot.storage.schema import night_players, nights

RECORD = "night"
"""What nights are called among the records of games."""
_IDS_A_ROUND = 100


class Phase(StrEnum):
    """These words are stored."""

    SIGN_UP = "sign-up"
    DEALING = "dealing"
    """The round's seats are drawn, and its tables are being opened."""
    PLAYING = "playing"
    BREAK = "break"
    ENDING = "ending"
    """The night is over, and its tables have yet to be told."""
    LINGERING = "lingering"
    """Its threads stay open for a moment, since nothing can be edited in an archived one."""
    ARCHIVING = "archiving"
    CLOSED = "closed"


WITH_WORK = (Phase.DEALING, Phase.PLAYING, Phase.ENDING, Phase.ARCHIVING)
"""The phases in which there may be something to do at its tables or threads."""


class Player(NamedTuple):
    user_id: int
    is_opener: bool = False
    is_in: bool = True
    """Whether the next round will seat them."""
    is_back: bool = False
    """Whether they have pressed Join during this round, and so stay in though they are away."""
    played: int = 0
    """In rounds."""
    points: int = 0
    tables_won: int = 0
    table_number: int | None = None
    """In this round, from 1."""
    seat: int | None = None
    ended_it: bool = False
    """Whether they ended the night early, which loses them the game that they were in."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Night:
    id: int
    server_id: int
    guild_id: int
    channel_id: int
    game: str
    rounds: int
    length: int
    """A round's, in seconds."""
    house_rules: Mapping[str, int]
    seed: bytes = field(repr=False)
    """It draws the seats. Each table shuffles by a seed of its own."""
    starts_at: float | None = None
    players: tuple[Player, ...] = ()
    phase: Phase = Phase.SIGN_UP
    round: int = 0
    """The last that was drawn, from 1."""
    scored: int = 0
    """How many rounds are in the points."""
    table_sizes: tuple[int, ...] = ()
    threads: tuple[int, ...] = ()
    """By table, as far as there are any."""
    called: int = 0
    """How many of the round's tables have had their players pinged."""
    ends_at: float | None = None
    """The round's finishing time."""
    since: float = 0
    """What its next deadline is reckoned from."""
    due_at: float | None = None
    finished_at: float | None = None
    stopped: str | None = None
    """Why it ended early, if it did."""
    message_id: int | None = None
    revision: int = 0
    changed: int = 0
    """The revision that its message should show."""
    shown: int = 0

    @property
    def link(self) -> str:
        return f"https://discord.com/channels/{self.guild_id}/{self.channel_id}/{self.message_id}"

    @property
    def people(self) -> list[int]:
        """Those whom the next round will seat."""
        return [player.user_id for player in self.players if player.is_in]

    @property
    def opener(self) -> int | None:
        """If they are erased, the night passes to the next person."""
        return next(iter([p.user_id for p in self.players if p.is_opener] + self.people), None)

    @property
    def ended_by(self) -> int | None:
        """The player who ended it early, if one did."""
        return next((player.user_id for player in self.players if player.ended_it), None)

    @property
    def table_ids(self) -> dict[int, int]:
        """This round's, by their numbers. As they are known beforehand, none is dealt twice."""
        first = self.id + self.round * _IDS_A_ROUND
        return {number: first + number for number in range(1, len(self.table_sizes) + 1)}

    def seats_at(self, number: int) -> list[int | None]:
        """`None` is the computer's, or was somebody's who has been erased."""
        taken = {p.seat: p.user_id for p in self.players if p.table_number == number}
        return [taken.get(seat) for seat in range(self.table_sizes[number - 1])]

    def player(self, user_id: int) -> Player | None:
        return next((player for player in self.players if player.user_id == user_id), None)

    def with_player(self, user_id: int, **changes: Any) -> Self:
        players = (p._replace(**changes) if p.user_id == user_id else p for p in self.players)
        return replace(self, players=tuple(players))


_OPEN = select(nights.c.id).where(nights.c.finished_at.is_(None))


def get_settled(connection: Connection, night_id: int) -> Night | None:
    """It waits for a write that is under way, such as one that went unconfirmed."""
    query = select(nights).where(nights.c.id == night_id).with_for_update(read=True)
    if (row := connection.execute(query).mappings().first()) is None:
        return None
    players = select(*(night_players.c[name] for name in Player._fields))
    players = players.filter_by(night_id=night_id).order_by(night_players.c.number)
    read: dict[str, Any] = {
        "seed": bytes.fromhex(row["seed"]),
        "phase": Phase(row["phase"]),
        "table_sizes": tuple(row["table_sizes"]),
        "threads": tuple(row["threads"]),
        "players": tuple(Player(*player) for player in connection.execute(players)),
    }
    return Night(**{**row, **read})


def save(
    connection: Connection, before: Night | None, after: Night, gains: Sequence[GameRecord] = ()
) -> None:
    """Store a night, with the records that its end settles. Raises `ChangedError`."""
    row = {column.name: getattr(after, column.name) for column in nights.columns}
    row |= {"seed": after.seed.hex(), "phase": after.phase.value}
    if before is None:
        connection.execute(nights.insert(), row)
    else:
        as_read = update(nights).filter_by(id=row.pop("id"), revision=before.revision)
        if not connection.execute(as_read.values(row)).rowcount:
            raise ChangedError
    if after.players != (before.players if before else ()):
        connection.execute(delete(night_players).filter_by(night_id=after.id))
        players = enumerate(after.players)
        if rows := [{"night_id": after.id, "number": n, **p._asdict()} for n, p in players]:
            connection.execute(night_players.insert(), rows)
    game_records.add(connection, after.server_id, RECORD, gains)


def open_in(connection: Connection, server_id: int) -> Sequence[int]:
    return connection.scalars(_OPEN.where(nights.c.server_id == server_id)).all()


def shown_in(connection: Connection, server_id: int, message_ids: Collection[int]) -> Sequence[int]:
    query = _OPEN.where(nights.c.server_id == server_id, nights.c.message_id.in_(message_ids))
    return connection.scalars(query).all()


def unsettled(connection: Connection, shards: Shards, server_id: int | None) -> Sequence[int]:
    """Return this process's nights that may have work to do, or a message that is out of date."""
    waiting = or_(nights.c.shown < nights.c.changed, nights.c.phase.in_(WITH_WORK))
    query = select(nights.c.id).where(deadlines.ours(nights, shards), waiting)
    return connection.scalars(query.filter_by(server_id=server_id) if server_id else query).all()


def drop(connection: Connection, night_id: int) -> None:
    connection.execute(delete(nights).where(nights.c.id == night_id))


def drop_finished(connection: Connection, before: float) -> None:
    connection.execute(delete(nights).where(nights.c.finished_at < before))


def erase_player(connection: Connection, user_id: int) -> None:
    named = nights.c.id.in_(select(night_players.c.night_id).filter_by(user_id=user_id))
    connection.execute(update(nights).where(named).values(revision=nights.c.revision + 1))
    # The clock of whichever process has the night reads it afresh, and shows the change.
    unfinished = update(nights).where(named, nights.c.finished_at.is_(None))
    connection.execute(unfinished.values(due_at=0, changed=nights.c.revision))
    connection.execute(delete(night_players).filter_by(user_id=user_id))
