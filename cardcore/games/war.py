"""War: a single round, and a whole game."""

from collections import deque
from dataclasses import dataclass
from enum import Enum
from random import Random

from cardcore.cards import DECK, Card
from cardcore.checks import check_type, tuple_of
from cardcore.orders import WAR_ORDER
from cardcore.shuffling import generator

MAX_ROUNDS = 5000
"""A game still going after this many rounds is a tie."""

_FACE_DOWN = 3


class Outcome(Enum):
    """How things ended for the first player. The value is what `Order.compare` gives."""

    WON = 1
    LOST = -1
    TIED = 0

    @property
    def opposite(self) -> "Outcome":
        """The same ending as the other player saw it."""
        return Outcome(-self.value)


@dataclass(frozen=True, slots=True)
class Round:
    """The cards that the first and the second player turned up."""

    first: Card
    second: Card

    def __post_init__(self) -> None:
        check_type("first", self.first, Card)
        check_type("second", self.second, Card)

    @property
    def outcome(self) -> Outcome:
        """The result for the first player, by `WAR_ORDER`."""
        return Outcome(WAR_ORDER.compare(self.first, self.second))


@dataclass(frozen=True, slots=True)
class Game:
    """A finished game, as the first player saw it."""

    outcome: Outcome
    history: tuple[int, ...]
    """How many cards the first player held at the start, and after each round."""
    wars: int
    """Every face-off counts, so a double war is two."""
    biggest_pot: int
    """The most cards that were at stake in one round."""

    def __post_init__(self) -> None:
        check_type("outcome", self.outcome, Outcome)
        object.__setattr__(self, "history", tuple_of("history", self.history, int))
        check_type("wars", self.wars, int)
        check_type("biggest_pot", self.biggest_pot, int)

    @property
    def rounds(self) -> int:
        """How many rounds were played. A round includes its wars."""
        return len(self.history) - 1


def play_round(rng: Random | None = None) -> Round:
    """Return two cards from one fresh deck, using `rng` or the operating system's generator."""
    first, second = generator(rng).sample(DECK, 2)
    return Round(first, second)


def play_game(rng: Random | None = None) -> Game:
    """Play War with 26 cards each, using `rng` or the operating system's generator.

    A tie is a war: three cards down and one up. A player short of cards turns up their last one,
    and a player with none loses. The winner shuffles the pot and puts it underneath. The game is
    a tie if both run out in the same war, or after `MAX_ROUNDS`.
    """
    rng = generator(rng)
    deck = list(DECK)
    rng.shuffle(deck)
    first, second = deque(deck[:26]), deque(deck[26:])
    history, wars, biggest_pot = [len(first)], 0, 0
    while first and second and len(history) <= MAX_ROUNDS:
        lead, pot, face_offs = _fight(first, second)
        wars += face_offs
        biggest_pot = max(biggest_pot, len(pot))
        rng.shuffle(pot)
        if lead:
            (first if lead > 0 else second).extend(pot)
        history.append(len(first) if lead else history[-1])
    return Game(Outcome(bool(first) - bool(second)), tuple(history), wars, biggest_pot)


def _fight(first: deque[Card], second: deque[Card]) -> tuple[int, list[Card], int]:
    """Play one round. Return who won it (1, -1, or 0 for nobody), the pot and the wars."""
    pot = [first.popleft(), second.popleft()]
    lead, wars = WAR_ORDER.compare(*pot), 0
    while lead == 0:
        wars += 1
        if not (first and second):
            return bool(first) - bool(second), pot, wars
        mine, theirs = _stake(first), _stake(second)
        pot += mine + theirs
        lead = WAR_ORDER.compare(mine[-1], theirs[-1])
    return lead, pot, wars


def _stake(pile: deque[Card]) -> list[Card]:
    return [pile.popleft() for _ in range(min(_FACE_DOWN + 1, len(pile)))]
