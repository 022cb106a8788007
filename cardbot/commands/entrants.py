"""A list of people and names, as in `@friend Orc "Big Bad"`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardbot.commands.options import CommandOption, Field
from cardbot.commands.words import Words
from cardcore import plain_text


class Entrant(NamedTuple):
    user_id: int | None
    text: str
    """A name as it was typed, or what follows a mention, as in `@friend's wolf`."""


class Lineup(NamedTuple):
    entrants: Sequence[Entrant] = ()
    left_out: str = ""
    """The remark that followed the names."""


_PIECE = re.compile(
    r"""
    (?P<user><@!?\d{1,20}>)
    | (?P<quoted>["“”„«][^"“”„«»\n]{1,200}["“”»] | (?<!\w)['‘][^'‘’\n]{1,200}['’](?!\w))
    | (?P<smiley>(?<!\S)(?:[:;=][-']?[()3DPO/|]+|<3)(?![^\s,;]))
    | (?P<bracket>\([^()<\n]{1,200}\) | \[[^][<\n]{1,200}\])
    | (?P<comma>[,;\n])
    | (?P<dash>(?<!\S)[-–—/|•]+(?!\S))
    | (?P<link>(?<!\S)(?:and|or|vs\.?|versus|[&+])(?!\S))
    | (?P<number>\#?\d+(?![^\s,;]))
    | (?P<word>(?:(?!<@)[^\s,;"“”„«»])+)
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Where a remark begins. It must not match inside a name such as `Goblin #2` or `Doctor Who`.
_REMARK = re.compile(
    r"#(?!\S)|(?:(?:to|let['’]?s) )?(?:see|decide|find out) who|to (?:see|decide|determine|pick) "
    r"|who(?:['’]s| (?:goes|starts|deals|wins|is|gets|plays|will))\b"
    r"|for (?:the )?(?:first|initiative|deal|dealer|turn order)\b",
    re.IGNORECASE,
)
# A polite last word. `ty` is left out, because it is also a name.
_COURTESY = re.compile(r"(?<!\S)(?:please|pls|plz|thanks)\W{0,3}$", re.IGNORECASE)
_BEFORE = re.compile(r"^(?:for|between|among) |^names:", re.IGNORECASE)
_OTHER_MENTION = re.compile(r"<(?:@&|#)\d{1,20}>|<a?(:\w{1,32}:)\d{1,20}>")
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~–—•]+")
_POSSESSIVE = ("'s", "’s")

_Piece = re.Match[str]


@dataclass(frozen=True)
class Entrants(CommandOption[Lineup]):
    """Commas or lines part the names, or else dashes. With neither, spaces do."""

    takes_all = True

    def fields(self, name: str) -> list[Field]:
        return [Field(name, str, self.description, required=True)]

    def take(self, words: Words, so_far: Lineup | None) -> Lineup:
        words.left.clear()
        return read_lineup(words.with_people)

    def from_slash(self, given: list[Any]) -> Lineup:
        return read_lineup(plain_text(given[0][:2000]))

    def to_slash(self, value: Lineup) -> list[object]:
        shown = (
            f"@friend{text}" if user_id else f'"{text}"' if " " in text else text
            for user_id, text in value.entrants
        )
        return [" ".join(shown)]


def read_lineup(text: str) -> Lineup:
    text = _OTHER_MENTION.sub(lambda mention: mention[1] or "@unknown", text).strip()
    text, remark = _without_remark(_BEFORE.sub("", text))
    text = _COURTESY.sub("", text.rstrip()).lstrip(" ,;\n").rstrip(" ,;\n.!?-–—")
    pieces = [piece for piece in _PIECE.finditer(text) if _counts(piece)]
    kinds = {piece.lastgroup for piece in pieces}
    parting = "comma" if "comma" in kinds else "dash"
    names: list[list[_Piece]] = [[]]
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        if piece.lastgroup in (parting, "link"):
            names.append([])
        elif names[-1] and _continues(names[-1], piece, following, by_spaces=parting not in kinds):
            names[-1].append(piece)
        elif piece.lastgroup != "dash":  # a dash before a name is only a list's bullet
            names.append([piece])
    return Lineup([_entrant(name) for name in names if name], remark)


def _without_remark(text: str) -> tuple[str, str]:
    for piece in _PIECE.finditer(text):
        if _REMARK.match(text, piece.start()):
            return text[: piece.start()], text[piece.start() :].lstrip("# ")
    return text, ""


def _counts(piece: _Piece) -> bool:
    return not (piece["smiley"] or _PUNCTUATION.fullmatch(piece["word"] or ""))


def _continues(
    name: Sequence[_Piece], piece: _Piece, following: _Piece | None, *, by_spaces: bool
) -> bool:
    """Return whether `piece` is more of `name`, rather than the start of the next."""
    last = name[-1]
    if piece["user"] or (piece["quoted"] and last["quoted"]):
        return False
    if piece["bracket"] or piece[0].lower() in _POSSESSIVE or last[0].lower().endswith(_POSSESSIVE):
        return True
    if piece["number"] and not last["number"]:
        return True
    if not by_spaces:
        return not last["user"]
    # `Orc "Big Bad" Goblin` is three, so only its `The` tells a nickname from another name.
    if last["quoted"]:
        return bool(piece["word"]) and len(name) > 1 and _is_nickname(last)
    return bool(last["word"] and following and following["word"]) and _is_nickname(piece)


def _is_nickname(piece: _Piece) -> bool:
    return bool(piece["quoted"]) and piece[0][1:].lower().startswith("the ")


def _entrant(name: Sequence[_Piece]) -> Entrant:
    first, text, end = name[0], name[0].string, name[-1].end()
    if first["user"]:
        return Entrant(int(first[0].strip("<@!>")), text[first.end() : end])
    if first["quoted"] and all(piece["number"] or piece["bracket"] for piece in name[1:]):
        return Entrant(None, first[0][1:-1] + text[first.end() : end])
    return Entrant(None, text[first.start() : end])
