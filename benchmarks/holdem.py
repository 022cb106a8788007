"""Hold'em: whether hands are ranked rightly and quickly, and how well the computer plays."""

import asyncio
import statistics
import time
from collections import Counter
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from random import Random

import treys

from benchmarks.figures import Figure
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
_LONG_MATCH = 300
_WINDOW = 50

_Player = Callable[[Match, Random], str]


def _always_calls(match: Match, rng: Random) -> str:
    return "call" if "call" in match.legal_moves_of(match.to_move) else "check"


def _always_all_in(match: Match, rng: Random) -> str:
    return match.legal_moves_of(match.to_move)[-1]


def _plays_at_random(match: Match, rng: Random) -> str:
    return rng.choice(match.legal_moves_of(match.to_move))


# With the number of matches, and the share that the computer must win.
_RIVALS = {
    "always calling": (_always_calls, 600, 85),
    "always all-in": (_always_all_in, 3_000, 55),
    "random moves": (_plays_at_random, 1_500, 65),
}


async def measure_holdem(home: Path) -> list[Figure]:
    return await asyncio.to_thread(
        lambda: [*_categories(), *_ranking_speed(), *_win_rates(), *_cost_of_a_move()]
    )


def _categories() -> list[Figure]:
    ranks = Counter(map(poker_rank, combinations(DECK, 5)))
    right = sum(
        sum(count for rank, count in ranks.items() if rank.name.startswith(names)) == published
        for names, published in _CATEGORIES.items()
    )
    title = f"Poker: categories as published, of 9, in {ranks.total():,} hands"
    return [Figure(title, right, at_least=len(_CATEGORIES))]


def _ranking_speed() -> list[Figure]:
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
    our_rate, their_rate = statistics.median(ours), statistics.median(theirs)
    return [
        Figure("Poker: seven-card hands ranked a second, thousands", our_rate / 1000),
        Figure("Poker: the same for treys, thousands", their_rate / 1000),
        Figure("Poker: times as fast as treys", our_rate / their_rate, at_least=2),
    ]


def _for_treys(cards: list[Card]) -> list[int]:
    return [treys.Card.new(str(card).replace("10", "T").capitalize()) for card in cards]


def _win_rates() -> list[Figure]:
    return [
        Figure(
            f"Hold'em: wins against {name}, {matches:,} matches, %",
            _win_rate(rival, matches),
            at_least=target,
        )
        for name, (rival, matches, target) in _RIVALS.items()
    ]


def _win_rate(rival: _Player, matches: int) -> float:
    rng, wins = Random(0), 0
    for number in range(matches):
        match, seat = Match.start("holdem", 2, rng.randbytes(32)), number % 2
        while match.to_move is not None:
            match = match.play(match.advice(rng) if match.to_move == seat else rival(match, rng))
        wins += match.scores[seat] > 0
    return 100 * wins / matches


def _cost_of_a_move() -> list[Figure]:
    """Four callers make hands of 16 moves, so both windows hold the same kinds of move."""
    rng, moments = Random(0), []
    while len(moments) < _LONG_MATCH or moments[-1].to_move is None:
        moments = [Match.start("holdem", 4, rng.randbytes(32))]
        while len(moments) < _LONG_MATCH and moments[-1].to_move is not None:
            moments.append(moments[-1].play(_always_calls(moments[-1], rng)))
    rounds = [(_cost(moments[:_WINDOW]), _cost(moments[-_WINDOW:])) for _ in range(10 * _ROUNDS)]
    early, late = map(statistics.median, zip(*rounds, strict=True))
    return [
        Figure("Hold'em: an early move and its view, microseconds", early * 1e6),
        Figure(f"Hold'em: a move late in {_LONG_MATCH}, against that", late / early, at_most=1.5),
    ]


def _cost(moments: list[Match]) -> float:
    moves = [_always_calls(match, Random(0)) for match in moments]
    start = time.thread_time()
    for match, move in zip(moments, moves, strict=True):
        match.play(move).seen_by(0)
    return (time.thread_time() - start) / len(moments)
