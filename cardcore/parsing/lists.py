"""Reading a list of somebody's own cards, as people type and paste it."""

import re
from collections import Counter
from collections.abc import Iterable

from cardcore.checks import check_type
from cardcore.errors import ListError
from cardcore.parsing.text import plain_text

MAX_LIST = 500
"""The most cards in a list."""
MAX_CARD_TEXT = 100
"""The most characters on one of them."""

# Discord would take any first word for a language, but `Sword` is more likely a card.
_FENCE = re.compile(r"```(?:(?:te?xt|plain(?:text)?|md|markdown|ansi|csv|ya?ml)(?= ?[\r\n]))?")
# Colour codes, control characters, and invisible ones that join nothing.
_NOT_TEXT = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1b\x7f\u200b\ufeff\ud800-\udfff]")
_COMMAS = ",，、،"
_QUOTED = r'"[^"]{1,200}"|[“„][^“”]{1,200}[“”]|`[^`]{1,200}`'
_BRACKETED = r"\([^()]{1,200}\)|\[[^\[\]]{1,200}\]"
_ONE_CARD = rf"(?:(?<!\w)(?:{_QUOTED})|{_BRACKETED}|(?<=\d),(?=%s)|[^{_COMMAS}])+"
# Where commas are followed by spaces, one between digits is part of a number.
_SPACED_CARD, _TIGHT_CARD = re.compile(_ONE_CARD % r"\d"), re.compile(_ONE_CARD % "000")
_MARKER = re.compile(
    r"(?:[-*–—>](?: |$)|\+ (?!\d)|[•◦▪‣●·・] ?)?(?:\[[ x]?\] )?"
    r"(?:\(?\d{1,3}[.)](?: |(?=[^\W\d_]{2})))?"
)
_TIGHT_BULLET = re.compile(r"-[^\W\d]")
# A figure on each side of a sign is a size, as in `2x4` and `2 x 4`.
_COUNT_FIRST = re.compile(
    r"(?:(\d+)[x×] |(\d+) [x×] (?!\d)|(\d+) ?×(?=[^\d ])|[x×](\d+) )(?P<card>.+)", re.IGNORECASE
)
_COUNT_LAST = re.compile(
    r"(?: [x×](\d+)|(?<!\d) [x×] (\d+)|(?<![\d ])× ?(\d+)| (\d+)[x×]"
    r"| ?\((?:[x×] ?(\d+)|(\d+) ?[x×])\))$",
    re.IGNORECASE,
)


def parse_list(text: str) -> list[str]:
    """Return each card's text, as often as it is wanted. Raises `ListError`.

    Lines part the cards, or commas if there is one line. Quotes keep a card just as it is.
    """
    check_type("text", text, str)
    cards: list[str] = []
    for entry in _entries(text):
        count, card = _counted(entry[_marker_length(entry) :])
        if re.fullmatch(_QUOTED, card):
            card = card[1:-1].strip()
        if not plain_text(card).strip():
            continue
        if len(card) > MAX_CARD_TEXT:
            raise ListError("too long", card)
        if count == 0:
            raise ListError("no copies", entry)
        if len(cards) + count > MAX_LIST:
            raise ListError("too many", entry)
        cards += [card] * count
    if not cards:
        raise ListError("empty")
    return cards


def write_list(cards: Iterable[str]) -> str:
    """Return a line for each different card, in a form that `parse_list` reads back."""
    lines: list[str] = []
    for card, count in Counter(cards).items():
        is_plain = (
            not (_marker_length(card) or _TIGHT_BULLET.match(card)) and _counted(card)[1] == card
        )
        if re.fullmatch(_QUOTED, card) or any(comma in card for comma in _COMMAS):
            card, is_plain = f"“{card}”" if '"' in card else f'"{card}"', True
        lines.append(card if is_plain and count == 1 else f"{count}x {card}")
    return "\n".join(lines)


def _entries(text: str) -> list[str]:
    text = _FENCE.sub("\n", _NOT_TEXT.sub("", text))
    lines = [" ".join(words) for line in text.splitlines() if (words := line.split())]
    if len(lines) == 1:
        return _between_commas(lines[0])
    if all(line[-1] in _COMMAS for line in lines[:-1]):
        lines = [line.rstrip(_COMMAS + " ") for line in lines]
    if all(map(_TIGHT_BULLET.match, lines)):
        lines = [line[1:] for line in lines]
    return lines


def _between_commas(line: str) -> list[str]:
    if line.count("`") == 2 and line[0] == line[-1] == "`":
        line = line[1:-1]
    entries = [
        each.strip() for each in (_SPACED_CARD if ", " in line else _TIGHT_CARD).findall(line)
    ]
    if len(entries) > 2:
        entries[-1] = entries[-1].removeprefix("and ")
    return entries


def _marker_length(entry: str) -> int:
    """Return how much of an entry is its bullet or its number."""
    marker = _MARKER.match(entry)
    return marker.end() if marker else 0


def _counted(entry: str) -> tuple[int, str]:
    if found := _COUNT_FIRST.fullmatch(entry):
        card = found["card"]
    elif (found := _COUNT_LAST.search(entry, max(0, len(entry) - 200))) and found.start():
        card = entry[: found.start()]
    else:
        return 1, entry
    digits = next(filter(None, found.groups()))
    return int(digits) if len(digits) < 10 else MAX_LIST + 1, card
