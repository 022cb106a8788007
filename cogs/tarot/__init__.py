"""`!tarot`: a reading from a fresh tarot."""

from itertools import zip_longest
from random import Random
from typing import Annotated

from discord.ext import commands

import cardcore
from cardbot import pictures
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.declaring import command
from cardbot.wording import Phrase, concat, joined, lines, tr
from cardbot.wording.cards import card_name
from cardcore import MAX_READING, DrawnTarot
from cogs.tarot.asking import SpreadOption
from cogs.tarot.keywords import keywords
from cogs.tarot.spreads import CELTIC_CROSS, ONE_CARD, Spread, heading, positions

_SPREAD = SpreadOption(tr("How many cards, from 1 to {most}", most=MAX_READING))


class Tarot(commands.Cog):
    def __init__(self, rng: Random | None) -> None:
        self.rng = rng

    @command(
        "tarot",
        tr("a reading"),
        help=tr(
            "`!tarot` draws one card, `!tarot 3` past, present and future, and "
            "`!tarot celtic cross` ten cards in a cross and staff. Any number up to ten works.\n"
            "`!tarot majors` or `!tarot minors` keeps to those arcana, and `!tarot no reversals` "
            "to upright cards.\n"
            "Add a question if you like. I don't keep it."
        ),
        example="3",
        advice=tr(
            "Put the spread first, like `!tarot 3` or `!tarot celtic cross majors no reversals`. "
            "Your question can follow."
        ),
    )
    async def tarot(self, request: Request, spread: Annotated[Spread, _SPREAD] = ONE_CARD) -> None:
        drawn = cardcore.draw_tarot(
            spread.count,
            self.rng,
            majors=spread.majors,
            minors=spread.minors,
            reversals=spread.reversals,
        )
        names = positions(spread.count)
        told = [_told(each, name) for each, name in zip_longest(drawn, names)]
        if spread.count == CELTIC_CROSS:  # numbered as in the picture
            told = [concat(f"`{place}` ", each) for place, each in enumerate(told, start=1)]
        text = lines(heading(spread, mention(request.user_id)), *told)
        await request.send(Reply(text, pictures.reading(drawn, names)))


def _told(drawn: DrawnTarot, position: Phrase | None) -> Phrase:
    card = tr("**{card}**, reversed") if drawn.reversed else tr("**{card}**, upright")
    title = joined(": ", [position, card.fill(card=card_name(drawn.card))])
    return lines(title, concat("*", keywords(drawn), "*"))


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Tarot(bot.rng))
