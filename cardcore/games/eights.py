"""Crazy Eights: match the suit or the rank, and be the first with no cards."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from cardcore.cards import DECK, Card
from cardcore.errors import CardError, IllegalMoveError, MatchSetupError, StackingError
from cardcore.faces import Rank, Suit
from cardcore.games.rules import Rules, highest_wins
from cardcore.games.war import Outcome
from cardcore.games.wording import Wording
from cardcore.options import Option
from cardcore.parsing.notation import read_suit
from cardcore.shuffling import Shuffler

_MAX_MOVES = 1000
_REMEMBERED = 24
_HOW_TO_MOVE = "The moves in eights are play CARD, play CARD SUIT for an eight, draw and pass."
_ANSWER_THE_TWO = "After a 2, you must play a 2 or draw."

_Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class EightsAction:
    """A move, as it was seen. `suit` is the suit in force after it.

    A 2 or a queen has a `victim`, who missed a turn and had to draw `penalty` cards.
    `drawn` has the cards of a draw or a penalty, but only in the view of the seat that got them.
    `count` is how many a draw took. With `stacking`, a 2 has no victim: it leaves the next player
    a `debt` of cards, and the draw that pays it has the same `debt`.
    """

    number: int
    seat: int
    kind: Literal["play", "draw", "pass"]
    suit: Suit
    card: Card | None = None
    victim: int | None = None
    penalty: int = 0
    drawn: tuple[Card, ...] = ()
    count: int = 0
    debt: int = 0


@dataclass(frozen=True, slots=True)
class EightsView:
    """The table from one `seat`, with its sorted `hand`, or from none.

    `direction` is 1 up the seats and -1 down. `actions` are the latest moves, oldest first.
    `legal_moves` is empty unless this seat is to move. `debt` is the cards that the mover must draw
    unless they play a 2. `action_cards` is the option `actions`; the others keep their names.
    """

    seat: int | None
    hand: _Cards
    top: Card
    suit: Suit
    direction: int
    counts: tuple[int, ...]
    stock: int
    to_move: int | None
    has_drawn: bool
    actions: tuple[EightsAction, ...]
    legal_moves: tuple[str, ...]
    debt: int = 0
    stacking: bool = False
    keep_drawing: bool = False
    action_cards: bool = True


@dataclass(frozen=True, slots=True, repr=False)
class _State:
    shuffler: Shuffler
    options: Mapping[str, int]
    hands: tuple[_Cards, ...]
    stock: _Cards
    pile: _Cards
    """Oldest first."""
    suit: Suit
    seat: int = 0
    direction: int = 1
    has_drawn: bool = False
    debt: int = 0
    shuffles: int = 1
    moves: int = 0
    actions: tuple[EightsAction, ...] = ()

    def after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)

    def with_hand(self, seat: int, cards: Iterable[Card]) -> tuple[_Cards, ...]:
        return (*self.hands[:seat], tuple(sorted(cards)), *self.hands[seat + 1 :])

    @property
    def has_spare_cards(self) -> bool:
        return bool(self.stock or self.pile[1:])

    @property
    def can_draw(self) -> bool:
        return bool(self.debt) or (self.has_spare_cards and not self.has_drawn)


class Eights(Rules[_State, EightsView]):
    """Version 1 of the rules."""

    name = "eights"
    version = 1
    seats = range(2, 7)
    against_house = False
    options: tuple[Option, ...] = (
        Option("stacking", default=False),
        Option("keep_drawing", default=False),
        Option("actions", default=True),
    )

    def objection_to(self, options: Mapping[str, int]) -> MatchSetupError | None:
        if options["stacking"] and not options["actions"]:
            return StackingError()
        return None

    def start(self, seats: int, shuffler: Shuffler, options: Mapping[str, int]) -> _State:
        cards, dealt = shuffler.shuffle(0, DECK), seats * (7 if seats == 2 else 5)
        hands = tuple(tuple(sorted(cards[seat:dealt:seats])) for seat in range(seats))
        top = next(n for n in range(dealt, len(cards)) if cards[n].rank is not Rank.EIGHT)
        stock, pile = cards[top + 1 :], cards[dealt : top + 1]
        return _State(shuffler, options, hands, stock, pile, cards[top].suit)

    def to_move(self, state: _State) -> int | None:
        return state.seat if all(state.hands) and state.moves < _MAX_MOVES else None

    def legal_moves(self, state: _State) -> tuple[str, ...]:
        moves: list[str] = []
        for card in state.hands[state.seat]:
            if not _can_play(card, state):
                continue
            if card.rank is Rank.EIGHT:
                moves += [f"play {card} {suit.value}" for suit in Suit]
            else:
                moves.append(f"play {card}")
        return (*moves, "draw" if state.can_draw else "pass")

    def safe_moves(self, state: _State) -> tuple[str, ...]:
        if state.debt:
            return ("draw",)
        moves = ("draw", "pass") if state.can_draw else ("pass",)
        return moves[: _MAX_MOVES - state.moves]

    def check_move(self, state: _State, text: str) -> str:
        match text.lower().split():
            case ["draw"] if state.can_draw:
                return "draw"
            case ["draw"] if state.has_drawn and state.options["keep_drawing"]:
                raise IllegalMoveError("You may draw only once a turn.")
            case ["draw"] if state.has_drawn:
                raise IllegalMoveError("You may draw only one card a turn.")
            case ["draw"]:
                raise IllegalMoveError("There is nothing to draw.")
            case ["pass"] if state.debt:
                raise IllegalMoveError(_ANSWER_THE_TWO)
            case ["pass"] if state.can_draw:
                raise IllegalMoveError("You may pass only after drawing.")
            case ["pass"]:
                return "pass"
            case ["play", code, *named] if len(named) <= 1:
                return _check_play(state, code, named)
            case _:
                raise IllegalMoveError(_HOW_TO_MOVE)

    def play(self, state: _State, move: str) -> _State:
        kind, *named = move.split()
        if kind == "play":
            card = _CARDS[named[0]]
            after, action = _play_card(state, card, Suit(named[1]) if named[1:] else card.suit)
        elif kind == "draw":
            after = _pay_debt(state) if state.debt else _draw_by_choice(state)
            drawn = _gained(state, after, state.seat)
            action = EightsAction(state.moves, state.seat, "draw", state.suit)
            action = replace(action, drawn=drawn, count=len(drawn), debt=state.debt)
        else:
            after = replace(state, seat=state.after(state.seat), has_drawn=False)
            action = EightsAction(state.moves, state.seat, "pass", state.suit)
        actions = (*state.actions[1 - _REMEMBERED :], action)
        return replace(after, moves=state.moves + 1, actions=actions)

    def seen_by(self, state: _State, seat: int | None) -> EightsView:
        to_move = self.to_move(state)
        return EightsView(
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            top=state.pile[-1],
            suit=state.suit,
            direction=state.direction,
            counts=tuple(map(len, state.hands)),
            stock=len(state.stock),
            to_move=to_move,
            has_drawn=state.has_drawn,
            actions=tuple(_as_seen_by(action, seat) for action in state.actions),
            legal_moves=self.legal_moves(state) if seat is not None and seat == to_move else (),
            debt=state.debt,
            stacking=bool(state.options["stacking"]),
            keep_drawing=bool(state.options["keep_drawing"]),
            action_cards=bool(state.options["actions"]),
        )

    def scores(self, state: _State) -> tuple[int, ...]:
        return tuple(int(not hand) for hand in state.hands)

    def outcomes(self, state: _State) -> tuple[Outcome, ...]:
        return highest_wins(self.scores(state))

    def still_in(self, state: _State) -> tuple[int, ...]:
        return tuple(range(len(state.hands)))

    def hands_finished(self, state: _State) -> int:
        return int(self.to_move(state) is None)

    def describe_options(self, options: Mapping[str, int], say: Wording) -> Iterator[str]:
        if options["stacking"]:
            yield say.tr("2s can be stacked")
        if options["keep_drawing"]:
            yield say.tr("draw until you can play")
        if not options["actions"]:
            yield say.tr("2s, queens and aces are ordinary")

    def describe_start(self, state: _State, say: Wording) -> Iterator[str]:
        for seat, hand in enumerate(state.hands):
            yield say.tr(
                "{player} is dealt {cards}.", player=say.player(seat), cards=say.cards(hand)
            )
        yield say.tr("Turned up: {cards}.", cards=say.cards(state.pile))

    def describe_move(
        self, before: _State, move: str, after: _State, say: Wording
    ) -> Iterator[str]:
        action = after.actions[-1]
        player = say.player(action.seat)
        if action.card and action.card.rank is Rank.EIGHT:
            blanks = {"player": player, "card": say.card(action.card)}
            yield {
                Suit.CLUBS: say.tr("{player} plays {card}, naming Clubs.", **blanks),
                Suit.DIAMONDS: say.tr("{player} plays {card}, naming Diamonds.", **blanks),
                Suit.HEARTS: say.tr("{player} plays {card}, naming Hearts.", **blanks),
                Suit.SPADES: say.tr("{player} plays {card}, naming Spades.", **blanks),
            }[action.suit]
        elif action.card:
            yield say.tr("{player} plays {card}.", player=player, card=say.card(action.card))
        elif action.kind == "pass":
            yield say.tr("{player} passes.", player=player)
        elif not action.drawn:
            yield say.tr("{player} has nothing to draw.", player=player)
        if after.shuffles > before.shuffles:
            yield say.tr("The pile goes through shuffle {number}.", number=str(before.shuffles))
        if action.drawn:
            drawer, cards = say.player(_drawer(action)), say.cards(action.drawn)
            yield say.tr("{player} draws {cards}.", player=drawer, cards=cards)
        if not all(after.hands):
            yield say.tr("{player} wins.", player=player)
        elif self.to_move(after) is None:
            yield say.tr("Nobody wins.")


_CARDS = {str(card): card for card in DECK}


def _can_play(card: Card, state: _State) -> bool:
    if state.debt:
        return card.rank is Rank.TWO
    return card.suit is state.suit or card.rank in (state.pile[-1].rank, Rank.EIGHT)


def _check_play(state: _State, code: str, named: list[str]) -> str:
    try:
        card = _CARDS.get(code.upper()) or Card.parse(code)
        suits = [read_suit(text).value for text in named]
    except CardError:
        raise IllegalMoveError(_HOW_TO_MOVE) from None
    if card not in state.hands[state.seat]:
        raise IllegalMoveError("You do not hold that card.")
    if state.debt and not _can_play(card, state):
        raise IllegalMoveError(_ANSWER_THE_TWO)
    if (card.rank is Rank.EIGHT) != bool(suits):
        raise IllegalMoveError("An eight must name a suit, and no other card may.")
    if not _can_play(card, state):
        raise IllegalMoveError("That card matches neither the suit in force nor the top rank.")
    return " ".join(["play", str(card), *suits])


def _play_card(state: _State, card: Card, suit: Suit) -> tuple[_State, EightsAction]:
    seat, debt = state.seat, state.debt + 2
    effect = card.rank if state.options["actions"] else None
    state = replace(
        state,
        hands=state.with_hand(seat, (held for held in state.hands[seat] if held != card)),
        pile=(*state.pile, card),
        suit=suit,
        direction=-state.direction if effect is Rank.ACE else state.direction,
        has_drawn=False,
        debt=0,
    )
    action, following = EightsAction(state.moves, seat, "play", suit, card), state.after(seat)
    if effect not in (Rank.TWO, Rank.QUEEN) or not state.hands[seat]:
        return replace(state, seat=following), action
    if effect is Rank.TWO and state.options["stacking"]:
        return replace(state, seat=following, debt=debt), replace(action, debt=debt)
    after = _draw(_draw(state, following), following) if effect is Rank.TWO else state
    drawn = _gained(state, after, following)
    action = replace(action, victim=following, penalty=len(drawn), drawn=drawn)
    return replace(after, seat=after.after(following)), action


def _pay_debt(state: _State) -> _State:
    for _ in range(state.debt):
        state = _draw(state, state.seat)
    return replace(state, seat=state.after(state.seat), debt=0)


def _draw_by_choice(state: _State) -> _State:
    after = _draw(state, state.seat)
    while state.options["keep_drawing"] and after.has_spare_cards:
        if any(_can_play(card, state) for card in _gained(state, after, state.seat)):
            break
        after = _draw(after, state.seat)
    return replace(after, has_drawn=True)


def _gained(before: _State, after: _State, seat: int) -> _Cards:
    return tuple(card for card in after.hands[seat] if card not in before.hands[seat])


def _drawer(action: EightsAction) -> int:
    return action.seat if action.victim is None else action.victim


def _as_seen_by(action: EightsAction, seat: int | None) -> EightsAction:
    return replace(action, drawn=()) if action.drawn and _drawer(action) != seat else action


def _draw(state: _State, seat: int) -> _State:
    """Give `seat` a card, if there is one to be had."""
    if not state.stock and state.pile[1:]:
        stock = state.shuffler.shuffle(state.shuffles, state.pile[:-1])
        state = replace(state, stock=stock, pile=state.pile[-1:], shuffles=state.shuffles + 1)
    hands = state.with_hand(seat, state.hands[seat] + state.stock[:1])
    return replace(state, hands=hands, stock=state.stock[1:])
