"""A receipt's JSON form. Whether its match is legal is for `verify` to say."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from cardcore.errors import ReceiptError
from cardcore.options import Options
from cardcore.shuffling import SEED_BYTES

MAX_RECEIPT = 1_000_000
"""The most characters in a receipt."""


class Receipt(NamedTuple):
    """All that it takes to replay a match."""

    game: str
    version: int
    seats: int
    seed: bytes
    cuts: tuple[str, ...]
    moves: tuple[str, ...]
    stopped: bool = False
    options: Mapping[str, int] = Options({})
    """Only those that differ from their defaults."""

    @staticmethod
    def from_json(text: str) -> "Receipt":
        """Raises `ReceiptError`, which repeats nothing from `text`, because anyone may write it."""
        fields = _read_object(text)
        for name in Receipt._fields:
            if name not in fields and name not in Receipt._field_defaults:
                raise ReceiptError(f'The receipt has no "{name}".')
        # A reader would take an extra field, such as "scores", to have been verified.
        if fields.keys() - Receipt._fields:
            raise ReceiptError(f"A receipt has only these fields: {', '.join(Receipt._fields)}.")
        if not isinstance(fields["game"], str):
            raise _must_be("game", "text")
        for name in ("version", "seats"):
            if type(fields[name]) is not int:
                raise _must_be(name, "a whole number")
        if type(fields.setdefault("stopped", False)) is not bool:
            raise _must_be("stopped", "true or false")
        if "options" in fields and not (isinstance(fields["options"], dict) and fields["options"]):
            raise _must_be("options", "an object that names at least one option")
        seed, digits = fields["seed"], 2 * SEED_BYTES
        if not isinstance(seed, str) or not re.fullmatch(f"[0-9a-fA-F]{{{digits}}}", seed):
            raise _must_be("seed", f"{digits} hex digits")
        return Receipt(
            fields["game"],
            fields["version"],
            fields["seats"],
            bytes.fromhex(seed),
            _texts("cuts", fields["cuts"]),
            _texts("moves", fields["moves"]),
            fields["stopped"],
            Options(fields.get("options", {})),
        )

    def to_json(self) -> str:
        """In ASCII, so that no editor or encoding can alter a cut. Defaults are left out."""
        fields = self._asdict() | {"seed": self.seed.hex(), "options": dict(self.options)}
        for name in self._field_defaults:
            if not fields[name]:
                del fields[name]
        return json.dumps(fields, indent=2) + "\n"


def _read_object(text: str) -> dict[str, Any]:
    if len(text) > MAX_RECEIPT:
        raise ReceiptError(f"A receipt has at most {MAX_RECEIPT:,} characters.")
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats)
    except ReceiptError:
        raise
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise ReceiptError(f"The receipt is not valid JSON at {place}.") from None
    except (RecursionError, ValueError):
        raise ReceiptError("The receipt is nested too deeply, or has a huge number.") from None
    if not isinstance(value, dict):
        raise ReceiptError("A receipt must be a JSON object.")
    return cast("dict[str, Any]", value)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # JSON readers disagree on which of the two counts, so verifiers would too.
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ReceiptError("The receipt has the same field twice.")
    return fields


def _texts(name: str, value: object) -> tuple[str, ...]:
    if isinstance(value, list):
        items = cast("list[Any]", value)
        if all(isinstance(item, str) for item in items):
            return tuple(items)
    raise _must_be(name, "a list of texts")


def _must_be(name: str, wanted: str) -> ReceiptError:
    return ReceiptError(f'The receipt\'s "{name}" must be {wanted}.')
