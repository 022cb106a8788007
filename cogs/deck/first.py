"""Who goes first: a card each, highest first. Names are never stored, only shown."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Annotated

from discord.ext import commands

import cardcore
from cardbot import pictures
from cardbot.chat.replies import Reply, echo, mention
from cardbot.chat.requests import Request
from cardbot.commands.declaring import command
from cardbot.commands.entrants import Entrant, Entrants, Lineup
from cardbot.errors import RefusalError
from cardbot.pictures import Group, Picture
from cardcore import Table, TableCard

Names = Annotated[Lineup, Entrants('People or names, like @friend Orc "Big Bad"')]
NOBODY = Lineup()

_MOST = 20
# Twenty rows, with names of these lengths, must fit in a message.
_NAME_LENGTH = 32
_LENGTH_AFTER_MENTION = 20
_ROW = re.compile(
    r"^(?:\*\*#\d+\*\*|-) (<@\d+>(?: ?`[^`]+`)?|`[^`]+`)(?:: ([\w ]*\w))?", re.MULTILINE
)


class HighCard(commands.Cog):
    def __init__(self, rng: Random | None) -> None:
        self.rng = rng

    @command("highcard", "who goes first", example='@friend Orc "Big Bad"')
    async def highcard(self, request: Request, names: Names = NOBODY) -> None:
        """Draws a card from a fresh deck for each of 2 to 20 people or names. One name alone plays against you.
        Aces are high, and ties go spades, hearts, diamonds, clubs.
        """  # noqa: E501 (a line here is a line in Discord)
        labels = labels_of(request, names, "highcard")
        lines, picture = ranked(labels, Table.new(rng=self.rng).stock[: len(labels)])
        await request.send(Reply("\n".join(["**High card**", *lines, *left_out(names)]), picture))


def labels_of(request: Request, names: Lineup, typed: str) -> list[str]:
    asker, labels = mention(request.user_id), list[str]()
    for entrant in names.entrants:
        label = asker if entrant.text.lower() == "me" else _label(entrant)
        if label.endswith("`") or label not in labels:  # a person is dealt in only once
            labels.append(label)
    if len(labels) == 1 and not labels[0].startswith(asker):
        labels.insert(0, asker)
    if not 2 <= len(labels) <= _MOST:
        example = request.example(f'{typed} @friend Orc "Big Bad"')
        raise RefusalError(f"Name 2 to {_MOST} people or characters, like {example}.")
    return _with_twins_numbered(labels)


def left_out(names: Lineup) -> list[str]:
    return [f"I didn't use {echo(names.left_out, _NAME_LENGTH)}."] if names.left_out else []


def ranked(labels: Sequence[str], cards: Sequence[TableCard]) -> tuple[list[str], Picture]:
    order = cardcore.highest_first(cards)
    lines = [f"**#{n}** {labels[each]}: {cards[each].name}" for n, each in enumerate(order, 1)]
    lines[0] += " 👑"
    groups = [
        Group(f"#{n}", [cards[each]], large=len(cards) <= 3, marked=n == 1)
        for n, each in enumerate(order, 1)
    ]
    return lines, pictures.groups([groups])


def unranked(labels: Sequence[str]) -> list[str]:
    return [f"- {label}" for label in labels]


def rows_in(text: str) -> list[tuple[str, str]]:
    """Read back each label, and the name of any card, that `ranked` or `unranked` wrote."""
    return _ROW.findall(text)


def _label(entrant: Entrant) -> str:
    user_id, text = entrant
    if user_id is None:
        return echo(text, _NAME_LENGTH)
    gap = " " if text.startswith(" ") else ""
    return mention(user_id) + (gap + echo(text, _LENGTH_AFTER_MENTION) if text else "")


def _with_twins_numbered(labels: Sequence[str]) -> list[str]:
    copies = Counter(label.casefold() for label in labels)
    taken, distinct = set(copies), list[str]()
    for label in labels:
        numbered = (f"{label.removesuffix('`')} {number}`" for number in count(1))
        free = (each for each in numbered if each.casefold() not in taken)
        distinct.append(next(free) if copies[label.casefold()] > 1 else label)
        taken.add(distinct[-1].casefold())
    return distinct
