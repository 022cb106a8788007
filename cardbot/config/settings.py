"""The host's settings: from the environment, then from `.env`. `.env.example` explains each."""

import difflib
import ipaddress
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardbot.config.database_urls import DEFAULT_URL, check_url, names_existing_file
from cardbot.config.envfile import expand, lacks_variable, read_entries, without_comment
from cardbot.config.prefixes import check_prefix
from cardbot.config.sharding import MAX_SHARDS, Shards, read_shard_ids
from cardbot.errors import SetupError
from cardcore import plain_text

_PLACEHOLDER = "paste-your-token-here"
_QUOTES = "\"'`“”„‘’‚«»‹›"
_WRAPPING = " \t\r\n" + _QUOTES
_EMPTY_QUOTES = ('""', "''", "“”", "‘’")
_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
# The rest of a link's 512 characters are for the match.
_LONGEST_ADDRESS = 200
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


@dataclass(frozen=True)
class Settings:
    discord_token: str | None = field(default=None, repr=False)
    command_prefix: str = "!"
    database_url: str = field(default=DEFAULT_URL, repr=False)
    prompt_seconds: int = 600
    card_pictures: bool = True
    actions_per_minute: int = 60
    health_port: int | None = None
    health_host: str = "127.0.0.1"
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    verify_url: str | None = None
    log_level: str = "INFO"
    notes: tuple[str, ...] = ()
    """Things the host may not expect, such as a line of `.env` that had no effect."""

    def __post_init__(self) -> None:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise SetupError("SHARD_IDS needs a SHARD_COUNT above every ID in it. IDs start at 0.")

    @property
    def shards(self) -> Shards:
        count = self.shard_count or 1
        return Shards(count, self.shard_ids or tuple(range(count)))


def no_token(directory: Path) -> str:
    return (
        f"No DISCORD_TOKEN is set, in the environment or in a .env file in {directory}. Copy your "
        "bot's token from the Bot page at https://discord.com/developers/applications, and save "
        "it in that file as DISCORD_TOKEN=<the token>."
    )


def load_settings(environment: Mapping[str, str], directory: Path) -> Settings:
    """Read the settings, or raise `SetupError`. No message repeats a value: it may be a secret."""
    given, notes = _read_file(directory / ".env", environment)
    for name in _READERS:
        text = environment.get(name, "")
        if value := _value(name, text, without_comment(text), notes):
            if given.get(name, value) != value:
                notes.append(
                    f"{name} differs between the environment and .env; the environment wins."
                )
            given[name] = value
    if "DISCORD_TOKEN" not in given or not (directory / ".env").exists():
        _refuse_misnamed_file(directory)

    values: dict[str, Any] = {}
    for name, text in given.items():
        try:
            values[name.lower()] = _READERS[name](text)
        except ValueError as wanted:
            raise SetupError(f"{name} takes {wanted}. Change it and start again.") from None
    return Settings(**values, notes=tuple(notes))


def _read_file(path: Path, environment: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    given: dict[str, str] = {}
    notes: list[str] = []
    variables = dict(environment)
    for line, name, text in read_entries(path) if path.is_file() else ():
        if name in _READERS and lacks_variable(text, variables):
            notes.append(f"Line {line} of .env uses a variable that is not set, and so is blank.")
        expanded = expand(text, variables)
        variables[name] = environment.get(name, expanded)
        if name not in _READERS:
            for meant in difflib.get_close_matches(name, _READERS, n=1, cutoff=0.55):
                notes.append(f"Line {line} of .env is not a setting. Did you mean {meant}?")
        elif value := _value(name, text, expanded, notes):
            if given.get(name, value) != value:
                notes.append(f"{name} is set more than once in .env; line {line} wins.")
            given[name] = value
    return given, notes


def _refuse_misnamed_file(directory: Path) -> None:
    for name in (".env.txt", "env.txt"):
        if (directory / name).is_file():
            raise SetupError(f"Found {name}, but settings are read from .env. Rename it to .env.")


def _value(name: str, written: str, meant: str, notes: list[str]) -> str:
    """Choose between a value as it is written, and with its comment and variables worked out."""
    written, meant = _tidy(name, written), _tidy(name, meant)
    # Earlier releases took it as written, so that is where a host's data may be.
    if name == "DATABASE_URL" and written != meant and names_existing_file(written):
        notes.append(
            "DATABASE_URL holds a comment or a variable, but a database exists under that very "
            "name, so it is the one in use. To change that, stop the bot and rename it."
        )
        return written
    return meant


def _tidy(name: str, text: str) -> str:
    """Strip what gets pasted round a value. The example file's placeholder counts as blank."""
    if name == "COMMAND_PREFIX":
        return _unquoted_prefix(text.strip())
    value = text.strip(_WRAPPING)
    return "" if value == _PLACEHOLDER else value


def _unquoted_prefix(text: str) -> str:
    """A quote mark can be a prefix, so only a pair round something else is wrapping."""
    if len(text) > 2 and len(set(text)) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        return text[1:-1].strip()
    return "" if text in _EMPTY_QUOTES else text


def _token(text: str) -> str:
    pasted = plain_text(text).strip(_WRAPPING + "<>")
    token = re.sub(r"(?i)^bot\s+", "", pasted).strip(_WRAPPING)
    if not re.fullmatch(r"[A-Za-z0-9._-]+", token):
        raise ValueError("a bot token, which has only letters, digits, dots, - and _")
    return token


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch(r"\d{1,9}", text) and low <= int(text) <= high):
            raise ValueError(f"a whole number from {low} to {high}")
        return int(text)

    return read


def _port(text: str) -> int | None:
    return None if text.lower() in _OFF else _whole_number(1, 65_535)(text)


def _host(text: str) -> str:
    try:
        return "127.0.0.1" if text == "localhost" else str(ipaddress.ip_address(text))
    except ValueError:
        raise ValueError("an IP address of this machine, like 127.0.0.1") from None


def _page_address(text: str) -> str:
    """Browsers offer their crypto only over HTTPS, or from the reader's own machine."""
    address = plain_text(text).strip("<>").partition("#")[0]
    form = r"(?i:https://[a-z0-9-]+(?:\.[a-z0-9-]+)+|http://127\.0\.0\.1)(?::\d+)?(?:[/?][!-~]*)?"
    if not re.fullmatch(form, address) or len(address) > _LONGEST_ADDRESS:
        raise ValueError(f"an https:// address of up to {_LONGEST_ADDRESS} characters")
    return address


def _switch(text: str) -> bool:
    word = plain_text(text).lower()
    if word not in (*_ON, *_OFF):
        raise ValueError("on or off")
    return word in _ON


def _log_level(text: str) -> str:
    typed = plain_text(text).upper()
    level = "WARNING" if typed == "WARN" else typed
    if level not in _LOG_LEVELS:
        raise ValueError("one of " + ", ".join(_LOG_LEVELS))
    return level


# Each reader returns the setting's value, or raises a ValueError that says what it takes.
_READERS: dict[str, Callable[[str], object]] = {
    "DISCORD_TOKEN": _token,
    "COMMAND_PREFIX": check_prefix,
    "DATABASE_URL": check_url,
    "PROMPT_SECONDS": _whole_number(1, 604_800),
    "CARD_PICTURES": _switch,
    "ACTIONS_PER_MINUTE": _whole_number(0, 1_000_000),
    "HEALTH_PORT": _port,
    "HEALTH_HOST": _host,
    "SHARD_COUNT": _whole_number(1, MAX_SHARDS),
    "SHARD_IDS": read_shard_ids,
    "VERIFY_URL": _page_address,
    "LOG_LEVEL": _log_level,
}
