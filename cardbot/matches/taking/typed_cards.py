"""A card as it is typed at a table, where the same words may be only chat."""

import re

from cardbot.wording import tr
from cardcore import Card, Rank, Suit

EVERYDAY_WORDS = frozenset(
    spelling
    for word in ("ad", "ah", "as", "tc", "th", "ts", "a club", "a diamond", "a heart", "a spade")
    for spelling in (word, word.capitalize())
)
"""In capitals they are as a hand lists them, and so are cards."""

HOW_TO_PLAY = tr("Name a card by its rank and suit, such as `7h` or `7 of hearts`.")
CANNOT_BE_PLAYED = tr("That card can't be played. **My hand** shows the ones that can.")
"""Said alike of a card that is not held and one that is not allowed, so as to give nothing away."""

SUITS = {
    spelling: suit
    for suit, signs in zip(Suit, ("♣", "♦", "♥❤", "♠"), strict=True)
    for spelling in (suit.value.lower(), suit.name.lower(), suit.name.lower()[:-1], *signs)
}
_RANKS = {"t": Rank.TEN} | {
    spelling.lower(): rank for rank in Rank for spelling in (rank.value, rank.name)
}
RANK, SUIT = "|".join(_RANKS), "|".join(SUITS)
# Stricter than `Card.parse`, which would find an ace in "ah, thanks" and a ten in "tend".
PLAY = (
    rf"(?P<verb>play )?(?:the )?(?P<rank>{RANK})"
    rf"(?:(?: of | |(?<![a-z]{{2}})|(?![a-z]))(?P<suit>{SUIT}))?"
)
"""A pattern for `tidied` text. Without its `verb` or its `suit`, a match is only chat."""


def tidied(text: str) -> str:
    return " ".join(text.lower().replace("\N{VARIATION SELECTOR-16}", "").split())


def card_in(play: re.Match[str]) -> Card:
    return Card(_RANKS[play["rank"]], SUITS[play["suit"]])
