"""Pictures of cards. Each is drawn only once it is known that it can be sent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from cardbot.pictures.charts import draw_chart
from cardbot.pictures.layouts import draw_duel, draw_rows
from cardbot.pictures.sprites import Caption, get_sprites
from cardcore import Card, Order

__all__ = ["Caption", "Picture", "chart", "duel", "hand", "prepare"]

_ROW = 13


@dataclass(frozen=True, slots=True)
class Picture:
    alt_text: str
    draw: Callable[[], bytes]
    slow: bool = False
    """Whether drawing takes long enough to belong off the event loop."""


def prepare() -> None:
    """Draw the sprites now, which takes a moment, rather than when a player is waiting."""
    get_sprites()


def hand(cards: Sequence[Card]) -> Picture:
    """Sorted cards: in one row, or in a row per suit if that would be too long."""
    rows = (
        [cards]
        if len(cards) <= _ROW
        else [list(suit) for _, suit in groupby(cards, lambda c: c.suit)]
    )
    return Picture(", ".join(card.name for card in cards), lambda: draw_rows(rows))


def duel(first: Card, second: Card, order: Order, captions: tuple[Caption, Caption]) -> Picture:
    lead = order.compare(first, second)
    verdict = {1: f"{first.name} wins.", -1: f"{second.name} wins.", 0: "Neither wins."}[lead]
    alt_text = f"{first.name} against {second.name}. {verdict}"
    return Picture(alt_text, lambda: draw_duel((first, second), captions, lead))


def chart(held: Sequence[int], captions: tuple[Caption, Caption]) -> Picture:
    alt_text = (
        f"Chart of cards held over {len(held) - 1} rounds. {captions[0].value} starts with "
        f"{held[0]}, holds between {min(held)} and {max(held)}, and ends with {held[-1]}."
    )
    return Picture(alt_text, lambda: draw_chart(held, captions), slow=True)
