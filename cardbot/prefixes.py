"""What a prefix may be, and how a message is found to start with one."""

import re

import discord

from cardcore import plain_text

_MAX_LENGTH = 10
# Anything that could end a code span, mention somebody, make a link or open the slash menu.
_UNSAFE = re.compile(r"[\s`@\\]|<[#:]|://|^/")
MENTION = re.compile(r"<@[!&]?(\d{1,20})>")


def check_prefix(text: str) -> str:
    """Return `text` as a prefix, or raise a `ValueError` that says what a prefix takes."""
    prefix = plain_text(text)
    if not 0 < len(prefix) <= _MAX_LENGTH or _UNSAFE.search(prefix) or not prefix.isprintable():
        raise ValueError(
            f"1 to {_MAX_LENGTH} characters, with no space, backtick, backslash, "
            "mention, link or leading slash"
        )
    return prefix


def after_prefix(text: str, prefix: str) -> str | None:
    """Return what follows `prefix`, in any case because phones capitalise the first letter."""
    return text[len(prefix) :] if text[: len(prefix)].lower() == prefix.lower() else None


def after_mention(text: str, bot_id: int, guild: discord.Guild | None) -> str | None:
    """Return what follows a leading mention of the bot."""
    mention = MENTION.match(text)
    if mention and is_bot(int(mention[1]), bot_id, guild):
        return text[mention.end() :].lstrip(" ,:")
    return None


def is_bot(mentioned_id: int, bot_id: int, guild: discord.Guild | None) -> bool:
    """Whether a mention means the bot. Discord's picker also offers its role of the same name."""
    role = guild.self_role if guild else None
    return mentioned_id == bot_id or (role is not None and mentioned_id == role.id)
