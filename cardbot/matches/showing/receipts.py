"""Verify: a finished match's seals, its receipt and the way to check them, for whoever asks."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import urlencode

import cardcore
from cardbot.chat.controls import LONGEST_LINK, Link
from cardbot.chat.names import Names
from cardbot.chat.replies import File, Reply, echo, mention
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.matches.presenters import Players
from cardbot.matches.table import GameTable
from cardbot.wording import Language, Text, counted, lines, tr, verbatim

PAGE = Path(__file__).parents[1] / "verify.html"

_WHAT_A_SEAL_IS = tr(
    "A **seal** is a fingerprint of the shuffle, shown before the deal. "
    "If one card had been changed, it would not match."
)
_PRESS = tr("**Press Check the shuffle.** It should show the seal and the cards that you saw.")
_PASTE = tr(
    "**Copy the receipt, press Check the shuffle, and paste it there.** "
    "It should show the seal and the cards that you saw."
)
_OPEN = tr(
    "**Save verify.html and the receipt. Open the page in a browser, and give it the receipt.** "
    "It should show the seal and the cards that you saw."
)
_NO_FILES = tr("Here I lack the Attach Files permission, so I can't send the files.")
_KEEP = tr("**Keep this receipt.** Any copy of my verify.html page can check it.")
_SEAL = tr("Seal {seal}")
_CUTS_SHOWN = 5
_LONGEST_INLINE = 1400


class Receipts:
    def __init__(self, names: Names, page_url: str | None) -> None:
        self._names, self._page_url = names, page_url

    async def answer(self, request: Request, table: GameTable) -> None:
        if request.can_attach:
            await request.send(await self._with_files(request, table))
        else:
            await request.send(self.in_text(table, request.user_id))

    async def _with_files(self, request: Request, table: GameTable) -> Reply:
        assert table.match
        stem = f"{table.game}-{table.seals[-1][:8]}"
        names = await self._seat_names(request, table)
        transcript = await asyncio.to_thread(_transcript, table, names, request.language)
        files = [
            File(f"{stem}-receipt.json", table.match.receipt().encode()),
            File(f"{stem}-transcript.txt", transcript.encode()),
        ]
        links, next_step = self._way_to_check(table)
        if not links:
            files.append(File(PAGE.name, PAGE.read_bytes()))
        text = lines(_WHAT_A_SEAL_IS, *_chain(table), *_own_seat(table, request.user_id), next_step)
        return Reply(text, controls=links, private=True, files=files)

    def in_text(self, table: GameTable, user_id: int) -> Reply:
        """No cut is quoted above the receipt, where a brace would hide its start from a reader."""
        assert table.match
        links, next_step = self._way_to_check(table)
        rows: list[Text] = [_WHAT_A_SEAL_IS, _SEAL.fill(seal=table.seals[-1]), _NO_FILES]
        rows += [*_own_seat(table, user_id), next_step if links else _KEEP]
        # The same JSON, but no cut can end the code block.
        inert = table.match.receipt().replace("`", "\\u0060")
        if len(inert) <= _LONGEST_INLINE:
            rows.append(f"```json\n{inert}\n```")
        elif next_step != _PRESS:
            raise RefusalError(
                tr("This receipt is a file, and here I lack the Attach Files permission.")
            )
        return Reply(lines(*rows), controls=links, private=True)

    def _way_to_check(self, table: GameTable) -> tuple[list[Link], Text]:
        if self._page_url is None:
            return [], _OPEN
        deal = {"game": table.game, "version": table.version, "seats": len(table.seats)}
        shuffle = {"seed": table.seed.hex(), "cut": [cut.text for cut in table.cuts]}
        # A browser sends nothing after the # to any server.
        filled_in = f"{self._page_url}#{urlencode(deal | shuffle, doseq=True)}"
        if len(filled_in) > LONGEST_LINK:
            return [Link(tr("Check the shuffle"), self._page_url)], _PASTE
        return [Link(tr("Check the shuffle"), filled_in)], _PRESS

    async def _seat_names(self, request: Request, table: GameTable) -> list[str]:
        """A name that is unknown or shared gives way to the one in the table's picture."""
        assert request.interaction
        known = await self._names(table.guild_id or 0, table.people) or {}
        known[request.user_id] = request.interaction.user.display_name
        names = [cardcore.plain_text(known.get(seat.user_id or 0, "")) for seat in table.seats]
        players = Players(table.seats)
        return [
            name
            if name.strip() and names.count(name) == 1
            else request.language.word(players.in_picture(seat).text)
            for seat, name in enumerate(names)
        ]


def _own_seat(table: GameTable, user_id: int) -> Iterator[Text]:
    """A receipt names nobody, so the page can only number the seats."""
    if (seat := table.seat_of(user_id)) is not None:
        yield tr("On the page, you are **Player {number}**.", number=seat + 1)


def _chain(table: GameTable) -> Iterator[Text]:
    first, *later = table.seals
    yield _SEAL.fill(seal=first)
    if not later:
        yield tr("Nobody cut the cards.")
    if (left_out := len(later) - _CUTS_SHOWN) > 0:
        yield counted(
            left_out, "The receipt has one more cut.", "The receipt has {count} more cuts."
        )
    for cut, seal in list(zip(table.cuts, later, strict=True))[-_CUTS_SHOWN:]:
        who = mention(cut.user_id) if cut.user_id else tr("Somebody")
        yield tr("{player} cut with {words}.", player=who, words=echo(cut.text, cardcore.MAX_CUT))
        yield _SEAL.fill(seal=seal)


def _transcript(table: GameTable, names: Sequence[str], language: Language) -> str:
    assert table.match
    seats = [
        tr("Seat {number}: {player}", number=number, player=verbatim(name))
        for number, name in enumerate(names, 1)
    ]
    heading = language.word(lines(*seats, _SEAL.fill(seal=table.seals[-1])))
    return "\n".join([heading, "", *table.match.transcript(names, language)]) + "\n"
