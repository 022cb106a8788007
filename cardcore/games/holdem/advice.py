"""The computer's hold'em: it estimates its chance of winning, and weighs that against the price."""

import math
from random import Random

from cardcore.games.hints import Hint, percent
from cardcore.games.holdem.chances import chance
from cardcore.games.holdem.views import HoldemAction, HoldemSeat, HoldemView

_SHORT_STACK = 8  # big blinds
_LARGE_BET = 8  # big blinds
_MEMORY = 6  # hands
_WORTH_A_RAISE = 0.18  # where 0 is an even share of the pot, and 1 a certain win
_BLUFF_RATE = 0.25
_SLOW_PLAY_RATE = 0.12
_CAUTION = 0.06  # the chance, beyond fair odds, that it wants before risking every chip
_MORE_TO_PAY = 0.1  # the same, before a call that leaves chips on both sides
_OVERBETS = {0: 3, 3: 1.5, 4: 3, 5: 12}  # pots added for a sure winner, by cards on the board


def advise(view: HoldemView, rng: Random) -> str:
    """Return a move for the mover, whose view this is."""
    return hint(view, rng).move


def hint(view: HoldemView, rng: Random) -> Hint:
    """Return the move, with its estimate of the `chance` of winning and one of these reasons.

    short stack: all-in before the flop on better cards than most, with `count` big blinds at stake.
    strong: a bet or raise, for value.
    trap: a check or call, with cards that are worth a raise.
    bluff: a bet or raise, with cards that are not.
    wary: a fold, since a rival opened the last hand by going all-in.
    free: a check.
    good odds: a call, which breaks even at a chance of `against`.
    bad odds: a fold, with less of a chance than that.
    thin odds: a fold, with too little more.
    """
    assert view.to_move is not None
    me = view.seats[view.to_move]
    rivals = [seat for seat in view.seats if seat.cards and seat is not me]
    highest = max(seat.bet for seat in view.seats)
    # Of those who have yet to match the bet, most will fold.
    staying = max(1, round(sum(1 if it.all_in or it.bet == highest else 0.35 for it in rivals)))
    hole = [card for card in me.cards if card]
    share = chance(hole, view.board, staying, rng) ** (1 + _threat(view))
    edge = (share * (staying + 1) - 1) / staying

    pot = sum(view.pots) + sum(min(seat.bet, _chips(me)) for seat in view.seats)
    at_risk = min(_chips(me), max(map(_chips, rivals)))
    short = at_risk <= _SHORT_STACK * view.blinds[1]
    unopened = highest <= (0 if view.board else view.blinds[1])
    estimate = percent(share)
    if view.raises:
        if short and not view.board and edge > 0:
            blinds = math.ceil(at_risk / view.blinds[1])
            return Hint(f"raise {view.raises[-1][1]}", "short stack", count=blinds, chance=estimate)
        if edge > _WORTH_A_RAISE:
            if len(view.board) < 5 and rng.random() < _SLOW_PLAY_RATE:
                return Hint("call" if view.to_call else "check", "trap", chance=estimate)
            overbet = edge**6 * _OVERBETS[len(view.board)] * rng.uniform(0.5, 1.5)
            size = (rng.uniform(0.3, 0.7) + overbet) * (pot + view.to_call)
            # A small edge is worth only a small part of the stack.
            move = raise_near(view, highest + min(size, 1.2 * edge**2 * me.stack))
            return Hint(move, "strong", chance=estimate)
        if unopened and _expects_all_in(view):
            move, kind = ("fold", "wary") if view.to_call else ("check", "free")
            return Hint(move, kind, chance=estimate)
        if unopened and pot < me.stack / 2 and rng.random() < _bluff_rate(view) / len(rivals):
            move = raise_near(view, highest + rng.uniform(0.4, 0.9) * (pot + view.to_call))
            return Hint(move, "bluff", chance=estimate)
    if not view.to_call:
        return Hint("check", "free", chance=estimate)
    caution = 0 if short else _CAUTION * view.to_call / me.stack
    if view.raises and not short:
        caution += _MORE_TO_PAY / staying
    price = view.to_call / (pot + view.to_call)
    if share > price + caution:
        return Hint("call", "good odds", chance=estimate, against=percent(price))
    kind = "bad odds" if estimate < percent(price) else "thin odds"
    return Hint("fold", kind, chance=estimate, against=percent(price))


def _chips(seat: HoldemSeat) -> int:
    return seat.stack + seat.bet


def _bets_of_others(view: HoldemView, hand_number: int) -> list[HoldemAction]:
    return [
        action
        for action in view.actions
        if action.hand_number == hand_number
        and action.seat != view.to_move
        and action.kind in ("bet", "raise")
    ]


def _threat(view: HoldemView) -> float:
    """How far the others' bets in this hand say that their cards are better than random."""
    # The fewer the players, the less it takes to bet.
    wariness = min(1, 0.25 * sum(not seat.out for seat in view.seats) - 0.3)
    return wariness * sum(
        (0.7 if bet.amount > _LARGE_BET * view.blinds[1] else 0.4) * _credit(view, bet.seat)
        for bet in _bets_of_others(view, view.hand_number)
    )


def _credit(view: HoldemView, seat: int) -> float:
    """How much to believe a bet from `seat`, from 0 to 1. Nobody has good cards every time."""
    earlier = [bet for bet in _bets_of_others(view, view.hand_number - 1) if bet.seat == seat]
    habit = 0.1 if any(bet.all_in for bet in earlier) else 0.7 if earlier else 1
    recent = view.results[-_MEMORY:]
    uncalled = sum(not result.shown and seat in result.pots[0].winners for result in recent)
    return habit * (1 - uncalled / (len(recent) + 0.5))


def _expects_all_in(view: HoldemView) -> bool:
    """Whether a rival was the first to raise in the last hand, and went straight all-in."""
    bets = _bets_of_others(view, view.hand_number - 1)
    if view.board or not bets:
        return False
    return bets[0].all_in and bets[0].street == 0 and bool(view.seats[bets[0].seat].cards)


def _bluff_rate(view: HoldemView) -> float:
    """Lower at a table where the recent hands went to a showdown."""
    recent = view.results[-_MEMORY:]
    showdowns = sum(bool(result.shown) for result in recent)
    return _BLUFF_RATE * (1 - showdowns / (len(recent) + 1))


def raise_near(view: HoldemView, target: float) -> str:
    """The legal raise, in round chips, that is nearest to `target`."""
    least, most = view.raises[0][1], view.raises[-1][1]
    step = max(1, view.blinds[0] // 2)
    bet = max(least, round(target / step) * step)
    return f"raise {most if bet > 0.7 * most else bet}"  # keeping so little back gains nothing
