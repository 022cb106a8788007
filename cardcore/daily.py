"""The daily deal: one hand of Hearts, from the same seat, against the same replies."""

from types import MappingProxyType

from cardcore.games.hearts.views import HeartsView
from cardcore.match import Match
from cardcore.shuffling import chance_for_move

GAME, SEATS, SEAT, LEVEL = "hearts", 4, 0, "medium"
OPTIONS = MappingProxyType({"to": 1})
MOON = -1
"""The score of a moon that the player shot. Any other is their points, and lower is better."""

_DAY_SECONDS = 24 * 3600


def day_of(moment: float) -> int:
    """Return the number of the day, by UTC, that a Unix time is in."""
    return int(moment // _DAY_SECONDS)


def end_of(day: int) -> float:
    return (day + 1) * _DAY_SECONDS


def score_of(match: Match) -> int:
    """Return the player's score in a finished hand."""
    view = match.seen_by(None)
    assert isinstance(view, HeartsView)
    [result] = view.results
    return MOON if result.moon == SEAT else result.points[SEAT]


def play_par(seed: bytes, version: int) -> tuple[tuple[str, ...], int]:
    """Return the moves and the score of the hard computer's try.

    The other seats move as they do at a table, so whoever makes the same moves scores the same.
    """
    match = Match.start(GAME, SEATS, seed, version=version, options=OPTIONS)
    while match.movers:
        seat = next((each for each in match.movers if each != SEAT), SEAT)
        rng, level = chance_for_move(seed, len(match.moves)), "hard" if seat == SEAT else LEVEL
        match = match.play(match.advice(rng, seat=seat, level=level), seat=seat)
    return match.moves, score_of(match)
