"""How well the computer plays Crazy Eights."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from benchmarks.figures import Figure
from cardcore import Match

_MATCHES = 10_000
_MATCHES_PER_OPTION = 2_000
_OPTIONS = {
    "stacking": {"stacking": True},
    "keep drawing": {"keep_drawing": True},
    "no actions": {"actions": False},
}


async def measure_eights(_: Path) -> list[Figure]:
    title = f"Eights: won against a random playable card, {_MATCHES:,} matches, %"
    figures = [Figure(title, 100 * win_rate(_MATCHES, Random(0)), at_least=60)]
    for name, options in _OPTIONS.items():
        title = f"Eights: the same with {name}, {_MATCHES_PER_OPTION:,} matches, %"
        rate = win_rate(_MATCHES_PER_OPTION, Random(0), options)
        figures.append(Figure(title, 100 * rate, at_least=55))
    return figures


def win_rate(matches: int, rng: Random, options: Mapping[str, int] | None = None) -> float:
    """The computer takes each of the two seats in turn."""
    won = 0
    for number in range(matches):
        match, seat = Match.start("eights", 2, rng.randbytes(32), options=options), number % 2
        while match.to_move is not None:
            move = match.advice(rng) if match.to_move == seat else _random_card(match, rng)
            match = match.play(move)
        won += match.scores[seat]
    return won / matches


def _random_card(match: Match, rng: Random) -> str:
    *plays, otherwise = match.legal_moves_of(match.to_move)
    if not plays:
        return otherwise
    card = rng.choice(sorted({move.split()[1] for move in plays}))
    return rng.choice([move for move in plays if move.split()[1] == card])
