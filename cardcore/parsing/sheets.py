"""Reading cards that another program wrote: the rows of a spreadsheet, or JSON."""

import csv
import io
import json
import re
from collections.abc import Iterable
from typing import cast

from cardcore.errors import ListError
from cardcore.parsing.phrases import Phrases

Row = tuple[str, str]
"""A card and its count, as they were written. The count may be empty."""

_STARTS_AS_JSON = re.compile(r'\[\s*["“{\[]|\{\s*["“]')
_MOST_TITLE_ROWS = 5


def read_json(text: str, phrases: Phrases) -> list[Row] | None:
    """Return `None` if `text` is not meant as JSON. Raises `ListError`."""
    if not text.startswith(("[", "{")):
        return None
    try:
        value: object = json.loads(text, parse_int=str, parse_float=str)
    except RecursionError:
        raise ListError("no names") from None
    except json.JSONDecodeError as error:
        if _STARTS_AS_JSON.match(text):
            raise ListError("bad json", text[max(0, error.pos - 10) :]) from error
        return None
    if isinstance(value, dict):
        fields = cast("dict[str, object]", value)
        value = fields.get("cards", [fields])
    if not isinstance(value, list):
        raise ListError("no names")
    return [_json_row(item, phrases) for item in cast("list[object]", value)]


def _json_row(item: object, phrases: Phrases) -> Row:
    fields = cast("dict[str, object]", item) if isinstance(item, dict) else {"name": item}
    values, columns = list(fields.values()), _columns(fields, phrases)
    if "name" not in columns or not isinstance(name := values[columns["name"]], str):
        raise ListError("no names")
    count = values[columns["count"]] if "count" in columns else None
    return name, "" if count is None else str(count)


def read_sheet(text: str, phrases: Phrases, *, is_csv: bool) -> list[Row] | None:
    """Return `None` if `text` is not in columns. Raises `ListError`."""
    # Discord turns a pasted tab into four spaces.
    sheets = [(text, each) for each in "\t,;"] + [(text.replace("    ", "\t"), "\t")]
    unclear = ""
    for sheet, delimiter in sheets:
        rows = _rows(sheet, delimiter, strict=is_csv)
        if not (wide := [row for row in rows if len(row) > 1]):
            continue
        # People put a space after a comma, and programs do not.
        by_a_program = is_csv or f"{delimiter} " not in sheet
        found = _under_headings(rows, phrases, is_sheet=by_a_program)
        if found is None and by_a_program:
            found = _beside_counts(rows)
        if found is not None:
            return _without_total(found, phrases)
        if len(rows) > 1 and (is_csv or (delimiter == "\t" and delimiter in text)):
            unclear = unclear or " ".join(wide[0])
    if unclear:
        raise ListError("unclear columns", unclear)
    rows = _rows(text, ",", strict=True) if is_csv else []
    if len(rows) > 1 and phrases.meaning("column", rows[0][0]) == "name":
        return [(row[0], "") for row in rows[1:]]
    return None


def _rows(text: str, delimiter: str, *, strict: bool) -> list[list[str]]:
    """Empty rows and empty columns are left out."""
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        rows = [[cell.strip() for cell in row] for row in reader if "".join(row).strip()]
    except csv.Error as error:
        if strict:
            raise ListError("bad csv") from error
        return []
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    return [[row[at] for at in used if at < len(row)] for row in rows]


def _under_headings(rows: list[list[str]], phrases: Phrases, *, is_sheet: bool) -> list[Row] | None:
    for at, headings in enumerate(rows[:_MOST_TITLE_ROWS]):
        if sum(map(bool, headings)) < 2:
            continue  # a title
        columns = _columns(headings, phrases)
        if "name" not in columns or not ("count" in columns or (is_sheet and at == 0 and rows[1:])):
            return None
        cards: list[Row] = []
        for row in rows[at + 1 :]:
            cells = dict(enumerate(row))
            name, count = (cells.get(columns.get(each, -1), "") for each in ("name", "count"))
            if any(row[len(headings) :]) or not name:
                raise ListError("unclear columns", " ".join(row))
            cards.append((name, count))
        return cards
    return None


def _beside_counts(rows: list[list[str]]) -> list[Row] | None:
    """Read two columns with no headings, of which one is plainly the counts."""
    if len(rows) < 2 or any(len(row) != 2 for row in rows):  # `Sword,7` alone is two cards
        return None
    left, right = [row[0] for row in rows], [row[1] for row in rows]
    if all(map(str.isdecimal, left)):
        is_numbering = all(n == str(at) for at, n in enumerate(left, start=1))
        if is_numbering or any(re.match(r"\d", name) for name in right):  # as in 1,000 gold
            return None
        return list(zip(right, left, strict=True))
    are_counts = all(re.fullmatch(r"(?:[1-9]\d*)?", each) for each in right)
    return list(zip(left, right, strict=True)) if are_counts else None


def _without_total(rows: list[Row], phrases: Phrases) -> list[Row]:
    """A last row called Total is no card, if it is the sum of the others."""
    if not rows or phrases.meaning("column", rows[-1][0]) != "total":
        return rows
    total = sum(int(count) for _, count in rows[:-1] if re.fullmatch(r"\d{1,9}", count))
    return rows[:-1] if rows[-1][1] == str(total) else rows


def _columns(headings: Iterable[str], phrases: Phrases) -> dict[str, int]:
    """Return the place of the first heading of each meaning."""
    meanings = [phrases.meaning("column", heading.replace("_", " ")) for heading in headings]
    return {meaning: meanings.index(meaning) for meaning in meanings if meaning}
