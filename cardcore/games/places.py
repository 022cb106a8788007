"""The order in which a match's seats have finished."""

from collections.abc import Container

from cardcore.games.eights import EightsView
from cardcore.games.hearts.views import HeartsView
from cardcore.games.holdem.views import HoldemView


def places(view: object, scores: tuple[int, ...], absent: Container[int] = ()) -> tuple[int, ...]:
    """Return each seat's place, from 1. Equals share one, and the `absent` come after the rest."""
    merits = [(seat not in absent, _merit(view, seat, score)) for seat, score in enumerate(scores)]
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def _merit(view: object, seat: int, score: int) -> tuple[int, ...]:
    match view:
        case HoldemView():  # among those with no chips, whoever lasted longer
            return score, *(each.hand_number for each in view.results if seat in each.knocked_out)
        case HeartsView():
            return (-score,)
        case EightsView():
            return (-view.counts[seat],)
        case _:
            return (score,)
