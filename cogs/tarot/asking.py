"""Reading which spread somebody wants, from text that may also hold their question.

A spread's name counts anywhere. A word that is also everyday talk, such as `cross`, `major` or a
number, counts only apart from the question. No refusal repeats the question.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

import cardcore
from cardbot.chat.replies import echo
from cardbot.commands.options import CommandOption, Field
from cardbot.commands.words import Words, within_limit
from cardbot.errors import ArgumentError
from cardbot.wording import tr
from cardcore import MAX_READING
from cardcore.parsing.phrases import Phrases
from cogs.tarot.spreads import CELTIC_CROSS, Spread

_SKIPPED = re.compile(r"<[@#:a][^\s<>]*>|(?<!\S)#(?!\d).*", re.DOTALL)  # a mention, or a remark
_WORD = re.compile(r"(?P<word>(?:(?<!\S)[-−])?\d+(?:[.,]\d+)*\b|[^\W_]+(?:['’][^\W_]+)?)|[?!.,;\n]")
_SPACED_VALUE = re.compile(r": (?=\w+ \w+:)")  # as in `reversals: no majors: yes`
_YEAR = re.compile(r"\d{4}")

_SPREADS = {"past present future": 3, "celtic cross": CELTIC_CROSS, "cross": CELTIC_CROSS}
_KINDS = {"majors": "majors", "major": "majors", "minors": "minors", "minor": "minors"} | {
    "upright": "upright",
    "reversals": "reversals",
    "reversed": "reversals",
}
_EVERYDAY = ("number", "cross", "major", "minor", "reversed")
_TALK = (None, "question", "measure")

_BAD_COUNT = tr("A reading has 1 to {most} cards.", most=MAX_READING)


class _Term(NamedTuple):
    meaning: str | None
    """Its entry in the table of phrases, or `number`, or `count` for a number of cards."""
    text: str


@dataclass(frozen=True)
class SpreadOption(CommandOption[Spread]):
    takes_all = True

    def fields(self, name: str) -> list[Field]:
        return [
            Field("count", int, self.description),
            Field("majors", bool, tr("Only the 22 major arcana")),
            Field("reversals", bool, tr("Whether a card can be reversed, as it can by default")),
            Field("question", str, tr("What is on your mind. I don't repeat it or keep it")),
            Field("minors", bool, tr("Only the 56 minor arcana")),
        ]

    def take(self, words: Words, so_far: Spread | None) -> Spread:
        words.left.clear()
        return read_spread(words.with_people, words.phrases)

    def from_slash(self, given: list[Any], phrases: Phrases) -> Spread:
        count, majors, reversals, _question, minors = given
        if count is not None and not 1 <= count <= MAX_READING:
            raise ArgumentError(_BAD_COUNT)
        return Spread(
            count or 1,
            majors=bool(majors and not minors),
            minors=bool(minors and not majors),
            reversals=reversals is not False,
        )

    def to_slash(self, value: Spread) -> list[object]:
        count, reversals = value.count if value.count > 1 else None, value.reversals and None
        return [count, value.majors or None, reversals, None, value.minors or None]


def read_spread(text: str, phrases: Phrases) -> Spread:
    """Raises `ArgumentError` for what is unclear, contradictory or cannot be drawn."""
    counts: set[int] = set()
    wishes: set[tuple[str, bool]] = set()
    for place, clause in enumerate(_clauses(text, phrases)):
        request, question = _split(clause, leading=place == 0)
        counts.update(_counts(request, phrases), _counts(_named_in(question), phrases))
        wishes.update(_wishes(request))
        # Is it a `no` to what came before, as in `reversals? no`, or talk, as in `majors no idea`?
        dangles = request and request[-1].meaning == "no" and (question or len(request) == 1)
        if wishes and dangles:
            raise _unclear(request[-1])
    if len(counts) > 1:
        first, second, *_ = sorted(counts)
        raise ArgumentError(tr("How many cards: {first} or {second}?", first=first, second=second))
    majors, minors = _allowed(wishes, "majors", "minors")
    upright, reversals = _allowed(wishes, "upright", "reversals")
    # Asking for reversals asks that they can come up, and not for them alone.
    if ("upright", False) in wishes or not (upright or reversals):
        raise ArgumentError(tr("I can draw cards upright, or both ways up, but not all reversed."))
    if not (majors or minors):
        raise ArgumentError(tr("With no majors and no minors, there is nothing to draw."))
    return Spread(max(counts, default=1), majors=not minors, minors=not majors, reversals=reversals)


def _clauses(text: str, phrases: Phrases) -> Iterator[list[_Term]]:
    """Cut at punctuation, unless that is inside a phrase such as `past, present, future`."""
    words: list[str] = []
    ends: set[int] = set()
    text = _SPACED_VALUE.sub(
        ":", _SKIPPED.sub(" ", cardcore.without_courtesies(text, phrases=phrases))
    )
    for match in within_limit(_WORD.finditer(text)):
        if match["word"]:
            words.append(match["word"])
        # A value, as in `majors:no`, has nothing to do with what follows it.
        if not match["word"] or text.endswith((":", "="), 0, match.start()):
            ends.add(len(words))
    is_number = partial(cardcore.resembles_count, phrases=phrases)
    clause: list[_Term] = []
    at = 0
    while at < len(words):
        meaning, length = phrases.at_start("tarot", words[at:]) or (None, 1)
        said, at = " ".join(words[at : at + length]), at + length
        if meaning == "cards" and clause and is_number(clause[-1].text):
            clause[-1] = _Term("count", clause[-1].text)
        elif meaning is None and is_number(said) and not _YEAR.fullmatch(said):
            clause.append(_Term("number", said))
        elif meaning not in ("filler", "cards"):
            clause.append(_Term(meaning, said))
        if clause and (at in ends or at == len(words)):
            yield clause
            clause = []


def _split(clause: list[_Term], *, leading: bool) -> tuple[list[_Term], list[_Term]]:
    """Return the request that a clause begins with, and the question that is the rest of it."""
    request = list(takewhile(lambda term: term.meaning not in _TALK, clause))
    end = len(request)
    if end == len(clause):
        return request, []
    if clause[end].meaning != "question":
        # As in `major changes ahead?` and `2 or 3 kids?`, the question may have begun already.
        while end and clause[end - 1].meaning in (*_EVERYDAY, "and", "or", "with"):
            if end > 1 and clause[end - 2].meaning in ("no", "without"):
                break
            end -= 1
        count = next((term for term in request if term.meaning in ("number", "count")), None)
        if leading and count in request[end : end + 1] and _is_a_count(clause[end:]):
            end += 1
    return clause[:end], clause[end:]


def _is_a_count(terms: list[_Term]) -> bool:
    """Whether the first is: it is in `3 love`, and not in `3 years on` or `30 and single`."""
    number, after = terms[:2]
    too_many = number.text.isdecimal() and float(number.text) > MAX_READING
    return after.meaning not in ("measure", "or") and not too_many


def _named_in(question: list[_Term]) -> list[_Term]:
    """Leave out everyday words. Refuse a kind of card, since the talk may be against it."""
    named = [term for term in question if term.meaning not in _EVERYDAY]
    for term in named:
        if term.meaning in _KINDS:
            raise ArgumentError(
                tr("I can't tell whether {word} is part of your question.", word=echo(term.text))
            )
    return named


def _counts(terms: list[_Term], phrases: Phrases) -> Iterator[int]:
    for before, term in zip([_Term(None, ""), *terms], terms, strict=False):
        if term.meaning in _SPREADS:
            if before.meaning in ("no", "without"):
                raise _unclear(before, term)
            yield _SPREADS[term.meaning]
        elif term.meaning in ("number", "count"):
            try:
                yield cardcore.parse_count(term.text, MAX_READING, phrases=phrases)
            except cardcore.CountError as error:
                raise ArgumentError(_BAD_COUNT) from error


def _wishes(request: list[_Term]) -> Iterator[tuple[str, bool]]:
    """Yield each kind of card that is named, and whether it is wanted."""
    meanings = [term.meaning for term in request] + [None, None]
    wanted = True
    for at, term in enumerate(request):
        before, after = meanings[at - 1], meanings[at + 1]
        if term.meaning == "all reversed":
            yield "upright", False
        elif term.meaning == "without" and after not in _KINDS and _names_a_kind(request):
            raise _unclear(*request[at:])
        elif term.meaning in _KINDS:
            kind = _KINDS[term.meaning]
            if before == "and" and not wanted:  # how far does the `no` reach?
                raise _unclear(*request[at - 1 : at + 1])
            wanted = wanted if before == "or" else before not in ("no", "without")
            if after == "false" and kind != "reversals":  # as by slash: not *only* those
                continue
            if after in ("off", "false") or (after == "no" and meanings[at + 2] not in _KINDS):
                wanted = False
            yield kind, wanted


def _names_a_kind(request: list[_Term]) -> bool:
    return any(term.meaning in _KINDS for term in request)


def _allowed(wishes: set[tuple[str, bool]], one: str, other: str) -> tuple[bool, bool]:
    """Return which of two kinds can be drawn: those asked for, or else those not ruled out."""
    if any({(kind, True), (kind, False)} <= wishes for kind in (one, other)):
        raise ArgumentError(tr("That asks for the same cards and leaves them out."))
    asked = (one, True) in wishes, (other, True) in wishes
    return asked if any(asked) else ((one, False) not in wishes, (other, False) not in wishes)


def _unclear(*terms: _Term) -> ArgumentError:
    said = " ".join(term.text for term in terms)
    return ArgumentError(tr("I can't tell what {words} asks for.", words=echo(said)))
