"""Where chance comes from, and shuffling and dealing with it."""

import hashlib
import hmac
import secrets
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random, SystemRandom
from typing import TypeVar

from cardcore.cards import DECK, Card
from cardcore.checks import check_count, check_type
from cardcore.errors import CutError

_T = TypeVar("_T")

_SYSTEM_RANDOM = SystemRandom()

SEED_BYTES = 32
MAX_CUT = 100
"""The most characters in one cut."""
MAX_CUTS = 500
"""The most cuts in one match, so that every receipt is small enough to be verified."""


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


def new_seed() -> bytes:
    """Return a match's secret, from the operating system."""
    return secrets.token_bytes(SEED_BYTES)


def chance_for_move(seed: bytes, number: int) -> Random:
    """Return the computer's chance at one move of a match, so that a seeded match repeats."""
    return Random(b"%b computer %d" % (seed, number))


def seal_of(seed: bytes) -> str:
    """Return 32 hex digits that commit to `seed` and give nothing away."""
    return hashlib.sha256(seed).hexdigest()[:32]


def seals_of(seed: bytes, cuts: Sequence[str]) -> tuple[str, ...]:
    """Return the seed's seal, and then one for each cut, which covers all that came before it."""

    def resealed(seal: str, cut: str) -> str:
        return seal_of(f"{seal}\n{check_cut(cut)}".encode())

    return tuple(accumulate(cuts, resealed, initial=seal_of(seed)))


def check_cut(text: str) -> str:
    """Return `text` unchanged if it can be a cut, or raise `CutError`."""
    check_type("a cut", text, str)
    if len(text) > MAX_CUT:
        raise CutError(f"A cut has at most {MAX_CUT} characters.")
    if "".join(text.splitlines()) != text:
        raise CutError("A cut must fit on one line.")
    # PostgreSQL cannot store a NUL, and UTF-8 cannot encode half of a surrogate pair.
    if any(char == "\0" or unicodedata.category(char) == "Cs" for char in text):
        raise CutError("A cut cannot hold a null or a broken character.")
    return text


@dataclass(frozen=True, slots=True, repr=False)
class Shuffler:
    """Every shuffle of one match, as docs/fairness.md lays down. It must never change."""

    key: bytes

    @staticmethod
    def from_seed(seed: bytes, cuts: Sequence[str]) -> "Shuffler":
        """Raises `CutError` for a bad cut, or too many."""
        if len(cuts) > MAX_CUTS:
            raise CutError(f"A match has at most {MAX_CUTS} cuts.")
        return Shuffler(hmac.digest(seed, "\n".join(map(check_cut, cuts)).encode(), "sha256"))

    def shuffle(self, number: int, items: Sequence[_T]) -> tuple[_T, ...]:
        """Return `items` as the match's shuffle `number` leaves them, top first."""
        keyed = hmac.new(self.key, digestmod="sha256")

        def digest(place: int) -> bytes:
            # `hmac.digest` would give up the GIL at every card, and wait to get it back.
            each = keyed.copy()
            each.update(b"%d:%d" % (number, place))
            return each.digest()

        return tuple(items[place] for place in sorted(range(len(items)), key=digest))
