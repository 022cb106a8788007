"""Blackjack: one round from six fresh decks, where the dealer peeks and stands on a soft 17."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardcore.cards import DECK, Card
from cardcore.errors import IllegalMoveError, MatchSetupError
from cardcore.faces import Rank
from cardcore.games.rules import Rules
from cardcore.games.war import Outcome
from cardcore.games.wording import Wording
from cardcore.options import Option
from cardcore.shuffling import Shuffler

_DECKS = 6
_MAX_HANDS = 4
_STAKE = 2
_BLACKJACK_WIN = 3
_MOVES = ("hit", "stand", "double", "split")
_VALUES = dict(zip(Rank, (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1), strict=True))

_Cards = tuple[Card, ...]


def card_value(card: Card) -> int:
    """Return what `card` counts, taking an ace as 1."""
    return _VALUES[card.rank]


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

    @property
    def stake(self) -> int:
        return 2 * _STAKE if self.doubled else _STAKE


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
    cards: _Cards
    split: bool = False
    doubled: bool = False

    @property
    def is_blackjack(self) -> bool:
        return not self.split and _is_natural(self.cards)


@dataclass(frozen=True, slots=True, repr=False)
class _State:
    shoe: _Cards
    dealer: _Cards
    hands: tuple[_Hand, ...]
    active: int | None


class Blackjack(Rules[_State, BlackjackView]):
    """Version 1 of the rules."""

    name = "blackjack"
    version = 1
    seats = range(1, 7)
    against_house = True
    options: tuple[Option, ...] = ()

    def objection_to(self, options: Mapping[str, int]) -> MatchSetupError | None:
        return None

    def start(self, seats: int, shuffler: Shuffler, options: Mapping[str, int]) -> _State:
        shoe = shuffler.shuffle(0, DECK * _DECKS)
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
            dealer=showing if over else (*showing, None),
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

    def hands_finished(self, state: _State) -> int:
        return int(state.active is None)

    def describe_options(self, options: Mapping[str, int], say: Wording) -> tuple[str, ...]:
        return ()

    def describe_start(self, state: _State, say: Wording) -> Iterator[str]:
        for hand in state.hands:
            player, cards = say.player(hand.seat), _summary(hand.cards, say)
            yield say.tr("{player} is dealt {cards}.", player=player, cards=cards)
        up, down = map(say.card, state.dealer[:2])
        yield say.tr("The dealer shows {up}, with {down} face down.", up=up, down=down)
        yield from _describe_end(state, say)

    def describe_move(
        self, before: _State, move: str, after: _State, say: Wording
    ) -> Iterator[str]:
        hands, index = list(before.hands), before.active
        assert index is not None
        blanks = {
            "player": say.player(hands[index].seat),
            "hand": _summary(hands[index].cards, say),
        }
        yield {
            "hit": say.tr("{player} hits on {hand}.", **blanks),
            "stand": say.tr("{player} stands on {hand}.", **blanks),
            "double": say.tr("{player} doubles on {hand}.", **blanks),
            "split": say.tr("{player} splits on {hand}.", **blanks),
        }[move]
        if move == "split":
            hands[index : index + 1] = _halves(hands[index])
        for old, new in zip(hands, after.hands, strict=True):
            if drawn := new.cards[len(old.cards) :]:
                yield say.tr(
                    "{player} draws {cards}, making {hand}.",
                    player=say.player(new.seat),
                    cards=say.cards(drawn),
                    hand=_summary(new.cards, say),
                )
        yield from _describe_end(after, say)


def dealer_draws(cards: _Cards) -> bool:
    """Whether the dealer takes another card to `cards`."""
    return _total(cards) < 17


def _advance(shoe: _Cards, dealer: _Cards, hands: list[_Hand], start: int) -> _State:
    """Go on to the first hand from `start` that has a choice, or else play the dealer's."""
    for index in range(start, len(hands)):
        hand = hands[index]
        if len(hand.cards) == 1:
            hand = hands[index] = _Hand(hand.seat, hand.cards + shoe[:1], split=True)
            shoe = shoe[1:]
        split_ace = hand.split and hand.cards[0].rank is Rank.ACE
        if _total(hand.cards) < 21 and not split_ace:
            return _State(shoe, dealer, tuple(hands), index)
    # As at a casino, the dealer draws only if that can change a result.
    if any(_total(hand.cards) <= 21 and not hand.is_blackjack for hand in hands):
        while dealer_draws(dealer):
            dealer, shoe = (*dealer, shoe[0]), shoe[1:]
    return _State(shoe, dealer, tuple(hands), None)


