"""What a prefix may be, and how a message is found to start with one."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

import discord

from cardcore import plain_text

if TYPE_CHECKING:
    from cardbot.client import Cardbot

_MAX_LENGTH = 10
# Anything that could end a code span, mention somebody, make a link or open the slash menu.
_UNSAFE = re.compile(r"[\s`@\\]|<[#:]|://|^/")
MENTION = re.compile(r"<@[!&]?(\d{1,20})>")
# The name may run into what follows, as in `deal5` or `war!`, but not into a longer word.
_NAME = re.compile(r"\s*([a-z]+)(?![^\W\d]|['’-][^\W\d])[.,:!?]*(.*)", re.IGNORECASE | re.DOTALL)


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


def read(bot: "Cardbot", content: str, server_id: int) -> Reading:
    """Look for a command after the prefix or a mention of the bot."""
    text, prefix = plain_text(content).lstrip(), bot.prefix_in(server_id)
    requests: list[str] = []
    mention = MENTION.match(text)
    if mention and is_bot(int(mention[1]), bot.me.id, bot.get_guild(server_id)):
        text = text[mention.end() :].lstrip(" ,:")
        requests.append(text or "help")
    if text[: len(prefix)].lower() == prefix.lower():  # phones capitalise the first letter
        requests.append(text[len(prefix) :])
    return Reading(text, next(filter(None, (_command(request, bot) for request in requests)), None))


def _command(request: str, bot: "Cardbot") -> str | None:
    names: list[str] = []
    known: Mapping[str, object] = bot.all_commands
    while (word := _NAME.match(request)) and word[1] in known:
        names.append(word[1])
        request = word[2]
        known = getattr(known[word[1]], "all_commands", {})  # a group's subcommands
    if not names:
        return None
    # Somebody asking how `!deck new` works must not get a new deck. `?` is a fine prefix, though.
    rest = request.strip().lower()
    if rest == "help" or (rest == "?" and len(names) > 1):
        return " ".join(["help", *names])
    return " ".join([*names, request])


def is_bot(mentioned_id: int, bot_id: int, guild: discord.Guild | None) -> bool:
    """Whether a mention means the bot. Discord's picker also offers its role of the same name."""
    role = guild.self_role if guild else None
    return mentioned_id == bot_id or (role is not None and mentioned_id == role.id)
