"""Reading a list of somebody's own cards, as people type and paste it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from cardcore.checks import check_type
from cardcore.errors import ListError
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases
from cardcore.parsing.sheets import Row, read_json, read_sheet
from cardcore.parsing.text import plain_text

MAX_LIST = 500
"""The most cards in a list."""
MAX_CARD_TEXT = 100
"""The most characters on one of them."""

# Discord would take any first word for a language, but `Sword` is more likely a card.
_FENCE = re.compile(
    r"```(?:(?:te?xt|plain(?:text)?|md|markdown|ansi|csv|tsv|json|ya?ml)(?= ?[\r\n]))?"
)
# Colour codes, control characters, and invisible ones that join nothing.
_NOT_TEXT = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1b\x7f\u200b\ufeff\ud800-\udfff]")
_COMMAS = ",，、،"
_QUOTED = r'"[^"]{1,200}"|[“„][^“”]{1,200}[“”]|`[^`]{1,200}`'
_BRACKETED = r"\([^()]{1,200}\)|\[[^\[\]]{1,200}\]"
_ONE_CARD = rf"(?:(?<!\w)(?:{_QUOTED})|{_BRACKETED}|(?<=\d),(?=%s)|[^{_COMMAS}])+"
# Where commas are followed by spaces, one between digits is part of a number.
_SPACED_CARD, _TIGHT_CARD = re.compile(_ONE_CARD % r"\d"), re.compile(_ONE_CARD % "000")
_OTHER_SEPARATOR = r"[;；\t]|(?<!\|)\|(?!\|)"
_SEPARATED_CARD = re.compile(rf"(?:(?<!\w)(?:{_QUOTED})|{_BRACKETED}|(?!{_OTHER_SEPARATOR}).)+")
_NUMBER = re.compile(r"(?:^|[,;]? )(\d{1,3})[.)] ")
_NEEDS_QUOTES = re.compile(rf"[{_COMMAS}]|{_OTHER_SEPARATOR}|^[\[{{]|^1[.)] ")
# A word processor puts a tab after a bullet, and that makes no column.
_TABBED_MARKER = re.compile(r"^ *([-*•◦▪‣●·]|\d{1,3}[.)])\t", re.MULTILINE)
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


def parse_list(text: str, *, is_csv: bool = False, phrases: Phrases = ENGLISH_PHRASES) -> list[str]:
    """Return each card's text, as often as it is wanted. Raises `ListError`.

    It reads JSON, a spreadsheet's columns, or a card to a line. If there is one line, commas or
    the like part the cards. Quotes keep a card just as it is.
    """
    check_type("text", text, str)
    text = _TABBED_MARKER.sub(r"\1 ", _FENCE.sub("\n", _NOT_TEXT.sub("", text)))
    rows = read_json(text.strip(), phrases)
    if rows is None:
        rows = read_sheet(text, phrases, is_csv=is_csv)
    return _cards(_written(_entries(text)) if rows is None else map(_from_row, rows))


def split_at_commas(cards: list[str]) -> list[str] | None:
    """Return the list as it would be if commas parted cards too, or `None` if that is no use."""
    split: list[str] = []
    for card, count in Counter(cards).items():
        parts = _between_commas(card)
        if len(parts) > 1 and count > 1:
            return None  # the line's count may have been meant for just one of its parts
        try:
            split += _cards(_written(parts)) if len(parts) > 1 else [card] * count
        except ListError:
            return None
    return split if set(split) != set(cards) and len(split) <= MAX_LIST else None


def _written(entries: Iterable[str]) -> Iterator[tuple[int, str, str]]:
    for entry in entries:
        count, card = _counted(entry[_marker_length(entry) :])
        yield count, card[1:-1].strip() if re.fullmatch(_QUOTED, card) else card, entry


def _from_row(row: Row) -> tuple[int, str, str]:
    card, count = (" ".join(_NOT_TEXT.sub("", cell).split()) for cell in row)
    if not (digits := re.fullmatch(r"[x×]?(\d{1,9})(?:[.,]00?)?[x×]?", count or "1")):
        raise ListError("bad count", f"{card} {count}")
    return int(digits[1]), card, card


def _cards(entries: Iterable[tuple[int, str, str]]) -> list[str]:
    """Each entry is a count, a card, and the text to quote if it is at fault."""
    cards: list[str] = []
    for count, card, entry in entries:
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
        if re.fullmatch(_QUOTED, card) or _NEEDS_QUOTES.search(card):
            card, is_plain = f"“{card}”" if '"' in card else f'"{card}"', True
        lines.append(card if is_plain and count == 1 else f"{count}x {card}")
    return "\n".join(lines)


def _entries(text: str) -> list[str]:
    lines = [" ".join(words) for line in text.splitlines() if (words := line.split())]
    if len(lines) == 1:
        return [" ".join(entry.split()) for entry in _along_a_line(text.strip())]
    if all(line[-1] in _COMMAS for line in lines[:-1]):
        lines = [line.rstrip(_COMMAS + " ") for line in lines]
    if all(map(_TIGHT_BULLET.match, lines)):
        lines = [line[1:] for line in lines]
    return lines


def _along_a_line(line: str) -> list[str]:
    """Part it at its numbers, or else at whichever kind of separator it has more of."""
    _, *numbered = _NUMBER.split(line)
    numbers = [int(number) for number in numbered[::2]]
    if _NUMBER.match(line) and len(numbers) > 1 and numbers == [*range(1, len(numbers) + 1)]:
        return numbered[1::2]
    by_commas, by_others = _between_commas(" ".join(line.split())), _SEPARATED_CARD.findall(line)
    return by_others if len(by_others) > max(1, len(by_commas)) else by_commas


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
