"""Reading **Next round** as earlier releases posted it, with its names only in its message."""

import re

from cardbot.storage.deck_controls import DeckState
from cogs.deck.round_buttons import RoundButton

NAME = "initiative"

_QUOTED = "\u2068?`[^`]+`\u2069?"  # right-to-left text is isolated
_ROW = re.compile(
    rf"^(?:\*\*#\d+\*\*|-) (<@\d+>(?: ?{_QUOTED})?|{_QUOTED})(?:: ([\w ]*\w))?", re.MULTILINE
)


def read(argument: str, message: str, deck: DeckState) -> tuple[RoundButton, int, list[str]]:
    """Return the button, the number of the round that it follows, and the names to deal to."""
    number, reshuffle, _, discards, current, *_ = *argument.split(":"), "", "", ""
    rows: list[tuple[str, str]] = _ROW.findall(message)
    # The first buttons had no checksums, so the cards shown must still be on top of the pile.
    on_top = [card.name for card in deck.table.top_discards(len(rows)) if card]
    if not discards and sorted(on_top) == sorted(card for _, card in rows):
        discards = RoundButton.at(deck).discards
    button = RoundButton(current or "none", discards, reshuffle == "1")
    return button, int(number), [label for label, _ in rows]
