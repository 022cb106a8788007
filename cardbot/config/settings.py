"""The host's settings: from the environment, then from `.env`. `.env.example` explains each."""

import difflib
import ipaddress
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardbot.config.database_urls import DEFAULT_URL, check_url, describe, existing_file, parse_url
from cardbot.config.envfile import VARIABLE, expand, read_env_file, without_comment
from cardbot.config.prefixes import check_prefix
from cardbot.config.sharding import MAX_SHARDS, Shards, read_shard_ids
from cardbot.errors import SetupError
from cardbot.wording.languages import Languages
from cardcore import plain_text

_PLACEHOLDER = "paste-your-token-here"
_QUOTES = "\"'`“”„‘’‚«»‹›"
_WRAPPING = " \t\r\n" + _QUOTES
_EMPTY_QUOTES = ('""', "''", "“”", "‘’")
# An unfinished `${`, or a folder called `$HOME` or `%APPDATA%`.
_OTHER_VARIABLE = re.compile(r"\$\{|^sqlite:.*[/\\](?:\$[A-Z_]+|%[A-Z_]{3,}%)(?:[/\\]|$)")
_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
# The rest of a link's 512 characters are for the match.
_LONGEST_ADDRESS = 200
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


@dataclass(frozen=True)
class Settings:
    discord_token: str | None = field(default=None, repr=False)
    command_prefix: str = "!"
    bot_language: str = "en"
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


class _Value(NamedTuple):
    written: str
    meant: str
    """Without its comment, and with its variables filled in as far as they can be."""


def no_token(directory: Path) -> str:
    return (
        f"No DISCORD_TOKEN is set, in the environment or in a .env file in {directory}. Copy your "
        "bot's token from the Bot page at https://discord.com/developers/applications, and save "
        "it in that file as DISCORD_TOKEN=<the token>."
    )


def load_settings(environment: Mapping[str, str], directory: Path) -> Settings:
    """Read the settings, or raise `SetupError`. No message repeats what may be a secret."""
    given, notes = _read_file(directory / ".env", environment)
    for name in _READERS:
        text = environment.get(name, "")
        if (value := _Value(_tidy(name, text), _tidy(name, without_comment(text)))).meant:
            if given.get(name, value).meant != value.meant:
                notes.append(
                    f"{name} differs between the environment and .env; the environment wins."
                )
            given[name] = value
    if "DISCORD_TOKEN" not in given or not (directory / ".env").exists():
        _refuse_misnamed_file(directory)

    values: dict[str, Any] = {}
    for name, value in given.items():
        try:
            if name == "DATABASE_URL":
                _refuse_literal_database(value)
            _refuse_variable(name, value.meant)
            values[name.lower()] = _READERS[name](value.meant)
        except ValueError as wanted:
            raise SetupError(f"{name} takes {wanted}. Change it and start again.") from None
    return Settings(**values, notes=tuple(notes))


def _read_file(path: Path, environment: Mapping[str, str]) -> tuple[dict[str, _Value], list[str]]:
    given: dict[str, _Value] = {}
    notes: list[str] = []
    variables = dict(environment)
    for name, text in read_env_file(path).items():
        expanded = expand(text, variables)
        variables[name] = environment.get(name) or expanded
        if name not in _READERS:
            for meant in difflib.get_close_matches(name, _READERS, n=1, cutoff=0.55):
                notes.append(f"{name} in .env is not a setting. Did you mean {meant}?")
        elif value := _tidy(name, expanded):
            given[name] = _Value(_tidy(name, text), value)
    return given, notes


def _refuse_misnamed_file(directory: Path) -> None:
    for name in (".env.txt", "env.txt"):
        if (directory / name).is_file():
            raise SetupError(f"Found {name}, but settings are read from .env. Rename it to .env.")


def _refuse_variable(name: str, value: str) -> None:
    if variable := VARIABLE.search(value):
        raise SetupError(
            f"{name} holds ${{{variable['name']}}}, which is not set or was not filled in. Set "
            "that variable, or write the value out in full. Variables work only in a .env file "
            "that the bot reads itself, and not under docker --env-file."
        )
    if name == "DATABASE_URL" and _OTHER_VARIABLE.search(value):
        raise SetupError(
            "DATABASE_URL holds a variable that cannot be filled in. Write the value out in "
            "full, or in .env write the variable like ${HOME}."
        )


def _refuse_literal_database(url: _Value) -> None:
    """Earlier releases took a comment or a variable for part of the name, and put data there."""
    unfilled = _OTHER_VARIABLE.search(url.meant)
    if (unfilled or url.written != url.meant) and (file := existing_file(url.written)):
        place = describe(parse_url(DEFAULT_URL if unfilled else url.meant))
        raise SetupError(
            f"DATABASE_URL holds a comment or a variable, and a database exists under that very "
            f"name: {file}. Move it to {place}, with the files beside it whose names start the "
            "same" + (", and take DATABASE_URL out of the settings." if unfilled else ".")
        )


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


def _language(text: str) -> str:
    known = Languages()
    if (code := known.find(plain_text(text))) is None:
        raise ValueError("one of " + ", ".join(known.codes))
    return code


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
    "BOT_LANGUAGE": _language,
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
