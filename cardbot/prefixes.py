"""What a prefix may be, and how a message is found to start with one."""

import re
from collections.abc import Container
from typing import NamedTuple

import discord

from cardcore import plain_text

_MAX_LENGTH = 10
# Anything that could end a code span, mention somebody, make a link or open the slash menu.
_UNSAFE = re.compile(r"[\s`@\\]|<[#:]|://|^/")
MENTION = re.compile(r"<@[!&]?(\d{1,20})>")
# The name may run into what follows, as in `deal5` or `war!`, but not into a longer word.
_COMMAND = re.compile(r"\s*([a-z]+)(?![^\W\d]|['’-][^\W\d])[.,:!?]*(.*)", re.IGNORECASE | re.DOTALL)


class Reading(NamedTuple):
    text: str
    """The message in plain characters, without a leading mention of the bot."""
    command: str | None
    """If it is one: its name, a space and its arguments."""


def check_prefix(text: str) -> str:
    """Return `text` as a prefix, or raise a `ValueError` that says what a prefix takes."""
    prefix = plain_text(text)
    if not 0 < len(prefix) <= _MAX_LENGTH or _UNSAFE.search(prefix) or not prefix.isprintable():
        raise ValueError(
            f"1 to {_MAX_LENGTH} characters, with no space, backtick, backslash, "
            "mention, link or leading slash"
        )
    return prefix


def read(message: discord.Message, prefix: str, bot_id: int, names: Container[str]) -> Reading:
    """Look for one of the commands in `names`, after the prefix or a mention of the bot."""
    text = plain_text(message.content).lstrip()
    requests: list[str] = []
    mention = MENTION.match(text)
    if mention and is_bot(int(mention[1]), bot_id, message.guild):
        text = text[mention.end() :].lstrip(" ,:")
        requests.append(text or "help")
    if text[: len(prefix)].lower() == prefix.lower():  # phones capitalise the first letter
        requests.append(text[len(prefix) :])
    for request in requests:
        command = _COMMAND.match(request)
        if command and command[1] in names:
            return Reading(text, f"{command[1]} {command[2]}")
    return Reading(text, None)


def is_bot(mentioned_id: int, bot_id: int, guild: discord.Guild | None) -> bool:
    """Whether a mention means the bot. Discord's picker also offers its role of the same name."""
    role = guild.self_role if guild else None
    return mentioned_id == bot_id or (role is not None and mentioned_id == role.id)
