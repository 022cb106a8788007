"""`!tarot`: a reading from a fresh tarot."""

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
from cardcore import MAX_READING, DrawnTarot
from cogs.tarot.keywords import keywords
from cogs.tarot.spreads import ONE_CARD, Spread, SpreadOption, positions

_SPREAD = SpreadOption(f"How many cards, from 1 to {MAX_READING}")


class Tarot(commands.Cog):
    def __init__(self, rng: Random | None) -> None:
        self.rng = rng

    @command("tarot", "a reading", example="3", remarks=Remarks.ALLOWED)
    async def tarot(self, request: Request, spread: Annotated[Spread, _SPREAD] = ONE_CARD) -> None:
        """`!tarot` draws one card, and `!tarot 3` past, present and future. You can draw up to ten.
        `!tarot majors` keeps to the major arcana, and `!tarot no reversals` to upright cards.
        Add a question if you like. I don't keep it.
        """
        try:
            drawn = cardcore.draw_tarot(
                spread.count, self.rng, majors=spread.majors, reversals=spread.reversals
            )
        except cardcore.CountError as error:
            raise RefusalError(
                f"A reading has 1 to {MAX_READING} cards. Try {request.example('tarot 3')}."
            ) from error
        names = positions(len(drawn))
        labels = [f"{name}: " for name in names] or [""]
        lines = [label + _told(each) for label, each in zip(labels, drawn, strict=True)]
        text = "\n".join([f"Reading for {mention(request.user_id)}", *lines])
        await request.send(Reply(text, pictures.reading(drawn, names)))


def _told(drawn: DrawnTarot) -> str:
    way_up = "reversed" if drawn.reversed else "upright"
    return f"**{drawn.card.name}**, {way_up}\n*{keywords(drawn)}*"


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Tarot(bot.rng))
