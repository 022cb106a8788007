"""Blackjack: one round from six fresh decks, where the dealer peeks and stands on a soft 17."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cardcore.cards import DECK, Card
from cardcore.errors import IllegalMoveError
from cardcore.faces import Rank
from cardcore.games.war import Outcome
from cardcore.shuffling import Shuffler

_DECKS = 6
_MAX_HANDS = 4
_STAKE = 2
_BLACKJACK_WIN = 3
_MOVES = ("hit", "stand", "double", "split")

# A card is held as its place in `DECK`, so a whole shoe is 312 bytes.
_SHOE = bytes(range(len(DECK))) * _DECKS


def card_value(card: Card) -> int:
    """Return what `card` counts, taking an ace as 1."""
    if card.rank is Rank.ACE:
        return 1
    return int(card.rank.value) if card.rank.value.isdigit() else 10


_VALUES = bytes(map(card_value, DECK)).ljust(256, b"\0")  # a table for `bytes.translate`


@dataclass(frozen=True, slots=True)
class BlackjackHand:
    """A player's hand. One that was split off has a single card until its turn comes.

    It is `soft` if `total` counts an ace as 11. `points` is None until the round ends.
    """

    seat: int
    cards: tuple[Card, ...]
    total: int
    soft: bool
    doubled: bool
    is_blackjack: bool
    is_bust: bool
    points: int | None


@dataclass(frozen=True, slots=True)
class BlackjackView:
    """The table, which is the same from every seat.

    `dealer` has None for the hole card while it is down, and `dealer_total` counts the rest.
    `hands` are in playing order. `active` indexes the one to move, which has `legal_moves`.
    """

    dealer: tuple[Card | None, ...]
    dealer_total: int
    dealer_blackjack: bool
    hands: tuple[BlackjackHand, ...]
    active: int | None
    legal_moves: tuple[str, ...]


class _Hand(NamedTuple):
    seat: int
    cards: bytes
    split: bool = False
    doubled: bool = False

    @property
    def is_blackjack(self) -> bool:
        return not self.split and _is_natural(self.cards)


@dataclass(frozen=True, slots=True, repr=False)
class _State:
    shoe: bytes
    dealer: bytes
    hands: tuple[_Hand, ...]
    active: int | None


class Blackjack:
    """Version 1 of the rules."""

    name = "blackjack"
    version = 1
    seats = range(1, 7)
    against_house = True

    def start(self, seats: int, shuffler: Shuffler) -> _State:
        shoe = bytes(shuffler.shuffle(0, _SHOE))
        places = seats + 1  # the dealer is dealt to last
        dealt, shoe = shoe[: 2 * places], shoe[2 * places :]
        hands = [_Hand(seat, dealt[seat::places]) for seat in range(seats)]
        dealer = dealt[seats::places]
        if _is_natural(dealer):
            return _State(shoe, dealer, tuple(hands), None)
        return _advance(shoe, dealer, hands, 0)

    def to_move(self, state: _State) -> int | None:
        return None if state.active is None else state.hands[state.active].seat

    def legal_moves(self, state: _State) -> tuple[str, ...]:
        return tuple(move for move in _MOVES if _objection(state, move) is None)

    def safe_moves(self, state: _State) -> tuple[str, ...]:
        return ("stand",)

    def check_move(self, state: _State, text: str) -> str:
        move = text.strip().lower()
        if move not in _MOVES:
            raise IllegalMoveError("The moves in blackjack are hit, stand, double and split.")
        if objection := _objection(state, move):
            raise IllegalMoveError(objection)
        return move

    def play(self, state: _State, move: str) -> _State:
        shoe, hands, index = state.shoe, list(state.hands), state.active
        assert index is not None
        hand = hands[index]
        if move == "split":
            hands[index : index + 1] = _halves(hand)
        elif move != "stand":
            hands[index] = _Hand(hand.seat, hand.cards + shoe[:1], hand.split, move == "double")
            shoe = shoe[1:]
        return _advance(shoe, state.dealer, hands, index + (move in ("stand", "double")))

    def seen_by(self, state: _State, seat: int | None) -> BlackjackView:
        over = state.active is None
        showing = state.dealer if over else state.dealer[:1]
        return BlackjackView(
            dealer=_cards(showing) if over else (*_cards(showing), None),
            dealer_total=_total(showing),
            dealer_blackjack=_is_natural(showing),
            hands=tuple(
                _seen(hand, _points(hand, showing) if over else None) for hand in state.hands
            ),
            active=state.active,
            legal_moves=() if over else self.legal_moves(state),
        )

    def scores(self, state: _State) -> tuple[int, ...]:
        scores = [0] * (state.hands[-1].seat + 1)
        if state.active is None:
            for hand in state.hands:
                scores[hand.seat] += _points(hand, state.dealer)
        return tuple(scores)

    def outcomes(self, state: _State) -> tuple[Outcome, ...]:
        return tuple(Outcome((points > 0) - (points < 0)) for points in self.scores(state))

    def still_in(self, state: _State) -> tuple[int, ...]:
        return tuple(range(state.hands[-1].seat + 1))

    def describe_start(self, state: _State) -> Iterator[str]:
        for hand in state.hands:
            yield f"Seat {hand.seat} is dealt {_summary(hand.cards)}."
        yield f"The dealer shows {DECK[state.dealer[0]]}, with {DECK[state.dealer[1]]} face down."
        yield from _describe_end(state)

    def describe_move(self, before: _State, move: str, after: _State) -> Iterator[str]:
        hands, index = list(before.hands), before.active
        assert index is not None
        yield f"Seat {hands[index].seat} {move}s on {_summary(hands[index].cards)}."
        if move == "split":
            hands[index : index + 1] = _halves(hands[index])
        for old, new in zip(hands, after.hands, strict=True):
            if drawn := new.cards[len(old.cards) :]:
                yield f"Seat {new.seat} draws {_codes(drawn)}, making {_summary(new.cards)}."
        yield from _describe_end(after)


def dealer_draws(cards: bytes) -> bool:
    """Whether the dealer takes another card to `cards`, which are places in `DECK`."""
    return _total(cards) < 17


def _advance(shoe: bytes, dealer: bytes, hands: list[_Hand], start: int) -> _State:
    """Go on to the first hand from `start` that has a choice, or else play the dealer's."""
    for index in range(start, len(hands)):
        hand = hands[index]
        if len(hand.cards) == 1:
            hand = hands[index] = _Hand(hand.seat, hand.cards + shoe[:1], split=True)
            shoe = shoe[1:]
        split_ace = hand.split and _VALUES[hand.cards[0]] == 1
        if _total(hand.cards) < 21 and not split_ace:
            return _State(shoe, dealer, tuple(hands), index)
    # As at a casino, the dealer draws only if that can change a result.
    if any(_total(hand.cards) <= 21 and not hand.is_blackjack for hand in hands):
        while dealer_draws(dealer):
            dealer, shoe = dealer + bytes([shoe[0]]), shoe[1:]
    return _State(shoe, dealer, tuple(hands), None)


