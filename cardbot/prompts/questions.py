"""The two shapes of question that a cog can register, and what its handlers can return."""

import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

import discord

from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.storage.prompts import Prompt, State
from cardbot.wording import Text, joined, tr
from cardcore import plain_text, without_courtesies
from cardcore.parsing.phrases import Phrases

YES, NO = "✅", "❌"
CLOSED = tr("That question has closed. Use the command again.")
_JUST_CLOSED = tr("This question has closed.")
_SIGNS = {YES: "yes", NO: "no"}
_WORD = re.compile(r"[\w?']+")
_PAUSE = re.compile(r"^(?:\W*\s|,)")  # as after the yes of `yes, 7`, but not the sign of `-7`


class Clarity(Enum):
    """How surely a typed message is an answer, and so how near its question it must be."""

    LOOSE = auto()
    """Such as `sure`, which is said of all sorts of things."""
    PLAIN = auto()
    """Yes or no."""
    NAMED = auto()
    """The question's own word, such as `accept`."""


class Answer(NamedTuple):
    button: str
    """The argument of the button that it stands for."""
    clarity: Clarity
    amount: str = ""
    """What came with a yes, as in `y 7`."""


@dataclass(frozen=True, kw_only=True)
class Repeat:
    """For a question that offers the same again, and so takes `again`, or a new amount."""

    is_amount: Callable[[str, Phrases], bool]
    on_amount: Callable[[Request, Prompt, str], Awaitable["AskAgain | Close"]]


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
    words: tuple[str, str] | None = None
    """The entries under "answer", in the table of phrases, that stand for other `labels`."""
    typed: bool = True
    """Whether a plain "y" or "n" counts after other chat. If not, its `words` count at any time."""
    command: str | None = None
    """The command that asks it. Using that again stops it from taking a typed answer."""
    repeat: Repeat | None = None
    hint: Text | None = None
    """What to type, for somebody whose answer could not be read."""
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

    def read(self, text: str, phrases: Phrases) -> Answer | None:
        meaning, rest = _opening(text, phrases)
        if not rest:
            return self._answers().get(meaning)
        if self.repeat and self.repeat.is_amount(rest, phrases):
            answer = self._answers().get(meaning or "again")
            if answer and answer.button == "yes":
                return answer._replace(amount=rest)
        return None

    def _answers(self) -> dict[str | None, Answer]:
        """By their entries in the table of phrases."""
        plain = Clarity.PLAIN if self.typed else Clarity.LOOSE
        answers: dict[str | None, Answer] = {
            "yes": Answer("yes", plain),
            "no": Answer("no", plain),
            "stop": Answer("no", plain),
            "sure": Answer("yes", Clarity.LOOSE),
        }
        if self.repeat:
            answers["again"] = Answer("yes", Clarity.LOOSE)
        if self.words:
            answers[self.words[0]] = Answer("yes", Clarity.NAMED)
            answers[self.words[1]] = Answer("no", Clarity.NAMED)
        if self.withdrawn_text:
            answers["withdraw"] = Answer("withdraw", Clarity.NAMED)
        return answers


def says_stop(text: str, phrases: Phrases) -> bool:
    return _opening(text, phrases) in (("no", ""), ("stop", ""))


def _opening(text: str, phrases: Phrases) -> tuple[str | None, str]:
    """Return the answer with which `text` begins, if any, and whatever words follow it."""
    said = without_courtesies(text, phrases=phrases).replace("’", "'")
    words = list(_WORD.finditer(said))
    if not words:
        return _SIGNS.get(plain_text(text).strip()), ""
    if (found := phrases.at_start("answer", [word[0].strip("'") for word in words])) is None:
        return None, said.strip()
    meaning, length = found
    rest = said[words[length - 1].end() :] if length < len(words) else ""
    return meaning, _PAUSE.sub("", rest).strip()


@dataclass(frozen=True, kw_only=True)
class FreeText:
    kind: str
    command: str
    """The command that asks it. Using that again stops it from taking a typed answer."""
    hint: Text
    """What to type, for somebody whose answer could not be read."""
    is_answer: Callable[[str, Phrases], bool]
    """Tells an attempt at an answer, right or wrong, from ordinary chat."""
    pick_out: Callable[[str, Phrases], str | None] = lambda _text, _phrases: None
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
