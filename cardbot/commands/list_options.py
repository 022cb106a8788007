"""The kinds of argument that name a list of a player's own cards."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord

import cardcore
from cardbot.commands.options import CommandOption, Field, LookUp
from cardbot.commands.words import Words
from cardbot.wording import tr
from cardcore.parsing.phrases import Phrases

MAX_NAME = 32

# Not the colon of `10:30`, `:sword:`, `<:sword:1>` or `https://`.
_BEFORE_A_COLON = re.compile(r"([^\n,:：<`]+?)(?:(?<!\s):(?!//)(?!(?<=\d:)\d)| :(?!\S)|：)")
_QUOTED = re.compile(r"[\"“„]([^\n\"“”]+)[\"“”]:?")
_WHOLE_LINE = re.compile(r"([^\n,`]+)(?:\n|(?=```))")
_FIRST_WORD = re.compile(r"([^\s,]*),?(?: [-–—=] )?")


def key_of(name: str) -> str:
    """Return what tells a name from others, so that `The Loot deck` is `loot`."""
    plain = cardcore.without_courtesies(name[: 8 * MAX_NAME]).casefold()
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain).split()
    telling = [at for at, w in enumerate(words) if w != "pack" and not cardcore.is_filler(w)]
    # What follows the first is kept if it is one letter, as in `team a`.
    telling += [at for at, w in enumerate(words) if telling and at > telling[0] and len(w) == 1]
    return " ".join(words[min(telling) : max(telling) + 1]) if telling else ""


@dataclass(frozen=True)
class ListName(CommandOption[str]):
    look_up: LookUp
    takes_all = True

    def fields(self, name: str) -> list[Field]:
        return [Field(name, str, self.description, look_up=self.look_up)]

    def take(self, words: Words, so_far: str | None) -> str:
        words.left.clear()
        return words.as_typed


class Draft(NamedTuple):
    """A list as it was written, of which any part may be missing."""

    name: str = ""
    cards: str = ""
    file: discord.Attachment | None = None

    @staticmethod
    def of(name: str, cards: str) -> "Draft":
        return Draft(" ".join(name.split()).rstrip(": "), cards.strip())


@dataclass(frozen=True)
class NameAndCards(CommandOption[Draft]):
    """The name ends at a colon, or else with its line, or else with its first word."""

    look_up: LookUp | None = None
    takes_file: bool = True
    takes_all = takes_lines = True

    def fields(self, name: str) -> list[Field]:
        named = Field("name", str, self.description, look_up=self.look_up)
        if not self.takes_file:
            return [named, Field("cards", str, tr("Like Sword, 1x Potion"))]
        return [
            named,
            Field("cards", str, tr("Like Sword, 3x Potion. Leave this out to get a form")),
            Field("file", discord.Attachment, tr("Or a text, CSV or JSON file of up to 100 KB")),
        ]

    def take(self, words: Words, so_far: Draft | None) -> Draft:
        text = words.as_written
        for pattern in (_QUOTED, _BEFORE_A_COLON, _WHOLE_LINE, _FIRST_WORD):
            if name := pattern.match(text):
                return Draft.of(name[1], text[name.end() :])
        return Draft()

    def from_slash(self, given: list[Any], phrases: Phrases) -> Draft:
        draft = Draft.of(given[0] or "", given[1] or "")
        return draft._replace(file=given[2]) if self.takes_file else draft

    def to_slash(self, value: Draft) -> list[object]:
        return [each or None for each in value]
