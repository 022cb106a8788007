"""What a button that deals the next round knows, so that it can tell when it is out of date."""

import zlib
from typing import NamedTuple, Self

from cardbot.chat.controls import Button
from cardbot.chat.replies import codes
from cardbot.storage.deck_controls import DeckState
from cardbot.wording import Phrase

NAME = "next-round"


class RoundButton(NamedTuple):
    """Checksums of the deck as it was drawn. Anyone can read them, so they cover no hidden card."""

    round: str
    discards: str
    reshuffle: bool

    @classmethod
    def at(cls, deck: DeckState, *, reshuffle: bool = False) -> Self:
        discards = _checksum(codes(deck.table.top_discards(len(deck.table.discards))))
        if deck.round is None:
            return cls("none", discards, reshuffle)
        turns = (turn.label + turn.card.name for turn in deck.round.turns)
        return cls(_checksum(" ".join([str(deck.round.number), *turns])), discards, reshuffle)

    @classmethod
    def read(cls, argument: str) -> Self:
        current, discards, reshuffle = argument.split(":")
        return cls(current, discards, reshuffle == "1")

    def labelled(self, label: Phrase) -> Button:
        return Button(NAME, label, f"{self.round}:{self.discards}:{self.reshuffle:d}")


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):x}"
