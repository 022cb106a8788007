"""The words that `!deck deal` takes in place of a number."""

from dataclasses import dataclass
from typing import Literal, cast

from cardbot.commands.options import CommandOption, Field
from cardbot.commands.words import Words

Way = Literal["again", "all"]


@dataclass(frozen=True)
class WayToDeal(CommandOption[Way]):
    def fields(self, name: str) -> list[Field]:
        return [Field(name, Way, self.description)]

    def take(self, words: Words, so_far: Way | None) -> Way | None:
        found = words.phrases.at_start("deck deal", [word.text for word in words.left])
        if found is None or so_far:
            return None
        way, length = found
        words.take(length)
        return cast("Way", way)