def _objection(state: _State, move: str) -> str | None:
    """Why the active hand cannot make `move`, if it cannot."""
    assert state.active is not None
    hand = state.hands[state.active]
    if move in ("double", "split") and len(hand.cards) != 2:
        return f"Only a hand of two cards can {move}."
    if move == "split":
        if _VALUES[hand.cards[0]] != _VALUES[hand.cards[1]]:
            return "Only two cards of equal value can split."
        if sum(other.seat == hand.seat for other in state.hands) == _MAX_HANDS:
            return f"A seat can split into at most {_MAX_HANDS} hands."
    return None


def _halves(hand: _Hand) -> list[_Hand]:
    return [_Hand(hand.seat, bytes([card]), split=True) for card in hand.cards]


def _points(hand: _Hand, dealer: bytes) -> int:
    if _is_natural(dealer):
        return 0 if hand.is_blackjack else -_STAKE
    if hand.is_blackjack:
        return _BLACKJACK_WIN
    stake = 2 * _STAKE if hand.doubled else _STAKE
    total, to_beat = _total(hand.cards), _total(dealer)
    if total > 21 or total < to_beat <= 21:
        return -stake
    return 0 if total == to_beat else stake


def _count(cards: bytes) -> tuple[int, bool]:
    """The best total, and whether it takes an ace as 11."""
    values = cards.translate(_VALUES)
    hard = sum(values)
    return (hard + 10, True) if hard <= 11 and 1 in values else (hard, False)


def _total(cards: bytes) -> int:
    return _count(cards)[0]


def _is_natural(cards: bytes) -> bool:
    return len(cards) == 2 and _total(cards) == 21


def _cards(places: Iterable[int]) -> tuple[Card, ...]:
    return tuple([DECK[place] for place in places])


def _seen(hand: _Hand, points: int | None) -> BlackjackHand:
    total, soft = _count(hand.cards)
    cards = _cards(hand.cards)
    return BlackjackHand(
        hand.seat, cards, total, soft, hand.doubled, hand.is_blackjack, total > 21, points
    )


def _codes(cards: bytes) -> str:
    return " ".join(map(str, _cards(cards)))


def _summary(cards: bytes) -> str:
    total, soft = _count(cards)
    note = "bust, " if total > 21 else "soft " if soft and total < 21 else ""
    return f"{_codes(cards)} ({note}{total})"


def _describe_end(state: _State) -> Iterator[str]:
    if state.active is not None:
        return
    if drawn := state.dealer[2:]:
        yield f"The dealer draws {_codes(drawn)}."
    blackjack = ", a blackjack" if _is_natural(state.dealer) else ""
    yield f"The dealer has {_summary(state.dealer)}{blackjack}."
    for hand in state.hands:
        points = _points(hand, state.dealer)
        result = f"wins {points}" if points > 0 else f"loses {-points}" if points else "ties"
        blackjack = ", a blackjack" if hand.is_blackjack else ""
        yield f"Seat {hand.seat} {result} with {_summary(hand.cards)}{blackjack}."