def _objection(state: _State, move: str) -> str | None:
    """Why the active hand cannot make `move`, if it cannot."""
    assert state.active is not None
    hand = state.hands[state.active]
    if move == "double" and len(hand.cards) != 2:
        return "Only a hand of two cards can double."
    if move == "split":
        if len(hand.cards) != 2:
            return "Only a hand of two cards can split."
        if card_value(hand.cards[0]) != card_value(hand.cards[1]):
            return "Only two cards of equal value can split."
        if sum(other.seat == hand.seat for other in state.hands) == _MAX_HANDS:
            return f"A seat can split into at most {_MAX_HANDS} hands."
    return None


def _halves(hand: _Hand) -> list[_Hand]:
    return [_Hand(hand.seat, (card,), split=True) for card in hand.cards]


def _points(hand: _Hand, dealer: _Cards) -> int:
    if _is_natural(dealer):
        return 0 if hand.is_blackjack else -_STAKE
    if hand.is_blackjack:
        return _BLACKJACK_WIN
    stake = 2 * _STAKE if hand.doubled else _STAKE
    total, to_beat = _total(hand.cards), _total(dealer)
    if total > 21 or total < to_beat <= 21:
        return -stake
    return 0 if total == to_beat else stake


def _count(cards: _Cards) -> tuple[int, bool]:
    """The best total, and whether it takes an ace as 11."""
    values = [card_value(card) for card in cards]
    hard = sum(values)
    return (hard + 10, True) if hard <= 11 and 1 in values else (hard, False)


def _total(cards: _Cards) -> int:
    return _count(cards)[0]


def _is_natural(cards: _Cards) -> bool:
    return len(cards) == 2 and _total(cards) == 21


def _seen(hand: _Hand, points: int | None) -> BlackjackHand:
    total, soft = _count(hand.cards)
    return BlackjackHand(
        hand.seat, hand.cards, total, soft, hand.doubled, hand.is_blackjack, total > 21, points
    )


def _summary(cards: _Cards, say: Wording) -> str:
    codes, (total, soft) = " ".join(map(str, cards)), _count(cards)
    if total > 21:
        return say.tr("{cards} (bust, {total})", cards=codes, total=total)
    if soft and total < 21:
        return say.tr("{cards} (soft {total})", cards=codes, total=total)
    return f"{codes} ({total})"


def _describe_end(state: _State, say: Wording) -> Iterator[str]:
    if state.active is not None:
        return
    if drawn := state.dealer[2:]:
        yield say.tr("The dealer draws {cards}.", cards=say.cards(drawn))
    if _is_natural(state.dealer):
        yield say.tr("The dealer has {hand}, a blackjack.", hand=_summary(state.dealer, say))
    else:
        yield say.tr("The dealer has {hand}.", hand=_summary(state.dealer, say))
    for hand in state.hands:
        yield _describe_result(hand, _points(hand, state.dealer), say)


def _describe_result(hand: _Hand, points: int, say: Wording) -> str:
    blanks = {"player": say.player(hand.seat), "hand": _summary(hand.cards, say)}
    if hand.is_blackjack and points:
        return say.counted(
            points,
            "{player} wins {count} point with {hand}, a blackjack.",
            "{player} wins {count} points with {hand}, a blackjack.",
            **blanks,
        )
    if hand.is_blackjack:
        return say.tr("{player} ties with {hand}, a blackjack.", **blanks)
    if points > 0:
        return say.counted(
            points,
            "{player} wins {count} point with {hand}.",
            "{player} wins {count} points with {hand}.",
            **blanks,
        )
    if points < 0:
        return say.counted(
            -points,
            "{player} loses {count} point with {hand}.",
            "{player} loses {count} points with {hand}.",
            **blanks,
        )
    return say.tr("{player} ties with {hand}.", **blanks)
