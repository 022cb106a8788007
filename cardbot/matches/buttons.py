"""What a match's buttons carry in their IDs. Posted buttons keep this format for good."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from discord import ButtonStyle

from cardbot.chat.controls import Button, Menu, MenuItem
from cardbot.matches.table import GameTable
from cardbot.wording import Text

CONTROL = "match"
DAILY_PLACE = "daily-place"
"""Ends a try at the daily deal, and carries its day. That feature's cog handles it."""


class Where(StrEnum):
    """The kind of message that a button is on."""

    TABLE = "table"
    HAND = "hand"
    """Any private message."""
    REMINDER = "reminder"
    REFUSAL = "refusal"
    """The private refusal of a form's answer, from which the form was reopened."""


class Press(NamedTuple):
    match_id: int
    step: int
    """The move number, or in a lobby the number of seats, so that no press can count twice."""
    where: Where
    action: str
    detail: str = ""
    """A move. What a form or a menu was given comes after it."""

    @classmethod
    def read(cls, argument: str) -> Self:
        match_id, step, where, action, detail = argument.split(":", 4)
        return cls(int(match_id), int(step), Where(where), action, detail.strip())

    def then(self, action: str) -> Self:
        """Return the press that the form which this one opens will make."""
        return self._replace(action=action)

    def __str__(self) -> str:
        return ":".join(map(str, self))


class Buttons:
    """Makes the buttons of one message."""

    def __init__(self, table: GameTable, where: Where) -> None:
        step = len(table.moves) if table.started else len(table.seats)
        self._start = table.id, step, where

    def make(
        self,
        label: Text,
        action: str,
        detail: str = "",
        style: ButtonStyle = ButtonStyle.primary,
        row: int | None = None,
    ) -> Button:
        return Button(CONTROL, label, Press(*self._start, action, detail), style, row)

    def menu(self, placeholder: Text, move: str, options: Sequence[MenuItem], picks: int) -> Menu:
        return Menu(CONTROL, placeholder, options, Press(*self._start, "move", move), picks)

    def main(self, label: Text, action: str) -> Button:
        return self.make(label, action)

    def plain(self, label: Text, action: str, detail: str = "") -> Button:
        return self.make(label, action, detail, ButtonStyle.secondary)
