"""One hand, from the deal to the end of its betting."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from cardcore.cards import DECK, Card
from cardcore.shuffling import Shuffler

_RIVER = 3
_BOARD_SIZES = (0, 3, 4, 5)


class Terms(NamedTuple):
    """What holds for every hand of a match."""

    version: int
    first_small_blind: int
    hands_per_level: int


@dataclass(frozen=True, slots=True, repr=False)
class Hand:
    """A hand at one moment. Its betting is over when nobody is `waiting`."""

    terms: Terms
    number: int
    order: tuple[int, ...]
    """The seats that were dealt in, from the button's left round to the button."""
    holes: tuple[tuple[Card, ...], ...]
    full_board: tuple[Card, ...]
    starting_stacks: tuple[int, ...]
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    live: tuple[int, ...]
    """Those of `order` that have not folded."""
    street: int = 0
    waiting: tuple[int, ...] = ()
    """The seats that have yet to answer the highest bet, the mover first."""
    largest_raise: int = 0
    """The most that one move has added to the highest bet on this street. A blind is no move."""
    short_raises: int = 0
    """What all-ins have added since they last amounted to `largest_raise`."""
    acted: tuple[int, ...] = ()
    """The seats that have moved since the last full raise. Only version 1 goes by these two."""
    moved: frozenset[int] = frozenset()
    """The seats that have checked, called or raised on this street."""
    uncalled: tuple[int, int] | None = None
    """A seat, and the part of its bet that went back. Nobody can move after that happens."""

    @property
    def button(self) -> int:
        return self.order[-1]

    @property
    def blinds(self) -> tuple[int, int]:
        small = self.terms.first_small_blind << self.number // self.terms.hands_per_level
        return small, 2 * small

    @property
    def full_raise(self) -> int:
        return max(self.largest_raise, self.blinds[1])

    @property
    def blind_seats(self) -> tuple[int, int]:
        first, second = self.order[:2]
        return (second, first) if len(self.order) == 2 else (first, second)

    @property
    def board(self) -> tuple[Card, ...]:
        return self.full_board[: _BOARD_SIZES[self.street]]

    @property
    def to_call(self) -> int:
        mover = self.waiting[0]
        return min(self.stacks[mover], max(self.bets) - self.bets[mover])

    def chips(self, seat: int) -> int:
        """The most that `seat` can bet on this street."""
        return self.stacks[seat] + self.bets[seat]


def deal(
    terms: Terms, number: int, button: int, stacks: tuple[int, ...], shuffler: Shuffler
) -> Hand:
    """Deal and post the blinds. If they leave nobody a choice, the betting is over already."""
    seats = range(len(stacks))
    order = tuple(seat for seat in _after(button, tuple(seats)) if stacks[seat])
    cards, dealt = shuffler.shuffle(number, DECK), 2 * len(order)
    holes = {seat: cards[place : dealt : len(order)] for place, seat in enumerate(order)}
    hand = Hand(
        terms,
        number,
        order,
        holes=tuple(holes.get(seat, ()) for seat in seats),
        full_board=cards[dealt : dealt + 5],
        starting_stacks=stacks,
        stacks=stacks,
        bets=(0,) * len(stacks),
        live=order,
    )
    for seat, blind in zip(hand.blind_seats, hand.blinds, strict=True):
        hand = _with_bet(hand, seat, min(blind, stacks[seat]))
    return _advance(_open_betting(hand, _after(hand.blind_seats[1], order)))


def objection_to_raising(hand: Hand) -> str | None:
    """Why the mover may not raise, if they may not."""
    mover, highest = hand.waiting[0], max(hand.bets)
    if hand.chips(mover) <= highest:
        return "There are too few chips to raise."
    if all(hand.chips(seat) <= highest for seat in hand.live if seat != mover):
        return "Nobody else has the chips to answer a raise."
    if not _is_open_to(hand, mover):
        return "An all-in of less than a full raise does not reopen the betting."
    return None


