"""Reading a `.env` file, however the host's editor saved it."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from cardbot.errors import SetupError
from cardcore import plain_text


class Entry(NamedTuple):
    line: int
    name: str
    value: str


def read_entries(path: Path) -> Iterator[Entry]:
    """Yield the file's settings. Errors give a line's number only: its text may be the token."""
    try:
        text = _decode(path.read_bytes())
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}. Check its permissions.") from None
    for binding in parse_stream(io.StringIO(text, newline=None)):
        source = binding.original.string
        blank_lines_before = source[: len(source) - len(source.lstrip())].count("\n")
        line = binding.original.line + blank_lines_before
        if binding.key is None and not binding.error:
            continue
        name = plain_text(binding.key or "").upper()
        if binding.value is None or not name.isidentifier():
            raise SetupError(
                f"Line {line} of {path.name} is not NAME=value. "
                "Write it like DISCORD_TOKEN=abc123, or start it with # to skip it."
            )
        yield Entry(line, name, binding.value)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # PowerShell's >> appends UTF-16 with no mark, which reads as ASCII once the zeros are gone.
    data = data.replace(b"\0", b"")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
