"""The computer's hold'em: it estimates its chance of winning, and weighs that against the price."""

from random import Random

from cardcore.games.holdem.ranking import BITS, strength
from cardcore.games.holdem.views import HoldemView

_TRIALS = 150
_SHORT_STACK = 8  # big blinds
_BLUFF_RATE = 0.25
_SLOW_PLAY_RATE = 0.12


def advise(view: HoldemView, rng: Random) -> str:
    """Return a move for the mover, whose view this is."""
    assert view.to_move is not None
    rng = Random(rng.getrandbits(64))  # the operating system's generator is too slow for trials
    me = view.seats[view.to_move]
    rivals = [seat for seat in view.seats if seat.cards and seat is not me]
    highest = max(seat.bet for seat in view.seats)
    # Of those who have yet to match the bet, most will fold.
    staying = sum(1 if seat.all_in or seat.bet == highest else 0.35 for seat in rivals)
    count = max(1, round(staying))
    chance = _chance(view, count, rng) ** (1 + _threat(view))
    # 0 is an even share of the pot, and 1 a certain win.
    edge = (chance * (count + 1) - 1) / count

    pot = sum(view.pots) + sum(min(seat.bet, me.bet + me.stack) for seat in view.seats)
    if view.raises:
        at_risk = min(me.stack + me.bet, max(seat.stack + seat.bet for seat in rivals))
        if not view.board and at_risk <= _SHORT_STACK * view.blinds[1] and edge > 0.03:
            return f"raise {view.raises[-1][1]}"
        last_chance = len(view.board) == 5
        if edge > 0.18 and (last_chance or rng.random() > _SLOW_PLAY_RATE):
            return _raise(view, highest, pot, rng.uniform(0.3, 0.7) + edge * rng.uniform(0.3, 1.2))
        unopened = highest <= (0 if view.board else view.blinds[1])
        if unopened and pot < me.stack / 2 and rng.random() < _bluff_rate(view) / len(rivals):
            return _raise(view, highest, pot, rng.uniform(0.5, 0.9))
    if not view.to_call:
        return "check"
    # A call that risks the match needs better than fair odds, unless the blinds will soon take it.
    caution = 0.08 * view.to_call / me.stack if me.stack > _SHORT_STACK * view.blinds[1] else 0
    return "call" if chance > view.to_call / (pot + view.to_call) + caution else "fold"


def _chance(view: HoldemView, rivals: int, rng: Random) -> float:
    """The mover's share of the pot against `rivals` random hands, by dealing them out."""
    assert view.to_move is not None
    hole = sum(BITS[card] for card in view.seats[view.to_move].cards if card)
    board = sum(BITS[card] for card in view.board)
    unseen = [bit for bit in BITS.values() if not bit & (hole | board)]
    to_come = 5 - len(view.board)
    needed = to_come + 2 * rivals
    stock: list[int] = []
    won = 0.0
    for _ in range(_TRIALS):
        if len(stock) < needed:  # one shuffle serves several trials
            stock = sorted(unseen, key=lambda _: rng.random())
        full_board = board + sum(stock.pop() for _ in range(to_come))
        mine, sharing = strength(hole | full_board), 1
        for _ in range(rivals):
            theirs = strength(stock.pop() | stock.pop() | full_board)
            if theirs > mine:
                break
            sharing += theirs == mine
        else:
            won += 1 / sharing
    return won / _TRIALS


def _threat(view: HoldemView) -> float:
    """How far the others' bets in this hand say that their cards are better than random."""
    threat = 0.0
    for action in view.actions:
        theirs = action.hand_number == view.hand_number and action.seat != view.to_move
        if theirs and action.kind in ("bet", "raise"):
            large = action.amount > _SHORT_STACK * view.blinds[1]
            threat += (0.7 if large else 0.4) * _credit(view, action.seat)
    return threat


def _credit(view: HoldemView, seat: int) -> float:
    """How much to believe a bet from `seat`: less if it was betting in the last hand too."""
    bets = [
        action
        for action in view.actions
        if action.seat == seat
        and action.hand_number < view.hand_number
        and action.kind in ("bet", "raise")
    ]
    return 0.15 if any(bet.all_in for bet in bets) else 0.7 if bets else 1


def _bluff_rate(view: HoldemView) -> float:
    """Bluff less at a table where the recent hands all went to a showdown."""
    recent = view.results[-6:]
    showdowns = sum(bool(result.shown) for result in recent)
    return _BLUFF_RATE * (1 - showdowns / (len(recent) + 1))


def _raise(view: HoldemView, highest: int, pot: int, fraction: float) -> str:
    """Raise by about that fraction of the pot, in round chips."""
    least, most = view.raises[0][1], view.raises[-1][1]
    step = view.blinds[0]
    bet = max(least, round((highest + fraction * (pot + view.to_call)) / step) * step)
    return f"raise {most if bet > 0.7 * most else bet}"  # what little is left could not be folded
