"""What a seat, or an onlooker, may know of a match of hold'em."""

from dataclasses import dataclass

from cardcore.cards import Card
from cardcore.games.holdem.ranking import PokerRank


@dataclass(frozen=True, slots=True)
class HoldemSeat:
    """One seat. `bet` is on this street, and `stack` is what it has behind that.

    `cards` are the viewer's own, even after folding. Another's are two Nones while live, and empty
    once folded. A seat that is `out` has no chips and no cards.
    """

    stack: int
    bet: int
    cards: tuple[Card | None, ...]
    folded: bool
    all_in: bool
    out: bool


@dataclass(frozen=True, slots=True)
class HoldemAction:
    """The move at `number` in `Match.moves`. `street` is 0 before the flop, and 3 on the river.

    `kind` is fold, check, call, bet or raise. `amount` is what a call paid, or else the seat's
    whole bet on the street.
    """

    number: int
    hand_number: int
    street: int
    seat: int
    kind: str
    amount: int
    all_in: bool


@dataclass(frozen=True, slots=True)
class ShownHand:
    """A seat's two cards at a showdown, and what they made with the board."""

    seat: int
    cards: tuple[Card, ...]
    rank: PokerRank

    @property
    def name(self) -> str:
        return self.rank.name


@dataclass(frozen=True, slots=True)
class PotResult:
    """A pot, and the seats that share it, from the button's left. The first gets any odd chips."""

    amount: int
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class HoldemResult:
    """A finished hand. `moves` is how many the match had when it ended.

    `shown` is empty if all but one folded. `pots` has the main pot first, and no uncalled bet.
    `uncalled` is a seat and the chips that it took back, if any. `actions` are all of the hand's.
    """

    hand_number: int
    moves: int
    board: tuple[Card, ...]
    shown: tuple[ShownHand, ...]
    pots: tuple[PotResult, ...]
    knocked_out: tuple[int, ...]
    uncalled: tuple[int, int] | None = None
    actions: tuple[HoldemAction, ...] = ()


@dataclass(frozen=True, slots=True)
class HoldemView:
    """The table as `seat` sees it. At the end it stays on the last hand, with the chips paid out.

    `blinds` and `blind_seats` are the small, then the big. `pots` hold the chips of earlier
    streets, main pot first. `to_call` and `raises` are the mover's; each raise is a name (minimum,
    half, pot or all-in) and a whole bet. `actions` are those of this hand and the one before, and
    `results` those of every finished hand, oldest first. `scores` are each seat's chips when the
    last of those ended. `earlier_cards` are the viewer's own in each of them, and are empty where
    the viewer was dealt none.
    """

    seat: int | None
    hand_number: int
    button: int
    blinds: tuple[int, int]
    blind_seats: tuple[int, int]
    board: tuple[Card, ...]
    pots: tuple[int, ...]
    seats: tuple[HoldemSeat, ...]
    to_move: int | None
    to_call: int
    raises: tuple[tuple[str, int], ...]
    actions: tuple[HoldemAction, ...]
    results: tuple[HoldemResult, ...]
    scores: tuple[int, ...] = ()
    earlier_cards: tuple[tuple[Card, ...], ...] = ()
