"""The computer's play at Hearts.

It guesses the other hands, plays each of its choices out in each guess, and takes the one that
scores least. The worse half of the choices is dropped after each round of guesses. The work is a
fixed count of playouts, so the same view and chance give the same move on any machine.
"""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from cardcore.cards import DECK
from cardcore.faces import Rank
from cardcore.games.hearts import bits
from cardcore.games.hearts.bits import BIT, QUEEN, SUIT_OF, bits_of, cards_of, each_bit
from cardcore.games.hearts.hand import ALL_POINTS, PASSED, SEATS
from cardcore.games.hearts.memory import Memory
from cardcore.games.hearts.playouts import NOBODY, Position, dangerous_first, play_out
from cardcore.games.hearts.views import HeartsView

_PLAYOUTS_FOR_A_CARD = 400
_PLAYOUTS_FOR_A_PASS = 900
_CARDS_CONSIDERED_FOR_A_PASS = 5
# A moon scores 0, as a clean hand does, but is worth this much more for what it does to the others.
_WORTH_OF_A_MOON = 8
# Somebody with every point so far, and this many hearts among them, may be shooting the moon.
_SUSPICIOUS_HEARTS = 4
_HIGH_CARDS = bits_of(c for c in DECK if c.rank in (Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE))


class _Plan(NamedTuple):
    cards: int
    """To play or to pass."""
    shoots: bool = False


_Trial = Callable[[_Plan], list[int]]
"""Plays a plan out in one guess, and gives what each seat scores."""


class Decision(NamedTuple):
    cards: int
    shoots: bool
    """Whether it means to take every point."""
    try_out: Callable[[], list[int]]
    """Plays it out in a fresh guess, and gives what each seat scores."""


def advise(view: HeartsView, rng: Random) -> str:
    return move_of(view, decide(view, rng).cards)


def decide(view: HeartsView, rng: Random) -> Decision:
    return _pass(view, rng) if view.choosing else _card(view, rng)


def move_of(view: HeartsView, cards: int) -> str:
    return " ".join(["pass" if view.choosing else "play", *map(str, cards_of(cards))])


def gone_from(view: HeartsView) -> int:
    """The cards of the finished tricks."""
    return bits_of(play.card for trick in view.tricks for play in trick.plays)


def is_moon_for(seat: int, scores: Sequence[int]) -> bool:
    return not scores[seat] and sum(scores) > ALL_POINTS


def _card(view: HeartsView, rng: Random) -> Decision:
    assert view.seat is not None
    seat, hand = view.seat, bits_of(view.hand)
    gone = gone_from(view)
    choices = different(bits_of(view.playable), gone)
    plans = [_Plan(card) for card in choices]
    may_shoot = view.points[seat] == sum(view.points) and (view.points[seat] or _is_strong(hand))
    if may_shoot and len(choices) > 1:
        plans += [_Plan(card, shoots=True) for card in choices]
    memory, suspect = Memory(view), _suspect(view, gone)
    leader = view.trick[0].seat if view.trick else seat
    trick = tuple(BIT[play.card] for play in view.trick)
    after = {card: Position(leader, (*trick, card), view.points, gone) for card in choices}

    def guess() -> _Trial:
        hands, shooter = memory.guess(rng), rng.choice((suspect, NOBODY))
        return lambda plan: play_out(after[plan.cards], hands, seat if plan.shoots else shooter)

    return _best(plans, guess, seat, _PLAYOUTS_FOR_A_CARD)


def _pass(view: HeartsView, rng: Random) -> Decision:
    assert view.seat is not None
    seat, hand, memory = view.seat, bits_of(view.hand), Memory(view)

    def guess() -> _Trial:
        dealt = memory.guess(rng)
        passes = [sum(dangerous_first(cards, PASSED)) for cards in dealt]

        def trial(plan: _Plan) -> list[int]:
            passes[seat] = plan.cards
            hands = [
                dealt[n] ^ passes[n] | passes[(n - view.pass_offset) % SEATS] for n in range(SEATS)
            ]
            leader = next(n for n, cards in enumerate(hands) if cards & bits.TWO_OF_CLUBS)
            start = Position(leader, (), (0,) * SEATS, 0)
            return play_out(start, hands, seat if plan.shoots else NOBODY)

        return trial

    return _best(_passes(hand), guess, seat, _PLAYOUTS_FOR_A_PASS)


def _passes(hand: int) -> list[_Plan]:
    """Dangerous cards, all of a short suit, or the lowest cards of a hand that might shoot."""
    dangerous = dangerous_first(hand, _CARDS_CONSIDERED_FOR_A_PASS)
    passes = [sum(cards) for cards in combinations(dangerous, PASSED)]
    for suit in bits.SUITS:
        if 0 < (held := (hand & suit).bit_count()) <= PASSED:
            passes.append(hand & suit | sum(dangerous_first(hand & ~suit, PASSED - held)))
    if (hand & ~bits.SPADES).bit_count() >= PASSED:  # enough low spades can guard the high ones
        passes.append(sum(dangerous_first(hand & ~bits.SPADES, PASSED)))
    plans = [_Plan(cards) for cards in dict.fromkeys(passes)]
    if _is_strong(hand):
        lowest = sorted(each_bit(hand), key=bits.height, reverse=True)[-PASSED:]
        plans.append(_Plan(sum(lowest), shoots=True))
    return plans


def _best(
    plans: Sequence[_Plan], guess: Callable[[], _Trial], seat: int, playouts: int
) -> Decision:
    costs = dict.fromkeys(plans, 0)
    rounds = (len(plans) - 1).bit_length()
    for _ in range(rounds):
        for _ in range(playouts // rounds // len(costs)):
            trial = guess()
            for plan in costs:
                scores = trial(plan)
                costs[plan] += -_WORTH_OF_A_MOON if is_moon_for(seat, scores) else scores[seat]
        better = sorted(costs, key=costs.__getitem__)[: (len(costs) + 1) // 2]
        costs = {plan: costs[plan] for plan in better}
    best = next(iter(costs))
    return Decision(best.cards, best.shoots, lambda: guess()(best))


def different(playable: int, gone: int) -> list[int]:
    """Of cards with none left between them, one is as good as another, so keep the highest."""
    choices: list[int] = []
    for card in each_bit(playable):
        above = SUIT_OF[card] & ~gone & -(card << 1)
        next_up = above & -above
        if not next_up & playable or QUEEN in (card, next_up):
            choices.append(card)
    return choices


def _is_strong(hand: int) -> bool:
    return 2 * (hand & _HIGH_CARDS).bit_count() >= hand.bit_count()


def _suspect(view: HeartsView, gone: int) -> int:
    takers = [seat for seat, points in enumerate(view.points) if points]
    is_suspicious = len(takers) == 1 and (gone & bits.HEARTS).bit_count() >= _SUSPICIOUS_HEARTS
    return takers[0] if is_suspicious and takers[0] != view.seat else NOBODY
