"""Which reading somebody wants. The first word that is not about that begins their question."""

import re
from dataclasses import dataclass
from typing import Any

import cardcore
from cardbot.commands.options import CommandOption, Field, read_count
from cardbot.commands.words import Words
from cardbot.wording import Phrase, tr, tr_in

_PAST = tr_in("tarot position", "Past")
_PRESENT = tr_in("tarot position", "Present")
_POSITIONS = {
    1: (),
    3: (_PAST, _PRESENT, tr_in("tarot position", "Future")),
    10: (
        _PRESENT,
        tr_in("tarot position", "Challenge"),
        tr_in("tarot position", "Root"),
        _PAST,
        tr_in("tarot position", "Goal"),
        tr_in("tarot position", "Near future"),
        tr_in("tarot position", "You"),
        tr_in("tarot position", "Others"),
        tr_in("tarot position", "Hope or fear"),
        tr_in("tarot position", "Outcome"),
    ),
}

# Only so many characters are read, so that a wall of filler costs no more than a question.
_READ = 200
_REVERSALS = r"(?:reversals?|reversed|reverses?|inverted)"
_OFF, _ON = r"(?:false|off|no$)", r"(?:true|on|yes)"
# Each is tried in turn at the front of the words that are left.
_PHRASES: dict[str, dict[str, Any]] = {
    r"past present (?:and )?future": {"count": 3},
    r"celtic(?: cross)?": {"count": 10},
    rf"majors {_OFF}": {"majors": False},
    # Alone, "major" may begin a question, as in `major changes ahead?`
    rf"majors(?: {_ON})?|(?:major )?arcana|major(?=$| only| cards?| \d| no | upright)": {
        "majors": True
    },
    rf"(?:no|without)[ -]?{_REVERSALS}|{_REVERSALS} {_OFF}|upright": {"reversals": False},
    rf"{_REVERSALS}(?: {_ON})?": {"reversals": True},
    r"draw|pull|deal|give|do|spread|reading|count|only|just|all|from": {},
}
# A number that begins a question: `2 or 3 kids?`, `20 years from now`, `2030`.
_NOT_A_COUNT = re.compile(r"\S+ (?:or|(?:hour|day|week|month|year)s?)\b|20\d\d\b(?! cards)")


@dataclass(frozen=True)
class Spread:
    count: int = 1
    majors: bool = False
    reversals: bool = True


ONE_CARD = Spread()


def positions(count: int) -> tuple[Phrase, ...]:
    """Return what each card of a reading stands for, or its number. A lone card has neither."""
    numbered = tuple(tr("Card {number}", number=place + 1) for place in range(count))
    return _POSITIONS.get(count, numbered)


@dataclass(frozen=True)
class SpreadOption(CommandOption[Spread]):
    def fields(self, name: str) -> list[Field]:
        return [
            Field("count", int, self.description),
            Field("majors", bool, tr("Only the 22 major arcana")),
            Field("reversals", bool, tr("Whether a card can be reversed, as it can by default")),
            Field("question", str, tr("What is on your mind. I don't repeat it or keep it")),
        ]

    def take(self, words: Words, so_far: Spread | None) -> Spread:
        text = re.sub(r"[,/](?=\D)|-(?=cards?\b)", " ", words.take(len(words.left))[:_READ])
        wanted: dict[str, Any] = {}
        while text and (found := _phrase(text) or _word(text, counted="count" in wanted)):
            length, meaning = found
            wanted, text = meaning | wanted, text[length:].lstrip()
        return Spread(**wanted)

    def from_slash(self, given: list[Any]) -> Spread:
        count, majors, reversals, _question = given
        return Spread(1 if count is None else count, bool(majors), reversals is not False)

    def to_slash(self, value: Spread) -> list[object]:
        return [
            None if value.count == 1 else value.count,
            True if value.majors else None,
            None if value.reversals else False,
        ]


def _phrase(text: str) -> tuple[int, dict[str, Any]] | None:
    for phrase, meaning in _PHRASES.items():
        if match := re.match(rf"(?:{phrase})(?!\S)", text):
            return match.end(), meaning
    return None


def _word(text: str, *, counted: bool) -> tuple[int, dict[str, Any]] | None:
    word = text.partition(" ")[0]
    if cardcore.is_filler(word):
        return len(word), {}
    if not counted and cardcore.resembles_count(word) and not _NOT_A_COUNT.match(text):
        return len(word), {"count": read_count(word)}
    return None
