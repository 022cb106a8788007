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
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import command
from cardbot.errors import RefusalError
from cardbot.wording import Phrase, concat, joined, lines, tr
from cardbot.wording.cards import card_name
from cardcore import MAX_READING, DrawnTarot
from cogs.tarot.keywords import keywords
from cogs.tarot.spreads import ONE_CARD, Spread, SpreadOption, positions

_SPREAD = SpreadOption(tr("How many cards, from 1 to {most}", most=MAX_READING))


class Tarot(commands.Cog):
    def __init__(self, rng: Random | None) -> None:
        self.rng = rng

    @command(
        "tarot",
        tr("a reading"),
        help=tr(
            "`!tarot` draws one card, and `!tarot 3` past, present and future. You can draw up "
            "to ten.\n"
            "`!tarot majors` keeps to the major arcana, and `!tarot no reversals` to upright "
            "cards.\n"
            "Add a question if you like. I don't keep it."
        ),
        example="3",
        remarks=Remarks.ALLOWED,
    )
    async def tarot(self, request: Request, spread: Annotated[Spread, _SPREAD] = ONE_CARD) -> None:
        try:
            drawn = cardcore.draw_tarot(
                spread.count, self.rng, majors=spread.majors, reversals=spread.reversals
            )
        except cardcore.CountError as error:
            raise RefusalError(
                tr(
                    "A reading has 1 to {most} cards. Try {command}.",
                    most=MAX_READING,
                    command=request.example("tarot 3"),
                )
            ) from error
        names = positions(len(drawn))
        told = [_told(each, name) for each, name in zip_longest(drawn, names)]
        text = lines(tr("Reading for {player}", player=mention(request.user_id)), *told)
        await request.send(Reply(text, pictures.reading(drawn, names)))


def _told(drawn: DrawnTarot, position: Phrase | None) -> Phrase:
    card = tr("**{card}**, reversed") if drawn.reversed else tr("**{card}**, upright")
    heading = joined(": ", [position, card.fill(card=card_name(drawn.card))])
    return lines(heading, concat("*", keywords(drawn), "*"))


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Tarot(bot.rng))
