"""How well the computer plays Crazy Eights."""

from pathlib import Path
from random import Random

from benchmarks.figures import Figure
from cardcore import Match

_MATCHES = 10_000


async def measure_eights(_: Path) -> list[Figure]:
    title = f"Eights: won against a random playable card, {_MATCHES:,} matches, %"
    return [Figure(title, 100 * win_rate(_MATCHES, Random(0)), at_least=60)]


def win_rate(matches: int, rng: Random) -> float:
    """The computer takes each of the two seats in turn."""
    won = 0
    for number in range(matches):
        match, seat = Match.start("eights", 2, rng.randbytes(32)), number % 2
        while match.to_move is not None:
            move = match.advice(rng) if match.to_move == seat else _random_card(match, rng)
            match = match.play(move)
        won += match.scores[seat]
    return won / matches


def _random_card(match: Match, rng: Random) -> str:
    *plays, otherwise = match.legal_moves
    if not plays:
        return otherwise
    card = rng.choice(sorted({move.split()[1] for move in plays}))
    return rng.choice([move for move in plays if move.split()[1] == card])
