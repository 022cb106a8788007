"""`!games`: a button for each game, and what there is to join in this server."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle
from discord.ext import commands

from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply
from cardbot.chat.requests import NO_SERVER, Request, may_list
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import Known, command, commands_in, summary_of
from cardbot.commands.shortcuts import shortcut
from cardbot.matches.service import Matches
from cardbot.matches.showing.screens.lobby import heading
from cardbot.nights.service import Nights
from cardbot.wording import Text, concat, lines, tr

_LISTED = 5


class Games(commands.Cog):
    def __init__(
        self, client: discord.Client, known: Known, matches: Matches, nights: Nights
    ) -> None:
        self.client, self.known, self.matches, self.nights = client, known, matches, nights

    @command(
        "games",
        tr("pick a game, or a table to join"),
        help=tr("Starts any game with a tap, and lists the open tables that you can join."),
        remarks=Remarks.NAMED,
        private=True,
    )
    async def games(self, request: Request) -> None:
        titles = {"war": tr("War")} | {name: it.title for name, it in self.matches.games.items()}
        rows = [
            tr("**Press a game to play the computer.** Then **How to play** explains it."),
            *(summary_of(request, self.known[name]) for name in titles),
        ]
        buttons = [shortcut(it, name, style=ButtonStyle.primary) for name, it in titles.items()]
        if request.server_id != NO_SERVER and request.bot_is_here:
            rows += await self.to_join(request)
            buttons += self.with_friends(request)
        await request.send(Reply(lines(*rows), controls=buttons, private=True))

    def with_friends(self, request: Request) -> list[Button]:
        games = self.matches.games.values() if request.can_post else ()
        buttons = [shortcut(tr("{game} table", game=it.title), it.name, "table") for it in games]
        buttons += [shortcut(tr("Card night"), "night")] if request.can_post else []
        # A typed command's list is public, and so may be shorter than the asker's own.
        return [*buttons, shortcut(tr("Find a table"), "games")] if request.typed else buttons

    async def to_join(self, request: Request) -> Sequence[Text]:
        """All that is open in this server. Each kind of thing adds its rows here."""
        rows = [*await self.nights.listed(request), *await self.lobbies(request)]
        if rows:
            return [tr("**Open to join**"), *rows]
        return [] if request.typed else [tr("No table is open for you to join.")]

    async def lobbies(self, request: Request) -> Sequence[Text]:
        return [
            concat(heading(self.matches.games[table.game], table), ": ", table.link)
            for table in await self.matches.overview.joinable(request.user_id, request.server_id)
            if may_list(self.client, request, table.channel_id)
        ][:_LISTED]


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Games(bot, commands_in(bot), bot.matches, bot.nights))
