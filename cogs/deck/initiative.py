"""Rounds of initiative from the channel's deck. A round's message is its only record."""

import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple, Self

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, codes
from cardbot.chat.requests import Request
from cardbot.commands.clicks import Clicks, SingleUse
from cardbot.commands.entrants import Lineup
from cardbot.errors import RefusalError
from cardcore import JOKER, Table
from cogs.deck import first
from cogs.deck.dealer import Dealer
from cogs.deck.views import cards_left

_NEXT = re.compile(r"again|next|(?:next |new )?round(?: \d+)?", re.IGNORECASE)
_OUT_OF_DATE = "That round is out of date, because cards have moved since. Nothing has changed."
_TOO_FEW = "Too few cards are left for another round. Nothing has changed."


class _Ticket(NamedTuple):
    """What a button knows: the round before, and the discards that it was drawn for."""

    rounds: int
    reshuffle: bool
    discards: int = 0
    mark: str = ""
    """Empty on the buttons of version 1.0."""

    @classmethod
    def at(cls, table: Table, rounds: int, *, reshuffle: bool) -> Self:
        return cls(rounds, reshuffle, len(table.discards), _mark_of(table, len(table.discards)))

    @classmethod
    def read(cls, argument: str) -> Self:
        rounds, reshuffle, discards, mark, *_ = *argument.split(":"), "0", ""
        return cls(int(rounds), reshuffle == "1", int(discards), mark)

    def button(self, label: str) -> Button:
        argument = f"{self.rounds}:{self.reshuffle:d}:{self.discards}:{self.mark}"
        return Button("initiative", label, argument)

    def is_same_game(self, table: Table) -> bool:
        return self.mark == _mark_of(table, self.discards)

    def is_current(self, table: Table, cards_shown: Sequence[str]) -> bool:
        if self.mark:
            return self.is_same_game(table) and len(table.discards) == self.discards
        on_top = [card.name for card in table.top_discards(len(cards_shown)) if card]
        return sorted(on_top) == sorted(cards_shown)


class _NotDealtError(Exception):
    """Says why not, and offers a button that is drawn for the table as it is now."""

    def __init__(self, reason: str, instead: Button) -> None:
        self.reason, self.instead = reason, instead


class Initiative:
    def __init__(self, dealer: Dealer, clicks: Clicks, rng: Random | None) -> None:
        self._dealer, self._rng = dealer, rng
        self._once = SingleUse("The next round has been dealt already, further down the chat.")
        clicks.register("initiative", self._next_round)

    async def start(self, request: Request, names: Lineup) -> None:
        if _NEXT.fullmatch(" ".join(each.text or "@" for each in names.entrants)):
            raise RefusalError("For the same names again, press **Next round** on the last round.")
        labels = first.labels_of(request, names, "deck initiative")
        table = await self._dealer.move(request, lambda table: table.draw(len(labels)))
        await request.send(_round(request, table, labels, _Ticket(0, False), first.left_out(names)))

    async def _next_round(self, request: Request, argument: str) -> None:
        request.need_allowed_channel()
        assert request.interaction and request.interaction.message
        ticket, rows = _Ticket.read(argument), first.rows_in(request.interaction.message.content)
        labels = [label for label, _ in rows]

        def deal(table: Table) -> Table:
            _check(ticket, table, [card for _, card in rows])
            return (table.shuffle(self._rng) if ticket.reshuffle else table).draw(len(labels))

        try:
            with self._once.using(request):
                table = await self._dealer.move(request, deal)
        except _NotDealtError as error:
            lines = [error.reason, "You can still deal to the same names:", *first.unranked(labels)]
            await request.send(Reply("\n".join(lines), controls=[error.instead], private=True))
            return
        with suppress(*REQUEST_ERRORS):  # the round has been dealt, so it must still be shown
            await request.remove_controls()
        await request.send(_round(request, table, labels, ticket))


def _check(ticket: _Ticket, table: Table, cards_shown: Sequence[str]) -> None:
    if not ticket.is_current(table, cards_shown):
        # An extra card may have been drawn between rounds. Any other pile is another game's.
        going_on = ticket if ticket.is_same_game(table) else _Ticket(0, False)
        instead = _Ticket.at(table, going_on.rounds, reshuffle=going_on.reshuffle)
        raise _NotDealtError(_OUT_OF_DATE, _deal_anyway(instead))
    left = len(table.stock)
    if not ticket.reshuffle and left < len(cards_shown) <= left + len(table.discards):
        instead = _Ticket.at(table, ticket.rounds, reshuffle=True)
        raise _NotDealtError(_TOO_FEW, _deal_anyway(instead))


def _deal_anyway(ticket: _Ticket) -> Button:
    number = ticket.rounds + 1
    return ticket.button(
        f"Shuffle and deal round {number}" if ticket.reshuffle else f"Deal round {number}"
    )


def _round(
    request: Request, table: Table, labels: Sequence[str], used: _Ticket, notes: Sequence[str] = ()
) -> Reply:
    number = used.rounds + 1
    cards = [discard.card for discard in table.discards[-len(labels) :]]
    ranked, picture = first.ranked(labels, cards)
    if used.reshuffle:
        title = f"**Initiative, round {number}**, with the discards shuffled back in"
    else:
        title = f"**Initiative, round {number}**"
    lines = [title, *ranked, cards_left(table)]
    if JOKER in cards:
        lines.append(
            "A joker! The discards will be shuffled back in when you press **Next round**."
        )
    elif number == 1 and not table.jokers:
        lines.append(f"This deck has no jokers. {request.example('deck new jokers')} adds them.")
    button = _Ticket.at(table, number, reshuffle=JOKER in cards).button("Next round")
    return Reply("\n".join([*lines, *notes]), picture, [button])


def _mark_of(table: Table, count: int) -> str:
    """Return a checksum of the oldest `count` discards.

    It goes in a button's ID, which anyone can read, so it takes in no hidden card.
    """
    seen = table.top_discards(len(table.discards))[:count]
    return f"{zlib.crc32(codes(seen).encode()):x}"
