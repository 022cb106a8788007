"""What a match's buttons carry in their IDs. Posted buttons keep this format for good."""

from typing import NamedTuple, Self

CONTROL = "match"


class Press(NamedTuple):
    match_id: int
    step: int
    """The move number, or in a lobby the number of seats, so that no press can count twice."""
    is_private: bool
    """Whether the button is on a private view, rather than on the table's own message."""
    action: str
    detail: str = ""
    """A move. What a form was given comes after it."""

    @classmethod
    def read(cls, argument: str) -> Self:
        match_id, step, place, action, detail = argument.split(":", 4)
        return cls(int(match_id), int(step), place == "hand", action, detail.strip())

    def then(self, action: str) -> Self:
        """Return the press that the form which this one opens will make."""
        return self._replace(action=action)

    def __str__(self) -> str:
        place = "hand" if self.is_private else "table"
        return f"{self.match_id}:{self.step}:{place}:{self.action}:{self.detail}"
