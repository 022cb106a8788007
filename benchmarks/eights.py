"""How well the computer plays Crazy Eights."""

from collections.abc import Mapping
from random import Random

from benchmarks.figures import Row, figure, together
from cardcore import Match

_MATCHES = 10_000
_MATCHES_PER_OPTION = 2_000
_OPTIONS = ({"stacking": True}, {"keep_drawing": True}, {"actions": False})


async def measure_eights() -> list[Row]:
    title = f"Eights: wins against a random playable card, of {_MATCHES:,}"
    worst = min(win_rate(_MATCHES_PER_OPTION, Random(0), options) for options in _OPTIONS)
    row = together(
        figure(title, 100 * win_rate(_MATCHES, Random(0)), "%", at_least=60),
        figure(
            f"under its worst house rule, of {_MATCHES_PER_OPTION:,}", 100 * worst, "%", at_least=55
        ),
    )
    return [row]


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
