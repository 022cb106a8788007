"""What a game must provide to be played as a `Match`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

from cardcore.errors import MatchSetupError
from cardcore.games.war import Outcome
from cardcore.games.wording import Wording
from cardcore.options import Option
from cardcore.shuffling import Shuffler

_State = TypeVar("_State")
_View_co = TypeVar("_View_co", covariant=True)


class Rules(Protocol[_State, _View_co]):
    """One version of one game, as pure functions of an immutable, picklable state.

    Stored matches replay through these, so a change of rules is a new version beside the old.
    The methods about a move are called only while somebody is to move.
    """

    name: str
    version: int
    seats: range
    against_house: bool
    """Whether the seats do not compete, so that each score is net points won from the house."""
    options: tuple[Option, ...]
    """A new one's default must play as before, because stored matches do not name it."""

    def objection_to(self, options: Mapping[str, int]) -> MatchSetupError | None:
        """Why these options, each within its limits, cannot go together, if they cannot."""
        ...

    def start(self, seats: int, shuffler: Shuffler, options: Mapping[str, int]) -> _State:
        """Deal. A game that shuffles again keeps `shuffler` in its state."""
        ...

    def to_move(self, state: _State) -> int | None: ...

    # A game in which seats move at the same time gives its own versions of the next three.

    def movers(self, state: _State) -> tuple[int, ...]:
        """Every seat that may move now, in order. `to_move` is the first."""
        seat = self.to_move(state)
        return () if seat is None else (seat,)

    def with_mover(self, state: _State, seat: int) -> _State:
        """The state in which the methods about a move speak for that one of the `movers`."""
        return state

    def maker_of(self, state: _State, move: str) -> int | None:
        """Whose move a receipt means, since it does not say."""
        return self.to_move(state)

    def legal_moves(self, state: _State) -> tuple[str, ...]:
        """The moves to offer. `check_move` may take more, such as a bet of any size."""
        ...

    def safe_moves(self, state: _State) -> tuple[str, ...]:
        """The moves that a clock plays, in order, for an absent player."""
        ...

    def check_move(self, state: _State, text: str) -> str:
        """Return the move's canonical spelling, or raise `IllegalMoveError` with the reason."""
        ...

    def play(self, state: _State, move: str) -> _State:
        """Make a move that `check_move` returned."""
        ...

    def seen_by(self, state: _State, seat: int | None) -> _View_co: ...

    def scores(self, state: _State) -> tuple[int, ...]: ...

    def outcomes(self, state: _State) -> tuple[Outcome, ...]:
        """Each seat's result as things stand. `highest_wins` serves most games."""
        ...

    def still_in(self, state: _State) -> tuple[int, ...]:
        """The seats that are not knocked out, in order."""
        ...

    def hands_finished(self, state: _State) -> int:
        """How many deals have been played to their end."""
        ...

    def describe_options(self, options: Mapping[str, int], say: Wording) -> Iterable[str]:
        """A phrase for each house rule that a reader of the transcript needs to know."""
        ...

    def describe_start(self, state: _State, say: Wording) -> Iterable[str]:
        """The transcript's lines for the deal, hidden cards included. `say` words them."""
        ...

    def describe_move(
        self, before: _State, move: str, after: _State, say: Wording
    ) -> Iterable[str]:
        """The transcript's lines for a move and for every card dealt because of it."""
        ...


def highest_wins(scores: Sequence[int]) -> tuple[Outcome, ...]:
    """Every seat with the highest score wins. If all are level, it is a tie for all."""
    best = max(scores)
    if best == min(scores):
        return (Outcome.TIED,) * len(scores)
    return tuple(Outcome.WON if score == best else Outcome.LOST for score in scores)
