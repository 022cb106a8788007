"""Reading who a player has named."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import discord

from cardbot import prefixes
from cardbot.turns import Turn
from cardcore import without_courtesies

User = discord.User | discord.Member


class Named(NamedTuple):
    people: list[User]
    """Each once, in the order written."""
    rest: str
    """The text without them, in lower case, and without glue such as "and"."""


_GLUE = re.compile(r"""\b(?:with|against|versus|vs|for|to|and)\b|[,!?&*_`"'“”‘’]|\.(?!\d)""")


def read_people(turn: Turn, text: str, known: Iterable[User]) -> Named:
    """Take the mentions out of `text`. `known` is the users that Discord sent along with it."""
    users = {user.id: user for user in known}
    guild = turn.bot.get_guild(turn.guild_id) if turn.guild_id else None
    people: dict[int, User] = {}

    def take(mention: re.Match[str]) -> str:
        number = int(mention[1])
        user = (
            guild.me
            if guild and prefixes.is_bot(number, turn.bot.me.id, guild)
            else users.get(number)
        )
        if user is None:
            return mention[0]
        people[user.id] = user
        return " "

    rest = _GLUE.sub(" ", without_courtesies(prefixes.MENTION.sub(take, text)).lower())
    return Named(list(people.values()), " ".join(rest.replace("myself", "me").split()))
