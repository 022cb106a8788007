"""Where chance comes from, and shuffling and dealing with it."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import TypeVar

from cardcore.cards import DECK, Card
from cardcore.checks import check_count

_T = TypeVar("_T")

_SYSTEM_RANDOM = SystemRandom()


def generator(rng: Random | None) -> Random:
    """Return `rng`, or the operating system's generator, which no player can predict."""
    return _SYSTEM_RANDOM if rng is None else rng


def shuffled(cards: Sequence[_T], rng: Random | None) -> tuple[_T, ...]:
    """Return `cards` in any order with equal chance."""
    return tuple(generator(rng).sample(cards, len(cards)))


def deal(count: int, rng: Random | None = None) -> list[Card]:
    """Return `count` different cards from a fresh deck, sorted by `DEAL_ORDER`.

    Uses `rng` or the operating system's generator. Raises `CountError` unless `count` is 1 to 52.
    """
    return sorted(generator(rng).sample(DECK, check_count(count, len(DECK))))
