"""Dividing a hand's chips into pots, and paying them out."""

from collections import Counter
from typing import NamedTuple

from cardcore.games.holdem.hand import Hand
from cardcore.games.holdem.ranking import poker_rank
from cardcore.games.holdem.views import HoldemAction, HoldemResult, PotResult, ShownHand


class Pot(NamedTuple):
    amount: int
    contenders: tuple[int, ...]


def pots_of(hand: Hand) -> list[Pot]:
    """The chips from finished streets, main pot first."""
    paid = [start - hand.chips(seat) for seat, start in enumerate(hand.starting_stacks)]
    pots: list[Pot] = []
    floor = 0
    for ceiling in sorted({paid[seat] for seat in hand.live} - {0}):
        amount = sum(min(chips, ceiling) - floor for chips in paid if chips > floor)
        pots.append(Pot(amount, tuple(seat for seat in hand.live if paid[seat] >= ceiling)))
        floor = ceiling
    return pots


def settle(
    hand: Hand, moves: int, actions: tuple[HoldemAction, ...] = ()
) -> tuple[HoldemResult, tuple[int, ...]]:
    """Return the result of a hand whose betting is over, and the stacks that it leaves."""
    if len(hand.live) == 1:
        shown, pots = (), [PotResult(pot.amount, hand.live) for pot in pots_of(hand)]
    else:
        shown, pots = _showdown(hand)
    # Pots with the same winners are shared as one, which can change the number of odd chips.
    prizes = Counter[tuple[int, ...]]()
    for pot in pots:
        prizes[pot.winners] += pot.amount
    stacks = list(hand.stacks)
    for winners, prize in prizes.items():
        share, odd_chips = divmod(prize, len(winners))
        for seat in winners:
            stacks[seat] += share
        stacks[winners[0]] += odd_chips
    knocked_out = tuple(seat for seat in sorted(hand.order) if not stacks[seat])
    result = HoldemResult(
        hand.number, moves, hand.board, shown, tuple(pots), knocked_out, hand.uncalled, actions
    )
    return result, tuple(stacks)


def _showdown(hand: Hand) -> tuple[tuple[ShownHand, ...], list[PotResult]]:
    ranks = {seat: poker_rank(hand.holes[seat] + hand.board) for seat in hand.live}
    pots: list[PotResult] = []
    for amount, contenders in pots_of(hand):
        best = max(ranks[seat] for seat in contenders)
        pots.append(PotResult(amount, tuple(seat for seat in contenders if ranks[seat] == best)))
    return tuple(ShownHand(seat, hand.holes[seat], ranks[seat]) for seat in hand.live), pots
