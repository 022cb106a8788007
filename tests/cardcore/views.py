"""Looking inside any game's view."""

from dataclasses import fields, is_dataclass

from cardcore import Card


def parts_of(value):
    """Yield `value` and all that it holds, however deep."""
    waiting, seen = [value], set()
    while waiting:
        if id(part := waiting.pop()) in seen:  # views share most of what they hold
            continue
        seen.add(id(part))
        yield part
        if isinstance(part, tuple | frozenset):
            waiting += part
        elif is_dataclass(part):
            waiting += (getattr(part, field.name) for field in fields(part))


def cards_in(view):
    return {part for part in parts_of(view) if isinstance(part, Card)}
