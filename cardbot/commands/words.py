"""What follows a command's name, cut into words once, in time linear in its length."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple, TypeVar

from cardbot.errors import ArgumentError
from cardbot.wording import tr
from cardcore import is_filler, plain_text, resembles_count, without_courtesies
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases

T = TypeVar("T")

MENTION = re.compile(r"<@[!&]?(\d{1,20})>")
_WORD = re.compile(
    rf"{MENTION.pattern}|(?P<channel><#\d{{1,20}}>)|(?P<emoticon>(?<!\S)[:;=<][-']?[3dDpP](?!\S))"
    r"|[-−+@]?\.?[^\W_]+(?:[.,'’/⁄-][^\W_]+)*|(?P<symbol>[^\w\s!-~])"
)
_TENS_AND_UNIT = re.compile(r"(?<=ty) (?=(?:one|two|three|four|five|six|seven|eight|nine)\b)")
# A `#` starts a remark, except in a number such as `#5`.
_REMARK = re.compile(r"(?<!\S)#(?!\d)")

# Discord's longest message. Only characters that unfold into many can exceed it.
_MAX_LENGTH = 4000
_MAX_WORDS = 500
_LONGEST_PHRASE = 5
_TOO_LONG = tr("That's too long for me to read.")


class Person(NamedTuple):
    id: int
    name: str
    bot: bool = False
    is_this_bot: bool = False


class Word(NamedTuple):
    text: str
    """In lower case. A mention is made readable."""
    start: int
    is_mention: bool = False
    person: Person | None = None


class TypedArguments(NamedTuple):
    """A command's arguments, with the people that Discord sent along."""

    text: str
    asker: Person
    people: Mapping[int, Person]
    roles: Mapping[int, str]
    message: str = ""
    """All that was sent, before its characters were made plain. It ends with `text`."""
    phrases: Phrases = ENGLISH_PHRASES


class Words:
    """A queue, from whose front each option takes what it understands."""

    def __init__(self, typed: TypedArguments, *, remarks: bool, uncut: bool = False) -> None:
        """With `remarks`, whatever follows a `#` is left out. Raises `ArgumentError`."""
        if len(typed.text) > _MAX_LENGTH:
            raise ArgumentError(_TOO_LONG)
        text = "" if uncut else without_courtesies(typed.text, phrases=typed.phrases)
        self._text = _REMARK.split(text, maxsplit=1)[0] if remarks else text
        self._typed, self.asker, self.phrases = typed, typed.asker, typed.phrases
        found = (_word(match, typed) for match in _WORD.finditer(self._text))
        self.left = deque(within_limit(filter(None, found)))

    @property
    def as_typed(self) -> str:
        """The whole text, with only its mentions changed, to be readable."""
        return MENTION.sub(lambda m: _readable(m, self._typed), self._typed.text).strip()

    @property
    def as_written(self) -> str:
        """Like `as_typed`, but with the joiners and styles that some scripts and emoji need."""
        message, start = self._typed.message or self._typed.text, 0
        command = len(plain_text(message).rstrip()) - len(self._typed.text)
        while command > 0 and start < len(message):
            command -= len(plain_text(message[start]))
            start += 1
        return MENTION.sub(lambda m: _readable(m, self._typed), message[start:]).strip()

    @property
    def with_people(self) -> str:
        """The whole text, with only the mentions of roles made readable."""
        text = self._typed.text
        return MENTION.sub(lambda m: _readable(m, self._typed) if "&" in m[0] else m[0], text)

    def peek(self, ahead: int = 0) -> str:
        return self.left[ahead].text if ahead < len(self.left) else ""

    def take(self, count: int = 1) -> str:
        return " ".join(self.left.popleft().text for _ in range(count))

    def phrase(self, group: str) -> tuple[str, int] | None:
        """Return the meaning and the length of the phrase of `group` that comes next, if any."""
        return self.phrases.at_start(group, [w.text for w in islice(self.left, _LONGEST_PHRASE)])

    def put_back(self, text: str) -> None:
        """Return the end of a stretch, which its option could not use, to the queue."""
        found = (_word(match, self._typed) for match in _WORD.finditer(text))
        self.left.extendleft(reversed([word for word in found if word]))

    def is_filler(self, ahead: int = 0) -> bool:
        return is_filler(self.peek(ahead), phrases=self.phrases)

    def is_after_colon(self) -> bool:
        """Return whether the next word is a value, as the second of `jokers:no` is."""
        return self._text[: self.left[0].start].rstrip().endswith((":", "="))

    def peek_stretch(self, count: int) -> str:
        """Return the next `count` words, with all that is between them."""
        end = self.left[count].start if count < len(self.left) else None
        return self._text[self.left[0].start : end]

    def take_all_but_mentions(self) -> str:
        """Return it as it was typed, emoji and all."""
        self.left = deque(word for word in self.left if word.is_mention)
        return MENTION.sub(" ", self._typed.text).strip()

    def take_stretch(self) -> str:
        """Take all up to the next mention, as it was written."""
        start = self.left[0].start
        while self.left and not self.left[0].is_mention:
            self.left.popleft()
        return self._text[start : self.left[0].start if self.left else None]


def within_limit(words: Iterable[T]) -> list[T]:
    """Raises `ArgumentError` as soon as there are too many, however a reader cuts them."""
    first = list(islice(words, _MAX_WORDS + 1))
    if len(first) > _MAX_WORDS:
        raise ArgumentError(_TOO_LONG)
    return first


def only_number(text: str, phrases: Phrases) -> str | None:
    """Return the number in a sentence such as `give me 5`, if it has just one."""
    joined = _TENS_AND_UNIT.sub("-", without_courtesies(text, phrases=phrases).lower())
    words = [match[0] for match in _WORD.finditer(joined)]
    numbers = [
        word
        for before, word in zip(["me", *words], words, strict=False)
        if is_number(word, phrases) or (word == "one" and before in ("me", "just"))
    ]
    return numbers[0] if len(numbers) == 1 else None


def is_number(word: str, phrases: Phrases = ENGLISH_PHRASES) -> bool:
    """For a word amid talk, where "one" is more often no number, as in "no one" or "una mano"."""
    return phrases.meaning("number", word) != "1" and (
        word in ("dozen", "hundred", "thousand") or resembles_count(word, phrases=phrases)
    )


def _readable(mention: re.Match[str], typed: TypedArguments) -> str:
    number = int(mention[1])
    person = typed.people.get(number)
    return "@" + (person.name if person else typed.roles.get(number, "unknown"))


def _word(match: re.Match[str], typed: TypedArguments) -> Word | None:
    if match[1]:
        return Word(_readable(match, typed), match.start(), True, typed.people.get(int(match[1])))
    if match["emoticon"] or (match["symbol"] and unicodedata.category(match[0]) != "So"):
        return None
    return Word("#channel" if match["channel"] else match[0].lower(), match.start())
