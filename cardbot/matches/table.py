"""A table at one moment: what is stored about it, and the match that its moves replay to."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from cardbot.errors import RefusalError
from cardbot.storage.matches import StoredMatch
from cardcore import Match


class ClosedError(RefusalError):
    def __init__(self) -> None:
        super().__init__("That table has closed. Use the command to start another.")


@dataclass(frozen=True, slots=True, kw_only=True)
class GameTable(StoredMatch):
    match: Match | None = field(default=None, compare=False)
    """`None` while it is a lobby."""

    @classmethod
    def replayed(cls, stored: StoredMatch) -> Self:
        table = cls(**{each.name: getattr(stored, each.name) for each in fields(StoredMatch)})
        if not table.started:
            return table
        match = table.dealt()
        for move in table.moves:
            match = match.play(move)
        return replace(table, match=match)

    def dealt(self) -> Match:
        cuts = [cut.text for cut in self.cuts]
        return Match.start(self.game, len(self.seats), self.seed, cuts, version=self.version)

    def with_seat(self, number: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[number] = seats[number]._replace(**changes)
        return replace(self, seats=tuple(seats))

    @property
    def to_move(self) -> int | None:
        return self.match.to_move if self.match else None

    @property
    def awaits_computer(self) -> bool:
        return self.to_move is not None and (
            self.deserted or not self.seats[self.to_move].is_present
        )

    @property
    def is_closed_lobby(self) -> bool:
        return self.finished_at is not None and not self.started

    deserted: bool = False
    """Whether the computer is finishing it for everyone. It never outlasts one commit."""
