"""The two shapes of question that a cog can register, and what its handlers can return."""

import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

import discord

from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.storage.prompts import Prompt, State
from cardbot.wording import ENGLISH, Text, joined, tr
from cardcore import plain_text, without_courtesies

YES, NO = "✅", "❌"
CLOSED = tr("That question has closed. Use the command again.")
_JUST_CLOSED = tr("This question has closed.")
_YES_WORDS = ("y", "yes", "yeah", "yea", "ya", "yep", "yup", YES)
_NO_WORDS = ("n", "no", "nope", "nah", NO)
_STOP_WORDS = (*_NO_WORDS, "stop", "cancel")


@dataclass(frozen=True, kw_only=True)
class YesOrNo:
    kind: str
    """The name under which its prompts are stored, so never to be changed."""
    on_yes: Callable[[Request, Prompt], Awaitable["AskAgain | Close"]]
    closed_text: Callable[[Prompt], Text] = lambda _: _JUST_CLOSED
    """What the message says once the question has gone. It must be true whatever else happened."""
    no_text: Callable[[Prompt], Text] | None = None
    """What the message says after a "no", if not `closed_text`."""
    reactions: bool = False
    """Whether to ask with reactions where the bot may, rather than with buttons."""
    labels: tuple[Text, Text] = (tr("Yes"), tr("No"))
    typed: bool = True
    """Whether a plain "y" or "n" counts. If not, a Discord reply or a button's label still does."""
    destroys: bool = False
    """If so, typing is not invited, and a plain yes counts only where it is for nobody else."""
    withdrawn_text: Callable[[Prompt], Text] | None = None
    """Given this, a question put to somebody else can be taken back by whoever asked it."""

    def buttons(self) -> list[Button]:
        plain = discord.ButtonStyle.secondary
        yes = discord.ButtonStyle.danger if self.destroys else discord.ButtonStyle.success
        return [
            Button("answer", self.labels[0], "yes", yes),
            Button("answer", self.labels[1], "no", plain),
            *([Button("answer", tr("Withdraw"), "withdraw", plain)] if self.withdrawn_text else []),
        ]

    def read(self, text: str) -> str | None:
        """Return the argument of the button that a typed answer stands for."""
        answer = _bare(text)
        if answer in _YES_WORDS:
            return "yes"
        if answer in _STOP_WORDS:
            return "no"
        return self.read_label(text)

    def read_label(self, text: str) -> str | None:
        """Return the argument of the button whose label is `text`."""
        answer = _bare(text)
        return next(
            (str(b.argument) for b in self.buttons() if ENGLISH.word(b.label).lower() == answer),
            None,
        )


def says_stop(text: str) -> bool:
    return _bare(text) in _STOP_WORDS


def _bare(text: str) -> str:
    words = re.findall(r"[\w?]+", without_courtesies(text).lower())
    return " ".join(words) or plain_text(text).strip()


@dataclass(frozen=True, kw_only=True)
class FreeText:
    kind: str
    is_answer: Callable[[str], bool]
    """Tells an attempt at an answer, right or wrong, from ordinary chat."""
    pick_out: Callable[[str], str | None] = lambda _: None
    """Finds the answer in a sentence. Tried only on a Discord reply or the very next message."""
    on_answer: Callable[[Request, State, str], "Ask | Reply"]


Question = YesOrNo | FreeText


@dataclass(frozen=True, slots=True)
class Ask:
    """Put a question in a new message."""

    question: Question
    reply: Reply
    state: State
    user_id: int | None = None
    """Who is to answer, if not the player who caused it."""

    def __post_init__(self) -> None:
        json.dumps(self.state, allow_nan=False)  # so that it fails in the cog that made it


@dataclass(frozen=True, slots=True)
class AskAgain:
    """Put `reply` in the prompt's place, and wait for another answer."""

    reply: Reply
    state: State

    def __post_init__(self) -> None:
        json.dumps(self.state, allow_nan=False)


@dataclass(frozen=True, slots=True)
class Close:
    """End the prompt, leaving `result` or else the question's closed text in its place."""

    result: Reply | None = None
    then: Ask | Reply | None = None
    """A new message to go with that."""
    afterwards: Callable[[], Awaitable[None]] | None = None
    """Instead of `then`, work that sends its own messages once the prompt is closed."""


def with_answers(request: Request, question: Question, reply: Reply, *, reactions: bool) -> Reply:
    """Return `reply` with the means to answer it: a hint about typing, and buttons if need be."""
    if isinstance(question, FreeText):
        return reply
    # A typed answer brings no means to edit an ephemeral message, so it could not be closed.
    can_type = request.can_read_answers and not request.sends_privately(reply)
    hint = tr("(y or n)") if can_type and question.typed and not question.destroys else None
    controls = () if reactions else question.buttons()
    return replace(reply, text=joined(" ", [reply.text, hint]), controls=controls)
