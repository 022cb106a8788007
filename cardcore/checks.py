"""Refusing a bad argument where it is given, rather than wherever it is first used."""

from collections.abc import Iterable
from typing import TypeVar

from cardcore.errors import CountError

_T = TypeVar("_T")


def check_count(count: object, limit: int) -> int:
    """Return `count` if it is a whole number from 1 to `limit`, or raise `CountError`."""
    if isinstance(count, bool) or not isinstance(count, int) or not 1 <= count <= limit:
        raise CountError(limit)
    return count


def check_type(name: str, value: object, *types: type) -> None:
    """Raise `TypeError` unless `value` has one of `types`."""
    if not isinstance(value, types):
        # The value is left out, because it may be a card that nobody should see.
        wanted = " or ".join(kind.__name__ for kind in types)
        raise TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def tuple_of(name: str, values: Iterable[_T], *types: type) -> tuple[_T, ...]:
    """Return `values` as a tuple, which can be hashed. Raises `TypeError` like `check_type`."""
    check_type(name, values, Iterable)
    items = tuple(values)
    for item in items:
        if not isinstance(item, types):  # saves a call for each of a table's hundreds of cards
            check_type(f"each of {name}", item, *types)
    return items
