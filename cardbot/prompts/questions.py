"""The two shapes of question. A cog describes its own and registers them with the `Desk`."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

import discord

from cardbot.controls import Control, button
from cardbot.replies import Reply
from cardbot.storage.prompts import Prompt, State
from cardbot.turns import Turn
from cardcore import plain_text, without_courtesies

YES, NO = "✅", "❌"
_YES_WORDS = ("y", "yes", "yeah", "yea", "ya", "yep", "yup", YES)
_NO_WORDS = ("n", "no", "nope", "nah", NO)


@dataclass(frozen=True, kw_only=True)
class YesOrNo:
    kind: str
    """The name under which its prompts are stored, so never to be changed."""
    on_yes: Callable[[Turn, Prompt], Awaitable[None]]
    """Must end by calling the desk's `ask_again` or `close`."""
    on_no: Callable[[Turn, Prompt], Awaitable[None]] | None = None
    """For when "no" has more to say than the closed text. Must end by calling `close`."""
    closed_text: Callable[[Prompt], str]
    """What the message says once the question has gone."""
    reactions: bool = False
    """Whether to ask with reactions where the bot may, rather than with buttons."""
    labels: tuple[str, str] = ("Yes", "No")
    typed: bool = True
    """Whether a typed "y" or "n" counts."""

    def buttons(self) -> list[Control]:
        return [
            button("answer", self.labels[0], "yes", discord.ButtonStyle.success),
            button("answer", self.labels[1], "no", discord.ButtonStyle.secondary),
        ]


@dataclass(frozen=True, kw_only=True)
class FreeText:
    kind: str
    is_answer: Callable[[str], bool]
    """Tells an attempt at an answer, right or wrong, from ordinary chat."""
    on_answer: Callable[[Turn, State, str], Awaitable[None]]


Question = YesOrNo | FreeText


def takes_typing(turn: Turn, question: Question, reply: Reply) -> bool:
    if isinstance(question, FreeText):
        return turn.can_read_answers
    # A typed answer brings no means to edit an ephemeral message, so it could not be closed.
    return question.typed and turn.can_read_answers and not turn.sends_privately(reply)


def dressed(turn: Turn, question: Question, reply: Reply, *, reactions: bool) -> Reply:
    """Return `reply` with the means to answer it: a hint about typing, and buttons if need be."""
    if isinstance(question, FreeText):
        return reply
    hint = " (y or n)" if takes_typing(turn, question, reply) else ""
    return replace(reply, text=reply.text + hint, controls=() if reactions else question.buttons())


def read_yes_or_no(text: str) -> bool | None:
    words = re.findall(r"[\w?]+", without_courtesies(text).lower())
    answer = " ".join(words) or plain_text(text).strip()
    return answer in _YES_WORDS if answer in (*_YES_WORDS, *_NO_WORDS) else None
