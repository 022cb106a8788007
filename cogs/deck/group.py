"""`!deck` itself. Each of its kinds of subcommand is declared in a subclass, in its own file."""

from dataclasses import replace

from discord.ext import commands

from cardbot.chat.replies import mention
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import group
from cogs.deck.dealer import Dealer
from cogs.deck.overview import overview
from cogs.deck.shelf import Shelf


class DeckGroup(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.rng = bot.rng
        self.dealer = Dealer(bot.store, bot.prompts, bot.rng)
        self.shelf = Shelf(bot.store)

    async def list_names(self, request: Request) -> list[str]:
        return await self.shelf.suggestions(request)

    async def pack_names(self, request: Request) -> list[str]:
        return ["standard", "tarot", "majors", *await self.list_names(request)]

    @group(
        "deck",
        "this channel's shared deck, with private hands",
        bare="show",
        remarks=Remarks.NAMED,
        advice="Try `!deck draw 3`, or see `!help deck`.",
    )
    async def deck(self, request: Request) -> None:
        """It remembers every draw, and reshuffles only when asked.
        It can be a tarot deck, with `!deck new tarot`, or your own cards: see `!help save`.
        """
        reply = overview(request, await self.dealer.look(request))
        if holder := await self.dealer.holder_of_lock(request):
            reply = replace(reply, text=f"{reply.text}\n🔒 Locked by {mention(holder)}")
        await request.send(reply)


subcommand = DeckGroup.deck.subcommand
