"""Who goes first: a card each, highest first. Names are never stored, only shown."""

import re
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Annotated

from discord.ext import commands

import cardcore
from cardbot import pictures
from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.chat.clicks import Clicks, SingleUse
from cardbot.chat.commands import command
from cardbot.chat.controls import Button
from cardbot.chat.entrants import Entrant, Entrants
from cardbot.chat.replies import Reply, echo, mention
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.pictures import Group, Picture
from cardcore import JOKER, Table, TableCard
from cogs.deck.dealer import Dealer
from cogs.deck.views import cards_left

Names = Annotated[Sequence[Entrant], Entrants('People or names, like @friend Orc "Big Bad"')]

_MOST = 20
_NAME_LENGTH = 32
_NEXT = re.compile(r"again|next|(?:next |new )?round(?: \d+)?", re.IGNORECASE)
_ROW = re.compile(r"^\*\*#\d+\*\* (<@\d+>|`[^`]+`): ", re.MULTILINE)


class HighCard(commands.Cog):
    def __init__(self, rng: Random | None) -> None:
        self.rng = rng

    @command("highcard", "who goes first", example='@friend Orc "Big Bad"', harmless=True)
    async def highcard(self, request: Request, names: Names = ()) -> None:
        """Draws a card from a fresh deck for each of 2 to 20 people or names. One name alone plays against you.
        Aces are high, and ties go spades, hearts, diamonds, clubs.
        """  # noqa: E501 (a line here is a line in Discord)
        labels = _labels(request, names, "highcard")
        lines, picture = _ranked(labels, Table.new(rng=self.rng).stock[: len(labels)])
        await request.send(Reply("\n".join(["**High card**", *lines]), picture))


class Initiative:
    def __init__(self, dealer: Dealer, clicks: Clicks, rng: Random | None) -> None:
        self._dealer, self._rng = dealer, rng
        self._once = SingleUse("The next round has been dealt already, further down the chat.")
        clicks.register("initiative", self._next_round)

    async def start(self, request: Request, names: Sequence[Entrant]) -> None:
        if _NEXT.fullmatch(" ".join(map(str, names))):
            raise RefusalError("For the same names again, press **Next round** on the last round.")
        labels = _labels(request, names, "deck initiative")
        await request.send(await self._round(request, labels, 1, reshuffle=False))

    async def _next_round(self, request: Request, argument: str) -> None:
        """The names are read back from the round's own message."""
        assert request.interaction and request.interaction.message
        number, had_joker = map(int, argument.split(":"))
        labels = _ROW.findall(request.interaction.message.content)
        with self._once.using(request):
            reply = await self._round(request, labels, number + 1, reshuffle=bool(had_joker))
        with suppress(*REQUEST_ERRORS):  # the round has been dealt, so it must still be shown
            await request.remove_controls()
        await request.send(reply)

    async def _round(
        self, request: Request, labels: Sequence[str], number: int, *, reshuffle: bool
    ) -> Reply:
        def deal(table: Table) -> Table:
            return (table.shuffle(self._rng) if reshuffle else table).draw(len(labels))

        table = await self._dealer.move(request, deal)
        cards = [discard.card for discard in table.discards[-len(labels) :]]
        ranked, picture = _ranked(labels, cards)
        fresh = ", with the discards shuffled back in" if reshuffle else ""
        lines = [f"**Initiative, round {number}**{fresh}", *ranked, cards_left(table)]
        if JOKER in cards:
            lines.append(
                "A joker! The discards will be shuffled back in when you press **Next round**."
            )
        elif number == 1 and not table.jokers:
            lines.append(
                f"This deck has no jokers. {request.example('deck new jokers')} adds them."
            )
        button = Button("initiative", "Next round", f"{number}:{int(JOKER in cards)}")
        return Reply("\n".join(lines), picture, [button])


def _labels(request: Request, names: Sequence[Entrant], typed: str) -> list[str]:
    labels: list[str] = []
    for name in names:
        if isinstance(name, str) and name.lower() != "me":
            labels.append(echo(name, _NAME_LENGTH))
        elif (person := mention(name if isinstance(name, int) else request.user_id)) not in labels:
            labels.append(person)
    if len(labels) == 1 and mention(request.user_id) not in labels:
        labels.insert(0, mention(request.user_id))
    if not 2 <= len(labels) <= _MOST:
        example = request.example(f'{typed} @friend Orc "Big Bad"')
        raise RefusalError(f"Name 2 to {_MOST} people or characters, like {example}.")
    return labels


def _ranked(labels: Sequence[str], cards: Sequence[TableCard]) -> tuple[list[str], Picture]:
    order = cardcore.highest_first(cards)
    lines = [f"**#{n}** {labels[each]}: {cards[each].name}" for n, each in enumerate(order, 1)]
    lines[0] += " 👑"
    groups = [
        Group(f"#{n}", [cards[each]], large=len(cards) <= 3, marked=n == 1)
        for n, each in enumerate(order, 1)
    ]
    return lines, pictures.groups([groups])
