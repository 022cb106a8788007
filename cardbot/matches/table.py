"""A table at one moment: what is stored about it, and the match that its moves replay to."""

from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, Self

from cardbot.errors import StaleError
from cardbot.matches.worker import replay
from cardbot.storage.matches import COMPUTER, StoredMatch
from cardbot.wording import tr
from cardcore import LEVELS, Match, seals_of

USUAL_MOVE_SECONDS = 120
_SLOW_MOVE_SECONDS = 600


class ClosedError(StaleError):
    def __init__(self) -> None:
        super().__init__(tr("That table has closed. Use the command to start another."))


class MadeBy(StrEnum):
    """Who chose a move. These letters are stored."""

    PERSON = "p"
    CLOCK = "k"
    COMPUTER = "c"
    STAND_IN = "s"
    """The computer, for a person who is away or has left."""


class Stop(StrEnum):
    """Why a match was stopped before the rules had ended it. These words are stored."""

    ONE_LEFT = "one left"
    NOBODY_LEFT = "nobody left"
    ABANDONED = "abandoned"
    TIME = "time"
    MODERATOR = "moderator"


@dataclass(frozen=True, slots=True, kw_only=True)
class GameTable(StoredMatch):
    match: Match | None = field(default=None, compare=False)
    """`None` while it is a lobby."""
    turn_step: int = 0
    """The number of moves when this turn began. Seats that move at once share one turn."""
    last_round: "GameTable | None" = field(default=None, compare=False)
    """The table of `previous_id`, which stays on show until this one is dealt."""
    out_of_time: tuple[int, ...] = ()
    """The seats for which the clock has yet to move. It is empty again before any commit."""

    @classmethod
    def replayed(cls, stored: StoredMatch) -> Self:
        table = cls.without_match(stored)
        return table.with_replay(*replay(table.dealt(), table.moves)) if table.started else table

    @classmethod
    def without_match(cls, stored: StoredMatch) -> Self:
        return cls(**{each.name: getattr(stored, each.name) for each in fields(StoredMatch)})

    def with_replay(self, match: Match, turn_step: int) -> Self:
        return replace(self, match=match.stop() if self.stopped else match, turn_step=turn_step)

    def dealt(self) -> Match:
        cuts = [cut.text for cut in self.cuts]
        return Match.start(
            self.game, len(self.seats), self.seed, cuts, version=self.version, options=self.options
        )

    def with_seat(self, number: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[number] = seats[number]._replace(**changes)
        return replace(self, seats=tuple(seats))

    @property
    def to_move(self) -> int | None:
        return self.match.to_move if self.match else None

    @property
    def movers(self) -> tuple[int, ...]:
        return self.match.movers if self.match else ()

    @property
    def seals(self) -> tuple[str, ...]:
        return seals_of(self.seed, [cut.text for cut in self.cuts])

    @property
    def link(self) -> str:
        """To its message, or to its channel until that is known."""
        channel = f"https://discord.com/channels/{self.guild_id or '@me'}/{self.channel_id}"
        return f"{channel}/{self.message_id}" if self.message_id else channel

    @property
    def move_seconds(self) -> int:
        return self.house_rules.get("clock", USUAL_MOVE_SECONDS)

    @property
    def level(self) -> str:
        """How well its computers play. A stand-in for a person always plays hard."""
        return LEVELS[self.house_rules.get("level", LEVELS.index("hard"))]

    @property
    def is_slow(self) -> bool:
        """Whether its players are not expected to be watching."""
        return self.move_seconds >= _SLOW_MOVE_SECONDS

    @property
    def length(self) -> int | None:
        """The seconds from its deal to its finishing time, if it has one."""
        return self.house_rules.get("length")

    @property
    def opener(self) -> int:
        """If they have gone, the table passes to the next person."""
        return next((s.user_id for s in self.seats if s.is_opener), None) or self.people[0]

    @property
    def playing(self) -> list[int]:
        """The seats of the people who have neither left nor been knocked out."""
        still_in = self.match.still_in if self.match else ()
        return [n for n in still_in if self.seats[n].user_id and not self.seats[n].has_left]

    @property
    def is_paused(self) -> bool:
        """Whether it waits because all of those are away."""
        all_away = bool(self.playing) and all(self.seats[n].is_away for n in self.playing)
        return all_away and not self.time_is_up

    @property
    def time_is_up(self) -> bool:
        """Whether its finishing time has come. It then plays to its end, whoever has gone."""
        return self.clock.last_hand is not None

    @property
    def computers_turn(self) -> int | None:
        """A seat for which the computer is to move now."""
        seat = next((n for n in self.movers if not self.seats[n].is_present), None)
        return None if seat is None or self.is_paused else seat

    @property
    def awaits_computer(self) -> bool:
        return self.computers_turn is not None

    @property
    def is_practice(self) -> bool:
        """Whether it has easy computers, and so counts in no record."""
        return self.level == "easy" and COMPUTER in self.seats

    @property
    def is_closed_lobby(self) -> bool:
        return self.finished_at is not None and not self.started

    @property
    def is_next_round(self) -> bool:
        """Whether it is waiting for the players of the last round to press Play again."""
        return self.previous_id is not None and not self.started

    def names(self, user_id: int) -> bool:
        """Whether a player's ID is anywhere in it."""
        named = (each.user_id for each in (*self.seats, *self.cuts, *self.tallies))
        return user_id in named or bool(self.last_round and self.last_round.names(user_id))

    def has_chosen_early(self, seat: int) -> bool:
        """Whether a seat's next move is to be the safe one. That is its player's secret."""
        assert self.match
        return self.seats[seat].early_move_hand == self.match.hands_finished

    def has_a_seat(self, user_id: int) -> bool:
        """Whether a player is in its lobby, or still in its match."""
        if self.finished_at:
            return False
        return self.seat_of(user_id) in self.playing if self.match else user_id in self.people