def _is_open_to(hand: Hand, mover: int) -> bool:
    if hand.terms.version == 1:
        after_short_all_in = hand.short_raises and mover in hand.acted
        return hand.to_call >= hand.largest_raise and not after_short_all_in
    # A move left their bet level with the highest, so the price is how far that has since risen.
    return mover not in hand.moved or hand.to_call >= hand.full_raise


def raise_limits(hand: Hand) -> tuple[int, int]:
    """The least and the most that a mover who may raise can raise to."""
    most = hand.chips(hand.waiting[0])
    return min(max(hand.bets) + hand.full_raise, most), most


def listed_raises(hand: Hand) -> tuple[tuple[str, int], ...]:
    """The different raises to offer the mover, by name, smallest first."""
    if objection_to_raising(hand):
        return ()
    least, most = raise_limits(hand)
    # As at a casino, the pot that sizes a raise includes the raiser's own call.
    highest, pot = max(hand.bets), sum(hand.starting_stacks) - sum(hand.stacks) + hand.to_call
    sizes = (("half", highest + pot // 2), ("pot", highest + pot))
    between = [(name, size) for name, size in sizes if least < size < most]
    return (("minimum", least), *between, ("all-in", most)) if least < most else (("all-in", most),)


def fold(hand: Hand) -> Hand:
    live = tuple(seat for seat in hand.live if seat != hand.waiting[0])
    return _advance(replace(hand, live=live, waiting=hand.waiting[1:] if live[1:] else ()))


def check_or_call(hand: Hand) -> Hand:
    mover = hand.waiting[0]
    hand = _with_bet(hand, mover, hand.bets[mover] + hand.to_call)
    acted, moved = (*hand.acted, mover), hand.moved | {mover}
    return _advance(replace(hand, waiting=hand.waiting[1:], acted=acted, moved=moved))


def raise_to(hand: Hand, bet: int) -> Hand:
    mover, added = hand.waiting[0], bet - max(hand.bets)
    largest, short = max(hand.largest_raise, added), hand.short_raises + added
    return replace(
        _with_bet(hand, mover, bet),
        waiting=tuple(seat for seat in _after(mover, hand.live)[:-1] if hand.stacks[seat]),
        largest_raise=largest,
        short_raises=short if short < largest else 0,
        acted=(mover,) if added == largest else (*hand.acted, mover),
        moved=hand.moved | {mover},
    )


def _advance(hand: Hand) -> Hand:
    """Go on through the streets until somebody has a move, or the hand is over."""
    while not hand.waiting:
        # The part of a bet that nobody matched goes back.
        matched, highest = sorted(hand.bets)[-2:]
        if highest > matched:
            top = hand.bets.index(highest)
            hand = replace(_with_bet(hand, top, matched), uncalled=(top, highest - matched))
        no_bets = (0,) * len(hand.bets)
        hand = replace(
            hand, bets=no_bets, largest_raise=0, short_raises=0, acted=(), moved=frozenset()
        )
        if len(hand.live) == 1 or hand.street == _RIVER:
            break
        hand = _open_betting(replace(hand, street=hand.street + 1), hand.live)
    return hand


def _open_betting(hand: Hand, seats: tuple[int, ...]) -> Hand:
    """Give a turn to each of `seats` that has chips, unless no rival could outbid it."""
    second_most = sorted(map(hand.chips, seats))[-2]
    waiting = tuple(seat for seat in seats if hand.stacks[seat] and hand.bets[seat] < second_most)
    return replace(hand, waiting=waiting)


def _with_bet(hand: Hand, seat: int, bet: int) -> Hand:
    stacks, bets = list(hand.stacks), list(hand.bets)
    stacks[seat], bets[seat] = hand.chips(seat) - bet, bet
    return replace(hand, stacks=tuple(stacks), bets=tuple(bets))


def _after(seat: int, seats: tuple[int, ...]) -> tuple[int, ...]:
    """`seats`, turned so that `seat` is last."""
    place = seats.index(seat) + 1
    return seats[place:] + seats[:place]
