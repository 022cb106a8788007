"""A person's own choice between pictures and words."""

from dataclasses import dataclass

from cardbot.chat.requests import Request
from cardbot.commands.options import OneOf
from cardbot.wording import Phrase, tr
from cardcore.parsing.phrases import Phrases


@dataclass(frozen=True)
class OnOrOff(OneOf):
    group: str = "flag value"
    values: tuple[str, ...] = ("on", "off")
    listed: bool = True

    def keywords(self, phrases: Phrases) -> list[str]:
        return []  # a stray "on" in another command is no sign that this one was meant


def described(request: Request) -> Phrase:
    if request.personal.words:
        return tr(
            "Words are **on** for you, everywhere: your hands, **Details** and tables in our DM "
            "name their cards in words, with no picture. {command} undoes that.",
            command=request.example("settings words off"),
        )
    return tr(
        "Words are **off** for you. For a screen reader or a slow connection, {command} "
        "gives you your hands in words, with no picture.",
        command=request.example("settings words on"),
    )
