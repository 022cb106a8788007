"""What a button that deals a round of initiative knows, so that it can tell when it is outdated."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple, Self

from cardbot.chat.controls import Button
from cardbot.chat.replies import codes
from cardbot.storage.deck_controls import Game
from cardcore import Table


class Ticket(NamedTuple):
    """The round before, and the game that it was drawn for. The names are in its message."""

    rounds: int
    reshuffle: bool
    discards: int = 0
    mark: str = ""
    """Of the discards. Empty on the buttons of version 1.0."""
    stamp: str = ""
    """Of the stored round. Empty on buttons from before rounds were stored."""

    @classmethod
    def at(cls, game: Game, rounds: int, *, reshuffle: bool) -> Self:
        discards = len(game.table.discards)
        return cls(rounds, reshuffle, discards, _mark_of(game.table, discards), _stamp_of(game))

    @classmethod
    def read(cls, argument: str) -> Self:
        rounds, reshuffle, discards, mark, stamp, *_ = *argument.split(":"), "", "", ""
        return cls(int(rounds), reshuffle == "1", int(discards or 0), mark, stamp)

    def button(self, label: str) -> Button:
        argument = f"{self.rounds}:{self.reshuffle:d}:{self.discards}:{self.mark}:{self.stamp}"
        return Button("initiative", label, argument)

    def is_same_game(self, table: Table) -> bool:
        return self.mark == _mark_of(table, self.discards)

    def has_same_discards(self, table: Table, cards_shown: Sequence[str]) -> bool:
        if self.mark:
            return self.is_same_game(table) and len(table.discards) == self.discards
        on_top = [card.name for card in table.top_discards(len(cards_shown)) if card]
        return sorted(on_top) == sorted(cards_shown)

    def has_same_round(self, game: Game) -> bool:
        return self.stamp == _stamp_of(game) if self.stamp else game.round is None


def _mark_of(table: Table, count: int) -> str:
    """Return a checksum of the oldest `count` discards.

    It goes in a button's ID, which anyone can read, so it takes in no hidden card.
    """
    return _checksum(codes(table.top_discards(len(table.discards))[:count]))


def _stamp_of(game: Game) -> str:
    if game.round is None:
        return "none"
    turns = (turn.label + turn.card.name for turn in game.round.turns)
    return _checksum(" ".join([str(game.round.number), *turns]))


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):x}"
