"""A list of people and names, as in `@friend Orc "Big Bad"`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from cardbot.commands.options import CommandOption, Field
from cardbot.commands.words import Words, within_limit
from cardcore import plain_text
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases


class Entrant(NamedTuple):
    user_id: int | None
    text: str
    """A name as it was typed, or what follows a mention, as in `@friend's wolf`."""


class Lineup(NamedTuple):
    entrants: Sequence[Entrant] = ()
    left_out: str = ""
    """Whatever is in no name: signs, smileys, and a remark that followed."""
    may_be_split: bool = False
    """Whether only a space parted two words, which may have been one name."""


_PIECE = re.compile(
    r"""
    (?P<user><@!?\d{1,20}>)
    | (?P<quoted>["“”„«][^"“”„«»\n]{1,200}["“”»] | (?<!\w)['‘][^'‘’\n]{1,200}['’](?!\w))
    | (?P<smiley>(?<!\S)(?:[:;=][-']?[()3DPO/|]+|<3)(?![^\s,;]))
    | (?P<bracket>\([^()<\n]{1,200}\) | \[[^][<\n]{1,200}\])
    | (?P<comma>[,;\n])
    | (?P<dash>(?<!\S)[-–—/|•]+(?!\S))
    | (?P<number>(?:\#?\d+|\d+[x×])(?![^\s,;]))
    | (?P<word>(?:(?!<@)[^\s,;"“”„«»])+)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_OTHER_MENTION = re.compile(r"<(?:@&|#)\d{1,20}>|<a?(:\w{1,32}:)\d{1,20}>")
_SIGNS = re.compile(r"[\W_]+|:\w+:")
_COPIES = re.compile(r"([1-9]\d?)[x×]?", re.IGNORECASE)
_POSSESSIVE = ("'s", "’s")

_Piece = re.Match[str]
_Name = list[_Piece]


@dataclass(frozen=True)
class Entrants(CommandOption[Lineup]):
    """Commas or lines part the names, or else dashes. With neither, spaces do."""

    takes_all = True

    def fields(self, name: str) -> list[Field]:
        return [Field(name, str, self.description, required=True)]

    def take(self, words: Words, so_far: Lineup | None) -> Lineup:
        words.left.clear()
        return read_lineup(words.with_people, words.phrases)

    def from_slash(self, given: list[Any], phrases: Phrases) -> Lineup:
        return read_lineup(plain_text(given[0][:2000]), phrases)

    def to_slash(self, value: Lineup) -> list[object]:
        shown = (
            f"@friend{text}" if user_id else f'"{text}"' if " " in text else text
            for user_id, text in value.entrants
        )
        return [" ".join(shown)]


def read_lineup(text: str, phrases: Phrases = ENGLISH_PHRASES) -> Lineup:
    text = _OTHER_MENTION.sub(lambda mention: mention[1] or "@unknown", text)
    text, remark = _without_remark(text.strip().removeprefix("names:"), phrases)
    pieces = list(_PIECE.finditer(text.lstrip(" ,;\n").rstrip(" ,;\n.!?-–—")))
    if pieces and phrases.meaning("names", pieces[0][0]) == "opening":
        del pieces[0]
    kinds = {piece.lastgroup for piece in pieces}
    parting = next((kind for kind in ("comma", "dash") if kind in kinds), None)
    found = _parted(pieces, parting, phrases)
    # Signs and emoji are names only where there are no others.
    names = [name for name in found if not _is_only_signs(name)] or found
    left_out = [_written(name) for name in found if name not in names]
    may_be_split = any(
        one[-1]["word"] and other[0]["word"] and _is_next_to(one[-1], other[0])
        for one, other in pairwise(names)
    )
    entrants = [entrant for name in names for entrant in _entrants(name)]
    return Lineup(entrants, " ".join([*left_out, remark]).strip(), may_be_split)


def _without_remark(text: str, phrases: Phrases) -> tuple[str, str]:
    pieces = within_limit(_PIECE.finditer(text))
    said = [piece[0].rstrip(".!?") for piece in pieces]
    for at, piece in enumerate(pieces):
        if piece[0] == "#" or phrases.at_start("remark after names", said[at:]):
            return text[: piece.start()], text[piece.start() :].lstrip("# ")
    return text, ""


def _parted(pieces: Sequence[_Piece], parting: str | None, phrases: Phrases) -> list[_Name]:
    names: list[_Name] = [[]]
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        name = names[-1]
        if piece.lastgroup == parting or phrases.meaning("names", piece[0]) in ("link", "courtesy"):
            names.append([])
        elif name and _continues(name, piece, following, phrases, by_spaces=not parting):
            name.append(piece)
        elif not piece["dash"]:  # a dash before a name is only a list's bullet
            names.append([piece])
    return [name for name in names if name]


def _continues(
    name: _Name, piece: _Piece, following: _Piece | None, phrases: Phrases, *, by_spaces: bool
) -> bool:
    """Return whether `piece` is more of `name`, rather than the start of the next."""
    last, before_a_word = name[-1], bool(following and following["word"])
    if piece["user"] or piece["smiley"] or (piece["quoted"] and last["quoted"]):
        return False
    if piece["bracket"] or piece[0].lower() in _POSSESSIVE or last[0].lower().endswith(_POSSESSIVE):
        return True
    if _copies([*name, piece]) and len(name) == 1:
        return True
    if piece["number"] and not last["number"]:
        return not (before_a_word and (last["user"] or _copies(name)))  # `@friend 3 goblins`
    if not by_spaces:
        return not last["user"]
    # `Orc "Big Bad" Goblin` is three, so only its `The` tells a nickname from another name.
    if last["quoted"]:
        return bool(piece["word"]) and len(name) > 1 and _is_nickname(last, phrases)
    return bool(last["word"]) and before_a_word and _is_nickname(piece, phrases)


def _is_nickname(piece: _Piece, phrases: Phrases) -> bool:
    first_word = piece[0][1:].partition(" ")[0]
    return bool(piece["quoted"]) and phrases.meaning("names", first_word) == "nickname"


def _is_only_signs(name: _Name) -> bool:
    return all(piece["smiley"] or _SIGNS.fullmatch(piece["word"] or "") for piece in name)


def _is_next_to(one: _Piece, other: _Piece) -> bool:
    return not one.string[one.end() : other.start()].strip(" ")


def _copies(name: _Name) -> int | None:
    """Return the 3 of `3 goblins`."""
    count = _COPIES.fullmatch(name[0][0])
    return int(count[1]) if count and name[1:] and (name[1]["word"] or name[1]["quoted"]) else None


def _written(name: _Name) -> str:
    return name[0].string[name[0].start() : name[-1].end()]


def _entrants(name: _Name) -> list[Entrant]:
    if copies := _copies(name):
        return _entrants(name[1:]) * copies
    first = name[0]
    rest = _written(name)[len(first[0]) :]
    if first["user"]:
        return [Entrant(int(first[0].strip("<@!>")), rest)]
    if first["quoted"] and all(piece["number"] or piece["bracket"] for piece in name[1:]):
        return [Entrant(None, first[0][1:-1] + rest)]
    return [Entrant(None, _written(name))]
