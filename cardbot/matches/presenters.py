"""What a game's cog provides: how its views look. It never sees a match's hidden state."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

import discord

from cardbot.chat.replies import mention
from cardbot.pictures import Group
from cardbot.storage.matches import Seat

View = TypeVar("View")


class Players:
    """What to call each seat."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self._seats = seats
        self._people = sum(seat.user_id is not None for seat in seats)

    def __len__(self) -> int:
        return len(self._seats)

    def name(self, seat: int) -> str:
        user_id = self._seats[seat].user_id
        return mention(user_id) if user_id else self.caption(seat)

    def heading(self, seat: int) -> str:
        """The name at the start of a seat's own line, numbered if the picture needs that."""
        number = f"{seat + 1}\ufe0f\u20e3 " if self._people > 1 else ""
        return number + self.name(seat) + (" (away)" if self._seats[seat].is_away else "")

    def caption(self, seat: int) -> str:
        """The name in a picture, which never holds a player's own text."""
        if self._seats[seat].user_id:
            kind, alike = "Player", self._people
        else:
            kind, alike = "Computer", len(self._seats) - self._people
        return kind if alike == 1 else f"{kind} {seat + 1}"


def latest(news: Sequence[str], most: int = 8) -> list[str]:
    """Keep what has happened to a few lines. The first, which is a person's own move, stays."""
    return list(news) if len(news) <= most else [news[0], "…", *news[1 - most :]]


class Scene(NamedTuple):
    lines: Sequence[str]
    """Complete without the picture."""
    rows: Sequence[Sequence[Group]]


class Choice(NamedTuple):
    """A button for the player to move."""

    label: str
    move: str
    """The move, or just its start if more is to be given."""
    style: discord.ButtonStyle = discord.ButtonStyle.primary
    row: int | None = None
    leads_to_more: bool = False
    """Whether it leads to more choices, which `Presenter.choices` gives for this `move`."""
    form_label: str | None = None
    """The label of a form, whose number completes the move."""


class Presenter(ABC, Generic[View]):
    name: str
    """As `cardcore` has it, and as its command is named."""
    title: str
    solo_seats = 2
    """How many seats it has when it starts at once."""
    has_hands = True
    """Whether players hold cards that others may not see, and so move from a private view."""
    has_points = False
    """Whether its records are of net points. If not, a win is a point."""
    has_hints = False

    @abstractmethod
    def scene(self, view: View, players: Players, first_new_move: int) -> Scene:
        """Show a seat's view, or an onlooker's. Moves from number `first_new_move` on are news."""

    @abstractmethod
    def choices(self, view: View, legal: Sequence[str], chosen_so_far: str) -> list[Choice]:
        """Return the mover's buttons. `chosen_so_far` is the start of a move, or is empty."""
