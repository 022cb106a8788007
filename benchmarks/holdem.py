"""Hold'em: whether hands are ranked rightly and quickly, and how well the computer plays."""

import statistics
import time
from collections import Counter
from collections.abc import Callable
from itertools import combinations
from random import Random

import treys

from benchmarks.figures import Row, figure, together
from cardcore import DECK, Card, Match, poker_rank

# Each category by how its hands' names start, with the published count.
_CATEGORIES = {
    ("Straight flush", "Royal flush"): 40,
    ("Four of a kind",): 624,
    ("Full house",): 3_744,
    ("Flush",): 5_108,
    ("Straight,",): 10_200,
    ("Three of a kind",): 54_912,
    ("Two pair",): 123_552,
    ("Pair",): 1_098_240,
    ("High card",): 1_302_540,
}
_ROUNDS = 15
_HANDS_PER_ROUND = 5_000

_Player = Callable[[Match, Random], str]


def _always_calls(match: Match, rng: Random) -> str:
    return "call" if "call" in match.legal_moves_of(match.to_move) else "check"


def _always_all_in(match: Match, rng: Random) -> str:
    return match.legal_moves_of(match.to_move)[-1]


def _plays_at_random(match: Match, rng: Random) -> str:
    return rng.choice(match.legal_moves_of(match.to_move))


# With the number of matches, and the share that the computer must win.
_RIVALS = {
    "Hold'em: wins against always calling": (_always_calls, 600, 85),
    "always all-in": (_always_all_in, 3_000, 55),
    "random moves": (_plays_at_random, 1_500, 65),
}


async def measure_holdem() -> list[Row]:
    wins = (
        figure(f"{title}, of {matches:,}", _win_rate(rival, matches), "%", at_least=target)
        for title, (rival, matches, target) in _RIVALS.items()
    )
    return [together(*wins), together(_categories(), _ranking_speed())]


def _categories() -> Row:
    ranks = Counter(map(poker_rank, combinations(DECK, 5)))
    right = sum(
        sum(count for rank, count in ranks.items() if rank.name.startswith(names)) == published
        for names, published in _CATEGORIES.items()
    )
    title = f"Poker: categories as published, in all {ranks.total():,} hands"
    return figure(title, right, at_least=len(_CATEGORIES))


def _ranking_speed() -> Row:
    """Each side is given the same hands, already in its own form of card."""
    rng, evaluator = Random(0), treys.Evaluator()
    ours: list[float] = []
    theirs: list[float] = []
    for _ in range(_ROUNDS):
        hands = [rng.sample(DECK, 7) for _ in range(_HANDS_PER_ROUND)]
        converted = [(_for_treys(hand[:2]), _for_treys(hand[2:])) for hand in hands]
        start = time.thread_time()
        for hand in hands:
            poker_rank(hand)
        middle = time.thread_time()
        for hole, board in converted:
            evaluator.evaluate(hole, board)
        theirs.append(len(hands) / (time.thread_time() - middle))
        ours.append(len(hands) / (middle - start))
    speed = statistics.median(ours) / statistics.median(theirs)
    return figure("speed on seven cards against treys", speed, "x", at_least=1.5)


def _for_treys(cards: list[Card]) -> list[int]:
    return [treys.Card.new(str(card).replace("10", "T").capitalize()) for card in cards]


def _win_rate(rival: _Player, matches: int) -> float:
    rng, wins = Random(0), 0
    for number in range(matches):
        match, seat = Match.start("holdem", 2, rng.randbytes(32)), number % 2
        while match.to_move is not None:
            match = match.play(match.advice(rng) if match.to_move == seat else rival(match, rng))
        wins += match.scores[seat] > 0
    return 100 * wins / matches
