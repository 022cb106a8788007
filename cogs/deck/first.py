"""Who goes first: a card each, highest first."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Annotated

from discord.ext import commands

from cardbot import pictures
from cardbot.chat.replies import Reply, echo, mention
from cardbot.chat.requests import Request
from cardbot.commands.declaring import command
from cardbot.commands.entrants import Entrant, Entrants, Lineup
from cardbot.errors import RefusalError
from cardbot.pictures import Group, Picture
from cardbot.wording import Phrase, concat, lines, tr
from cardcore import STANDARD, Pack, Table, TableCard
from cogs.deck.naming import if_pictured, named

Names = Annotated[Lineup, Entrants(tr('People or names, like @friend Orc "Big Bad"'))]
NOBODY = Lineup()

_MOST = 20
# Twenty rows, with names of these lengths, must fit in a message.
_NAME_LENGTH = 32
_LENGTH_AFTER_MENTION = 20


class HighCard(commands.Cog):
    def __init__(self, rng: Random | None) -> None:
        self.rng = rng

    @command(
        "highcard",
        tr("who goes first"),
        help=tr(
            "Draws a card from a fresh deck for each of 2 to 20 people or names. One name alone "
            "plays against you.\n"
            "Aces are high, and ties go spades, hearts, diamonds, clubs."
        ),
        example='@friend Orc "Big Bad"',
    )
    async def highcard(self, request: Request, names: Names = NOBODY) -> None:
        labels = labels_of(request, names, "highcard")
        rows, picture = ranked(STANDARD, labels, Table.new(rng=self.rng).stock[: len(labels)])
        await request.send(Reply(lines(tr("**High card**"), *rows, *left_out(names)), picture))


def labels_of(request: Request, names: Lineup, typed: str) -> list[str]:
    asker, labels = mention(request.user_id), _each_person_once(request, names)
    if len(labels) == 1 and not labels[0].startswith(asker):
        labels.insert(0, asker)
    if not 2 <= len(labels) <= _MOST:
        example = request.example(f'{typed} @friend Orc "Big Bad"')
        raise RefusalError(
            tr(
                "Name 2 to {most} people or characters, like {command}.",
                most=_MOST,
                command=example,
            )
        )
    return _with_twins_numbered(labels)


def newcomers(request: Request, names: Lineup, present: Sequence[str]) -> list[str]:
    """Return labels that differ from all that are `present`."""
    labels = _each_person_once(request, names)
    if again := next((each for each in labels if _is_person(each) and each in present), None):
        raise RefusalError(tr("{name} is in this round already. Nothing has changed.", name=again))
    if len(present) + len(labels) > _MOST:
        raise RefusalError(
            tr(
                "A round holds up to {most} names, and this one has {names}. Nothing has changed.",
                most=_MOST,
                names=len(present),
            )
        )
    return _with_twins_numbered(labels, present)


def picked(request: Request, names: Lineup, present: Sequence[str]) -> set[str]:
    """Return the labels among those `present` that `names` stand for."""
    found, left = set[str](), list(names.entrants)
    exact = {each.casefold(): each for each in present}
    while left:
        # Spaces part names, so `Big Bad` arrives as two.
        for length in range(min(len(left), _NAME_LENGTH), 0, -1):
            joined = Entrant(left[0].user_id, " ".join(each.text for each in left[:length]))
            label = exact.get(_label(request, joined).casefold())
            if label and not any(each.user_id for each in left[1:length]):
                break
        else:
            label, length = _only_one_like(_label(request, left[0]), present), 1
        found.add(label)
        del left[:length]
    return found


def left_out(names: Lineup) -> list[Phrase]:
    if not names.left_out:
        return []
    return [tr("I didn't use {words}.", words=echo(names.left_out, _NAME_LENGTH))]


def ranked(
    pack: Pack, labels: Sequence[str], cards: Sequence[TableCard]
) -> tuple[list[Phrase], Picture | None]:
    order = pack.highest_first(cards)
    rows = [
        concat(f"**#{n}** {labels[each]}: ", named(cards[each]), " 👑" if n == 1 else None)
        for n, each in enumerate(order, 1)
    ]
    groups = [
        Group(f"#{n}", [cards[each]], large=len(cards) <= 3, marked=n == 1)
        for n, each in enumerate(order, 1)
    ]
    return rows, if_pictured(pack, pictures.groups([groups]))


def unranked(labels: Sequence[str]) -> list[str]:
    return [f"- {label}" for label in labels]


def _each_person_once(request: Request, names: Lineup) -> list[str]:
    labels = list[str]()
    for entrant in names.entrants:
        label = _label(request, entrant)
        if not (_is_person(label) and label in labels):
            labels.append(label)
    return labels


def _is_person(label: str) -> bool:
    return "`" not in label


def _label(request: Request, entrant: Entrant) -> str:
    user_id, text = entrant
    if user_id is None and request.phrases.meaning("names", text) == "me":
        return mention(request.user_id)
    if user_id is None:
        return echo(text, _NAME_LENGTH)
    gap = " " if text.startswith(" ") else ""
    return mention(user_id) + (gap + echo(text, _LENGTH_AFTER_MENTION) if text else "")


def _only_one_like(label: str, present: Sequence[str]) -> str:
    """`@friend` is like `@friend (scout)`, and `Goblin` like `Goblin 2`."""
    start = label if _is_person(label) else label.rpartition("`")[0].casefold() + " "
    like = [each for each in present if each.casefold().startswith(start)]
    if len(like) == 1:
        return like[0]
    if like:
        problem = tr("{name} could be any of these, so nothing has changed:", name=label)
    else:
        problem = tr("{name} isn't in this round, so nothing has changed. It has:", name=label)
    raise RefusalError(lines(problem, *unranked(like or present)))


def _with_twins_numbered(labels: Sequence[str], present: Sequence[str] = ()) -> list[str]:
    copies = Counter(label.casefold() for label in (*present, *labels))
    taken, distinct = set(copies), list[str]()
    for label in labels:
        name, quote, end = label.rpartition("`")
        start = 2 if label.casefold() in map(str.casefold, present) else 1
        numbered = (f"{name} {number}{quote}{end}" for number in count(start))
        free = (each for each in numbered if each.casefold() not in taken)
        distinct.append(next(free) if copies[label.casefold()] > 1 else label)
        taken.add(distinct[-1].casefold())
    return distinct
