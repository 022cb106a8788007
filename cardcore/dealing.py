"""Dealing a hand from a fresh deck."""

from random import Random

from cardcore.cards import DECK, Card, generator
from cardcore.counts import check_count


def deal(count: int, rng: Random | None = None) -> list[Card]:
    """Return `count` different cards from a fresh deck, sorted by `DEAL_ORDER`.

    Uses `rng` or the operating system's generator. Raises `CountError` unless `count` is 1 to 52.
    """
    return sorted(generator(rng).sample(DECK, check_count(count, len(DECK))))
