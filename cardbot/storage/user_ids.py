"""Finding a user's ID in text that players wrote, as a mention or as a bare number."""

import re
from typing import Any

from sqlalchemy import ColumnElement, Text, cast

# A name that was clipped for showing can end in part of an ID. Fewer digits identify nobody.
_TELLING_DIGITS = 8
_CLIPPED = re.compile(rf"(\d{{{_TELLING_DIGITS},}})…")


def holds_id(text: str, user_id: int) -> bool:
    digits = str(user_id)
    return digits in text or any(map(digits.startswith, _CLIPPED.findall(text)))


def column_holds_id(column: ColumnElement[Any], user_id: int) -> ColumnElement[bool]:
    return cast(column, Text).contains(str(user_id))


def column_may_hold_clipped_id(column: ColumnElement[Any], user_id: int) -> ColumnElement[bool]:
    return cast(column, Text).contains(str(user_id)[:_TELLING_DIGITS])


def without_id(text: str, user_id: int, stand_in: str = "unknown") -> str:
    return re.sub(rf"<@!?{user_id}>", f"@{stand_in}", text).replace(str(user_id), stand_in)
