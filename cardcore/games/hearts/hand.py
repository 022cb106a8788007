"""One hand of Hearts: the pass, and then thirteen tricks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from cardcore.cards import Card
from cardcore.faces import Rank, Suit
from cardcore.games.hearts.views import HeartsPlay, HeartsTrick

SEATS, PASSED, ALL_POINTS = 4, 3, 26
OPENING_LEAD, QUEEN = Card(Rank.TWO, Suit.CLUBS), Card(Rank.QUEEN, Suit.SPADES)

_PASS_OFFSETS = (1, -1, 2, 0)

Cards = tuple[Card, ...]


def points_of(card: Card) -> int:
    return 13 if card == QUEEN else int(card.suit is Suit.HEARTS)


@dataclass(frozen=True, slots=True, repr=False)
class Hand:
    number: int
    held: tuple[Cards, ...]
    """Each seat's, sorted."""
    seat: int = 0
    """The one to move. During the pass it is any of those that are still `choosing`."""
    passed: tuple[Cards, ...] = ((),) * SEATS
    passes: tuple[tuple[int, int], ...] = ()
    tricks: tuple[HeartsTrick, ...] = ()
    trick: tuple[HeartsPlay, ...] = ()
    is_broken: bool = False

    @classmethod
    def dealt(cls, number: int, deck: Sequence[Card]) -> Self:
        hand = cls(number, tuple(tuple(sorted(deck[seat::SEATS])) for seat in range(SEATS)))
        return hand if hand.choosing else hand._ready_to_lead()

    @property
    def pass_offset(self) -> int:
        return _PASS_OFFSETS[self.number % len(_PASS_OFFSETS)]

    @property
    def choosing(self) -> tuple[int, ...]:
        return tuple(s for s in range(SEATS) if not self.passed[s]) if self.pass_offset else ()

    @property
    def is_over(self) -> bool:
        return not any(self.held)

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(sum(it.points for it in self.tricks if it.winner == s) for s in range(SEATS))

    def received(self, seat: int) -> Cards:
        return () if self.choosing else self.passed[(seat - self.pass_offset) % SEATS]

    def choices(self) -> tuple[Cards, str]:
        """Return the cards that the mover may play, and the rule that bars any others."""
        held = self.held[self.seat]
        if not self.trick and not self.tricks:
            return (OPENING_LEAD,), "The first trick is led with the lowest club."
        if not self.trick:
            allowed = [card for card in held if self.is_broken or card.suit is not Suit.HEARTS]
            return tuple(allowed) or held, "Hearts have not been broken, so lead another suit."
        if following := tuple(card for card in held if card.suit is self.trick[0].card.suit):
            return following, "You must follow suit."
        allowed = [card for card in held if self.tricks or not points_of(card)]
        return tuple(allowed) or held, "No points may be played on the first trick."

    def after_pass(self, cards: Cards, move_number: int) -> Self:
        hand = replace(
            self,
            held=self._without(cards),
            passed=(*self.passed[: self.seat], cards, *self.passed[self.seat + 1 :]),
            passes=(*self.passes, (move_number, self.seat)),
        )
        if hand.choosing:
            return replace(hand, seat=hand.choosing[0])
        held = tuple(tuple(sorted(hand.held[s] + hand.received(s))) for s in range(SEATS))
        return replace(hand, held=held)._ready_to_lead()

    def after_play(self, card: Card, move_number: int) -> Self:
        trick = (*self.trick, HeartsPlay(move_number, self.seat, card))
        is_broken = self.is_broken or points_of(card) > 0
        hand = replace(self, held=self._without([card]), is_broken=is_broken)
        if len(trick) < SEATS:
            return replace(hand, trick=trick, seat=(self.seat + 1) % SEATS)
        following = (play for play in trick if play.card.suit is trick[0].card.suit)
        winner = max(following, key=lambda play: play.card).seat
        taken = HeartsTrick(trick, winner, sum(points_of(play.card) for play in trick))
        return replace(hand, trick=(), tricks=(*self.tricks, taken), seat=winner)

    def _ready_to_lead(self) -> Self:
        return replace(self, seat=next(s for s in range(SEATS) if OPENING_LEAD in self.held[s]))

    def _without(self, cards: Iterable[Card]) -> tuple[Cards, ...]:
        gone = set(cards)
        left = tuple(card for card in self.held[self.seat] if card not in gone)
        return (*self.held[: self.seat], left, *self.held[self.seat + 1 :])
