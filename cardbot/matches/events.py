"""All that can happen at a table. `decide` says what comes of each."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Opened:
    """The table has just been made."""


@dataclass(frozen=True)
class Join:
    user_id: int


@dataclass(frozen=True)
class Leave:
    user_id: int


@dataclass(frozen=True)
class AddComputer:
    user_id: int
    seats_seen: int


@dataclass(frozen=True)
class Invite:
    user_id: int
    friends: tuple[int, ...]


@dataclass(frozen=True)
class OpenToAll:
    user_id: int


@dataclass(frozen=True)
class FreeSeat:
    user_id: int
    whose: int | None
    """`None` for a computer's."""
    seats_seen: int


@dataclass(frozen=True)
class CutCards:
    user_id: int
    text: str


@dataclass(frozen=True)
class SetRules:
    user_id: int
    house_rules: Mapping[str, int]
    options: Mapping[str, int]
    rules_seen: str
    """The `rules_mark` of the table that the player was changing."""


@dataclass(frozen=True)
class Start:
    user_id: int


@dataclass(frozen=True)
class Move:
    user_id: int
    move: str
    step: int
    """How many moves had been made when the player chose this one."""


@dataclass(frozen=True)
class ChooseEarly:
    """A waiting player asks for the safe move at their next turn, or takes that back."""

    user_id: int
    hand: int
    step: int
    wanted: bool = True


@dataclass(frozen=True)
class EarlyMove:
    """The turn has come of a seat whose player chose early."""

    seat: int


@dataclass(frozen=True)
class ForcedMove:
    """A person's only move, which is not worth asking them for."""

    seat: int


@dataclass(frozen=True)
class Return:
    """A player is at the table. If the computer has been playing their seat, they take it back."""

    user_id: int


@dataclass(frozen=True)
class End:
    """A moderator stops the table."""

    user_id: int


@dataclass(frozen=True)
class ComputerMove:
    move: str


@dataclass(frozen=True)
class ClockMove:
    """What the clock plays for the next seat whose time has run out."""

    moves: tuple[str, ...]


@dataclass(frozen=True)
class TimeUp:
    thread_locked: bool = False


@dataclass(frozen=True)
class PlayedAgain:
    next_id: int


@dataclass(frozen=True)
class Shown:
    message_id: int
    revision: int


@dataclass(frozen=True)
class MessageFound:
    """A press has come from a message whose ID was never stored, as after a crash."""

    message_id: int


@dataclass(frozen=True)
class MessageDeleted:
    message_ids: Collection[int]


@dataclass(frozen=True)
class NamesFound:
    """The table was drawn without some of its players' names, which are now known."""


@dataclass(frozen=True)
class Moved:
    """It goes on in another channel, where it has no message yet."""

    channel_id: int


@dataclass(frozen=True)
class NotShown:
    """Discord has refused the table's first message."""


@dataclass(frozen=True)
class Reminded:
    reminder: int
    message_id: int | None


LobbyEvent = (
    Join
    | Leave
    | Invite
    | OpenToAll
    | FreeSeat
    | AddComputer
    | CutCards
    | SetRules
    | Start
    | Return
)
PlayerEvent = LobbyEvent | Move | ChooseEarly | End
MessageEvent = Shown | MessageFound | MessageDeleted | NamesFound | Moved | NotShown | Reminded
UnaskedMove = ComputerMove | ClockMove | EarlyMove | ForcedMove
Event = Opened | PlayerEvent | UnaskedMove | TimeUp | PlayedAgain | MessageEvent
