"""All that can happen to a night. `decide` says what comes of each."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from cardcore.night.scoring import Score


@dataclass(frozen=True)
class Opened:
    """The night has just been made."""


@dataclass(frozen=True)
class Join:
    user_id: int


@dataclass(frozen=True)
class Leave:
    user_id: int


@dataclass(frozen=True)
class Start:
    """Start, or Next round."""

    user_id: int
    round: int
    is_moderator: bool = False


@dataclass(frozen=True)
class End:
    user_id: int
    is_moderator: bool = False


@dataclass(frozen=True)
class TimeUp:
    pass


@dataclass(frozen=True)
class Placed:
    """The round's tables have somewhere to go, and are about to be opened."""

    threads: tuple[int, ...]


@dataclass(frozen=True)
class Dealt:
    """They are all open."""


@dataclass(frozen=True)
class Called:
    tables: int
    """How many have had their players pinged by now."""


@dataclass(frozen=True)
class Scored:
    """All of a round's tables have ended."""

    round: int
    scores: Mapping[int, Score]
    """By the user IDs of those who stayed."""


@dataclass(frozen=True)
class Tidied:
    """The work of `ENDING`, or of `ARCHIVING`, is done."""


@dataclass(frozen=True)
class Shown:
    message_id: int
    revision: int


@dataclass(frozen=True)
class MessageDeleted:
    message_ids: Collection[int]


@dataclass(frozen=True)
class NotShown:
    """Discord has refused the night's first message."""


PlayerEvent = Join | Leave | Start | End
TableEvent = Placed | Dealt | Called | Scored | Tidied
Event = Opened | PlayerEvent | TimeUp | TableEvent | Shown | MessageDeleted | NotShown
