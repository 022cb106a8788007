"""Reading a `.env` file. No error quotes a line of it, which may be the token."""

import logging
import re
from collections.abc import Mapping
from pathlib import Path

from dotenv import dotenv_values

from cardbot.errors import SetupError
from cardcore import plain_text

VARIABLE = re.compile(r"\$\{(?P<name>[^}:]*)(?::-(?P<default>[^}]*))?\}")

# A lone # after a space is left alone, because it can be a prefix.
_COMMENTED = re.compile(r"""\s*("[^"]*"|'[^']*'|(?!"[^"]*"|'[^']*')\S.*?)\s+#.*|\s+#\s*\w.*""")
# No setting holds a control character, so one that an escape made is from a Windows path.
_BACKSLASHES = str.maketrans(
    {"\a": r"\a", "\b": r"\b", "\f": r"\f", "\n": r"\n", "\r": r"\r", "\t": r"\t", "\v": r"\v"}
)
_HOW_TO_WRITE = "Write it like DISCORD_TOKEN=abc123, or start it with # to skip it."
_HOW_TO_SAVE = "Open it in an editor, choose Save As, and pick the encoding UTF-8."


def read_env_file(path: Path) -> dict[str, str]:
    """Return the file's values by name, with their variables not yet filled in."""
    dotenv_log = logging.getLogger("dotenv.main")
    dotenv_log.addFilter(_refuse_skipped_line)
    try:
        values = dotenv_values(path, encoding="utf-8-sig", interpolate=False)
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}. Check its permissions.") from None
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8 text. {_HOW_TO_SAVE}") from None
    finally:
        dotenv_log.removeFilter(_refuse_skipped_line)

    entries: dict[str, str] = {}
    for key, value in values.items():
        name = plain_text(key).upper()
        if value is None or not name.isidentifier():
            where = f"A line after {list(entries)[-1]}" if entries else "The first setting"
            raise SetupError(
                f"{where} in .env is not NAME=value. {_HOW_TO_WRITE} Save the file as UTF-8."
            )
        entries[name] = value.strip().translate(_BACKSLASHES)
    return entries


def _refuse_skipped_line(record: logging.LogRecord) -> bool:
    """python-dotenv only logs a line that it cannot parse, and that may be the database's."""
    # It counts from the first of any blank lines above.
    line = re.sub(r"\D", "", record.getMessage())
    raise SetupError(
        f"Line {line} of .env, or the next that is not blank, is not NAME=value or has a stray "
        f"quote mark. {_HOW_TO_WRITE} Save the file as UTF-8."
    )


def expand(value: str, variables: Mapping[str, str]) -> str:
    """Fill in `${NAME}` and `${NAME:-default}`. One that is unset or blank stays as written."""

    def fill(variable: re.Match[str]) -> str:
        default = variable[0] if variable["default"] is None else variable["default"]
        return variables.get(variable["name"]) or default

    return VARIABLE.sub(fill, value)


def without_comment(value: str) -> str:
    """Drop the comment that `docker --env-file` and systemd leave on a value."""
    commented = _COMMENTED.fullmatch(value)
    return (commented[1] or "") if commented else value
