"""What a seat, or an onlooker, may know of a match of Hearts."""

from dataclasses import dataclass

from cardcore.cards import Card


@dataclass(frozen=True, slots=True)
class HeartsPlay:
    """A card put on a trick, by the move at `number` in `Match.moves`."""

    number: int
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class HeartsTrick:
    """A finished trick, with its lead first."""

    plays: tuple[HeartsPlay, ...]
    winner: int
    points: int


@dataclass(frozen=True, slots=True)
class HeartsResult:
    """A finished hand. `points` are what each seat scored, after any `moon` that a seat shot."""

    hand_number: int
    points: tuple[int, ...]
    moon: int | None
    last_trick: HeartsTrick


@dataclass(frozen=True, slots=True)
class HeartsView:
    """The table as `seat` sees it, with its sorted `hand`. At the end it stays on the last hand.

    Cards are passed to the seat `pass_offset` further up, which is 0 in a hand with no pass.
    `choosing` are the seats that have yet to pass, and `passes` has the move number and seat of
    each pass made. `passed` and `received` are the viewer's own; the second is empty until all have
    chosen. `tricks` are this hand's finished ones, and `trick` is the one in play. `points` are
    those taken in this hand, and `scores` those of finished hands, whose `results` are oldest
    first. `playable` is empty unless this seat is to play a card.
    """

    seat: int | None
    target: int
    hand_number: int
    hand: tuple[Card, ...]
    pass_offset: int
    choosing: tuple[int, ...]
    passes: tuple[tuple[int, int], ...]
    passed: tuple[Card, ...]
    received: tuple[Card, ...]
    tricks: tuple[HeartsTrick, ...]
    trick: tuple[HeartsPlay, ...]
    hearts_broken: bool
    points: tuple[int, ...]
    scores: tuple[int, ...]
    results: tuple[HeartsResult, ...]
    to_move: int | None
    playable: tuple[Card, ...]
