"""Reading a `.env` file, however the host's editor saved it."""

import codecs
import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream
from dotenv.variables import Variable, parse_variables

from cardbot.errors import SetupError
from cardcore import plain_text

_DOUBLE_QUOTED = re.compile(r'=\s*"((?:\\.|[^"\\])*)"')
# A lone # after a space is left alone, because it can be a prefix.
_COMMENTED = re.compile(r"""\s*("[^"]*"|'[^']*'|(?!"[^"]*"|'[^']*')\S.*?)\s+#.*|\s+#\s*\w.*""")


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
        yield Entry(line, name, _with_backslashes(binding.value, source))


def expand(value: str, variables: Mapping[str, str]) -> str:
    """Fill in `${NAME}` and `${NAME:-default}`. One that is not set is blank."""
    return "".join(part.resolve(variables) for part in parse_variables(value))


def lacks_variable(value: str, variables: Mapping[str, str]) -> bool:
    return any(
        isinstance(part, Variable) and part.default is None and part.name not in variables
        for part in parse_variables(value)
    )


def without_comment(value: str) -> str:
    """Drop the comment that `docker --env-file` and systemd leave on a value."""
    commented = _COMMENTED.fullmatch(value)
    return (commented[1] or "") if commented else value


def _with_backslashes(value: str, source: str) -> str:
    """No setting holds a control character, so one that an escape made is from a Windows path."""
    quoted = _DOUBLE_QUOTED.search(source)
    if quoted and re.search(r"[\a\b\f\n\r\t\v]", value.strip()):
        return quoted[1].replace("\\\\", "\\")
    return value


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # PowerShell's >> appends UTF-16 with no mark, which reads as ASCII once the zeros are gone.
    data = data.replace(b"\0", b"")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
