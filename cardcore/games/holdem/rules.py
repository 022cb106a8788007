"""A match of hold'em: reading its moves, and going from one hand to the next."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cardcore.cards import Card
from cardcore.errors import IllegalMoveError, MatchSetupError, ShortStackError
from cardcore.games.holdem import transcript
from cardcore.games.holdem.hand import (
    Hand,
    Terms,
    check_or_call,
    deal,
    fold,
    listed_raises,
    objection_to_raising,
    raise_limits,
    raise_to,
)
from cardcore.games.holdem.pots import pots_of, settle
from cardcore.games.holdem.views import HoldemAction, HoldemResult, HoldemSeat, HoldemView
from cardcore.games.rules import Rules, highest_wins
from cardcore.games.war import Outcome
from cardcore.games.wording import Wording
from cardcore.history import History
from cardcore.options import Option
from cardcore.shuffling import Shuffler

_MOST_CHIPS = 1_000_000
_TEN_BIG_BLINDS = 20  # small blinds
_RAISE = re.compile(r"raise\s+([0-9]{1,20})")


@dataclass(frozen=True, slots=True, repr=False)
class _State:
    shuffler: Shuffler
    hand: Hand
    scores: tuple[int, ...]
    moves: int
    actions: History[HoldemAction]
    results: tuple[HoldemResult, ...]
    earlier_holes: tuple[tuple[tuple[Card, ...], ...], ...] = ()
    """Those of each hand in `results`."""


class Holdem(Rules[_State, HoldemView]):
    """Version 2 differs from 1 in who may raise again, and in the button of the last two."""

    name = "holdem"
    seats = range(2, 9)
    against_house = False
    options: tuple[Option, ...] = (
        Option("chips", 1000, least=_TEN_BIG_BLINDS, most=_MOST_CHIPS),
        Option("blind", 10, least=1, most=_MOST_CHIPS // _TEN_BIG_BLINDS),
        Option("double_every", 5, least=1, most=100),
    )

    def __init__(self, version: int) -> None:
        self.version = version

    def objection_to(self, options: Mapping[str, int]) -> MatchSetupError | None:
        small, least = options["blind"], _TEN_BIG_BLINDS * options["blind"]
        if options["chips"] >= least:
            return None
        return ShortStackError((small, 2 * small), least, _MOST_CHIPS)

    def start(self, seats: int, shuffler: Shuffler, options: Mapping[str, int]) -> _State:
        stacks = (options["chips"],) * seats
        terms = Terms(self.version, options["blind"], options["double_every"])
        return _State(shuffler, deal(terms, 0, 0, stacks, shuffler), stacks, 0, History(), ())

    def to_move(self, state: _State) -> int | None:
        return state.hand.waiting[0] if state.hand.waiting else None

    def legal_moves(self, state: _State) -> tuple[str, ...]:
        raises = [f"raise {bet}" for _, bet in listed_raises(state.hand)]
        return ("fold", "call", *raises) if state.hand.to_call else ("check", *raises)

    def safe_moves(self, state: _State) -> tuple[str, ...]:
        return ("fold",) if state.hand.to_call else ("check",)

    def check_move(self, state: _State, text: str) -> str:
        hand, move = state.hand, text.strip().lower()
        if found := _RAISE.fullmatch(move):
            return f"raise {_check_raise(hand, int(found[1]))}"
        if move not in ("fold", "check", "call"):
            raise IllegalMoveError(
                "The moves in hold'em are fold, check, call, and raise with a number of chips."
            )
        if move == "check" and hand.to_call:
            raise IllegalMoveError(f"It costs {hand.to_call:,} to stay in, so call or fold.")
        if move != "check" and not hand.to_call:
            raise IllegalMoveError("It costs nothing to stay in, so check.")
        return move

    def play(self, state: _State, move: str) -> _State:
        hand, action = _act(state, move)
        scores, moves = state.scores, state.moves + 1
        actions, results = state.actions.with_item(action), state.results
        earlier_holes = state.earlier_holes
        while not hand.waiting:  # blinds can put everyone all-in, so one move may end many hands
            of_this_hand = tuple(each for each in actions if each.hand_number == hand.number)
            result, scores = settle(hand, moves, of_this_hand)
            results += (result,)
            earlier_holes += (hand.holes,)
            following = _next_hand(hand, scores, state.shuffler)
            if following is None:
                break
            hand, actions = following, History(of_this_hand)
        return _State(state.shuffler, hand, scores, moves, actions, results, earlier_holes)

    def seen_by(self, state: _State, seat: int | None) -> HoldemView:
        hand, over = state.hand, not state.hand.waiting
        return HoldemView(
            seat=seat,
            hand_number=hand.number,
            button=hand.button,
            blinds=hand.blinds,
            blind_seats=hand.blind_seats,
            board=hand.board,
            pots=() if over else tuple(pot.amount for pot in pots_of(hand)),
            seats=tuple(_seen(state, each, seat) for each in range(len(state.scores))),
            to_move=self.to_move(state),
            to_call=0 if over else hand.to_call,
            raises=() if over else listed_raises(hand),
            actions=tuple(state.actions),
            results=state.results,
            scores=state.scores,
            earlier_cards=tuple(() if seat is None else it[seat] for it in state.earlier_holes),
        )

    def scores(self, state: _State) -> tuple[int, ...]:
        return state.scores

    def outcomes(self, state: _State) -> tuple[Outcome, ...]:
        return highest_wins(state.scores)

    def still_in(self, state: _State) -> tuple[int, ...]:
        return tuple(seat for seat, chips in enumerate(state.scores) if chips)

    def hands_finished(self, state: _State) -> int:
        return len(state.results)

    def describe_options(self, options: Mapping[str, int], say: Wording) -> Iterator[str]:
        return transcript.describe_options(options, say)

    def describe_start(self, state: _State, say: Wording) -> Iterator[str]:
        return transcript.describe_deal(state.hand, say)

    def describe_move(
        self, before: _State, move: str, after: _State, say: Wording
    ) -> Iterator[str]:
        hand, action = _act(before, move)
        yield transcript.describe_action(action, say)
        yield from transcript.describe_board(hand, say, since=action.street)
        while hand and not hand.waiting:
            result, stacks = settle(hand, after.moves)
            yield from transcript.describe_result(result, say)
            if hand := _next_hand(hand, stacks, before.shuffler):
                yield from transcript.describe_deal(hand, say)


def _check_raise(hand: Hand, bet: int) -> int:
    if objection := objection_to_raising(hand):
        raise IllegalMoveError(objection)
    least, most = raise_limits(hand)
    if least == most != bet:
        raise IllegalMoveError(f"The only raise is all-in, to {most:,}.")
    if not least <= bet <= most:
        raise IllegalMoveError(f"The whole bet must be from {least:,} to {most:,}.")
    return bet


def _act(state: _State, move: str) -> tuple[Hand, HoldemAction]:
    """The same hand after `move`, and the record of it."""
    hand = state.hand
    mover = hand.waiting[0]
    kind, amount, all_in = move, hand.bets[mover], False
    if move == "fold":
        after = fold(hand)
    elif move == "check":
        after = check_or_call(hand)
    elif move == "call":
        amount = hand.to_call
        after, all_in = check_or_call(hand), amount == hand.stacks[mover]
    else:
        kind, amount = "raise" if any(hand.bets) else "bet", int(move.split()[1])
        after, all_in = raise_to(hand, amount), amount == hand.chips(mover)
    return after, HoldemAction(state.moves, hand.number, hand.street, mover, kind, amount, all_in)


def _next_hand(last: Hand, stacks: tuple[int, ...], shuffler: Shuffler) -> Hand | None:
    button, *others = (seat for seat in last.order if stacks[seat])
    if not others:
        return None
    if last.terms.version > 1 and others == [last.blind_seats[1]]:
        button = others[0]  # or they would pay the big blind twice running
    return deal(last.terms, last.number + 1, button, stacks, shuffler)


def _seen(state: _State, seat: int, viewer: int | None) -> HoldemSeat:
    hand = state.hand
    if not state.scores[seat]:
        return HoldemSeat(0, 0, (), folded=False, all_in=False, out=True)
    stack, folded = hand.stacks[seat] if hand.waiting else state.scores[seat], seat not in hand.live
    cards = hand.holes[seat] if seat == viewer else () if folded else (None, None)
    return HoldemSeat(stack, hand.bets[seat], cards, folded, all_in=not stack, out=False)
