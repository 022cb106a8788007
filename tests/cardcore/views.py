"""Looking inside any game's view."""

from dataclasses import fields, is_dataclass

from cardcore import Card


def parts_of(value):
    """Yield `value` and all that it holds, however deep."""
    yield value
    if is_dataclass(value):
        for field in fields(value):
            yield from parts_of(getattr(value, field.name))
    elif isinstance(value, tuple | frozenset):
        for item in value:
            yield from parts_of(item)


def cards_in(view):
    return {part for part in parts_of(view) if isinstance(part, Card)}
