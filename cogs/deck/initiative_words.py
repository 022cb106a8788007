"""What follows `!deck initiative`: names, perhaps after a word that says what to do with them."""

import re
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from cardbot.commands.entrants import Entrants, Lineup, read_lineup
from cardbot.commands.options import CommandOption, Field
from cardbot.commands.words import Words
from cardbot.errors import ArgumentError
from cardbot.wording import tr
from cardcore import plain_text

Action = Literal["next", "add", "remove", "end"]

_PLEASE = r"(?:,? (?:please|pls|thanks))?[.!]*"
# Before a comma, or in quotes, each of these words is somebody's name.
_ACTIONS: dict[Action, str] = {
    "next": rf"(?:again|next|(?:next |new )?round(?: \d+)?){_PLEASE}$",
    "add": r"add(?::|(?![^\s<]))",
    "remove": r"(?:remove|drop)(?::|(?![^\s<]))",
    "end": rf"(?:end|stop|clear)(?: (?:the )?(?:round|combat|fight|initiative))?{_PLEASE}$",
}


class InitiativeCommand(NamedTuple):
    action: Action | None = None
    names: Lineup = Lineup()


@dataclass(frozen=True)
class InitiativeOption(CommandOption[InitiativeCommand]):
    takes_all = True

    def fields(self, name: str) -> list[Field]:
        return [
            Field(name, str, self.description),
            Field("action", Action, tr("Deal the next round, add or remove names, or end it")),
        ]

    def take(self, words: Words, so_far: InitiativeCommand | None) -> InitiativeCommand:
        words.left.clear()
        return _read(words.with_people)

    def from_slash(self, given: list[Any]) -> InitiativeCommand:
        text, action = plain_text((given[0] or "")[:2000]), given[1]
        if text and action == "end":
            raise ArgumentError(tr("`end` takes no names, but `remove` does. Nothing has changed."))
        return InitiativeCommand(action, read_lineup(text)) if action else _read(text)

    def to_slash(self, value: InitiativeCommand) -> list[object]:
        [names] = Entrants(self.description).to_slash(value.names)
        return [names or None, value.action]


def _read(text: str) -> InitiativeCommand:
    text = text.strip()
    for action, pattern in _ACTIONS.items():
        if found := re.match(pattern, text, re.IGNORECASE):
            return InitiativeCommand(action, read_lineup(text[found.end() :]))
    return InitiativeCommand(None, read_lineup(text))
