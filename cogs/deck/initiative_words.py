"""What follows `!deck initiative`: names, perhaps after a word that says what to do with them."""

import re
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, cast

from cardbot.chat.replies import echo
from cardbot.commands.entrants import Entrants, Lineup, read_lineup
from cardbot.commands.options import CommandOption, Field
from cardbot.commands.words import Words
from cardbot.errors import ArgumentError
from cardbot.wording import tr
from cardcore import plain_text
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases

Action = Literal["next", "show", "add", "remove", "end"]

# A comma stays on its word, so that in `Next, Orc` it is somebody's name. So do quotes.
_WORD = re.compile(r"\+|[^\s<:]+:?")
_TAKES_NO_NAMES = tr(
    "{word} takes no names, but `add` and `remove` do. If it is somebody's name, put it in quotes. "
    "Nothing has changed."
)


class InitiativeCommand(NamedTuple):
    action: Action | None = None
    names: Lineup = Lineup()


@dataclass(frozen=True)
class InitiativeOption(CommandOption[InitiativeCommand]):
    takes_all = True

    def fields(self, name: str) -> list[Field]:
        return [
            Field(name, str, self.description),
            Field(
                "action", Action, tr("Deal the next round, show it, add or remove names, or end it")
            ),
        ]

    def take(self, words: Words, so_far: InitiativeCommand | None) -> InitiativeCommand:
        words.left.clear()
        return _read(words.with_people, words.phrases)

    def from_slash(self, given: list[Any], phrases: Phrases) -> InitiativeCommand:
        text, action = plain_text((given[0] or "")[:2000]), given[1]
        if text and action in ("show", "end"):
            raise ArgumentError(_TAKES_NO_NAMES.fill(word=echo(action)))
        return (
            InitiativeCommand(action, read_lineup(text, phrases))
            if action
            else _read(text, phrases)
        )

    def to_slash(self, value: InitiativeCommand) -> list[object]:
        [names] = Entrants(self.description).to_slash(value.names)
        return [names or None, value.action]


def _read(text: str, phrases: Phrases = ENGLISH_PHRASES) -> InitiativeCommand:
    text = text.strip()
    words = list(_WORD.finditer(text))
    said = [word[0].rstrip(":.!") for word in words]
    if said[1:] and phrases.meaning("names", said[-1]) == "courtesy":
        said[-2] = said[-2].rstrip(",")
    if not (found := phrases.at_start("initiative", said)):
        return InitiativeCommand(None, read_lineup(text, phrases))
    action, length = found
    rest = text[words[length - 1].end() :].strip()
    if action == "next" and rest.isdecimal():  # `round 2`
        return InitiativeCommand("next", Lineup(left_out=rest))
    names = read_lineup(rest, phrases)
    if names.entrants and action not in ("add", "remove"):
        raise ArgumentError(_TAKES_NO_NAMES.fill(word=echo(" ".join(said[:length]))))
    return InitiativeCommand(cast("Action", action), names)
