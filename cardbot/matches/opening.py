"""What a game's command takes besides friends and house rules."""

import re
from dataclasses import dataclass

from cardbot.commands.options import CommandOption, Field
from cardbot.commands.words import Words
from cardbot.errors import ArgumentError
from cardbot.wording import tr
from cardcore.errors import AmountError
from cardcore.parsing.amounts import read_amount
from cardcore.parsing.phrases import folded


@dataclass(frozen=True)
class Computers(CommandOption[int]):
    """As in `5 computers`, `computers 5` or `5 easy computers`."""

    def fields(self, name: str) -> list[Field]:
        return [Field(name, int, self.description)]

    def take(self, words: Words, so_far: int | None) -> int | None:
        first, second = words.peek(), words.peek(1)
        readings = [(first, second, 2), (second, first, 2)]
        if words.phrases.meaning("level", second):  # which is left, with its noun, as a house rule
            readings = [(first, words.peek(2), 1)]
        for number, name, size in readings:
            if so_far is None and words.phrases.meaning("opening", name) == "computers":
                try:
                    count = read_amount(number, words.phrases)
                except AmountError:
                    continue
                words.take(size)
                return count
        return None


@dataclass(frozen=True)
class NotNow(CommandOption[bool]):
    """Words that ask for no game now: `rules`, which turns this on, or a time, which is refused."""

    def fields(self, name: str) -> list[Field]:
        return []

    def take(self, words: Words, so_far: bool | None) -> bool | None:
        phrases = words.phrases
        found = phrases.at_start(
            "opening", [words.peek(ahead) for ahead in range(3) if words.peek(ahead)]
        )
        if found and found[0] == "rules":
            words.take(found[1])
            return True
        day, hour, within = (phrases.pattern("later", each) for each in ("day", "hour", "in"))
        unit = phrases.pattern("time_unit")
        later = rf"\b{day}\b|\d:\d\d|\d ?{hour}\b|^{within} \w+ ?{unit}\b"
        if re.search(later, folded(words.peek_stretch(len(words.left)))):
            raise ArgumentError(
                tr(
                    "I can't open a table for a set time, so I have opened none. Ask when you are "
                    "ready, or add `clock 1d` for a slow game. Write a length of time as `1h30m`."
                )
            )
        return None
