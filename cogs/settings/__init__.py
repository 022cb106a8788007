"""`!settings`: a server's prefix, channels and language, and a person's own choices."""

from typing import Annotated

import discord
from discord.ext import commands

from cardbot.chat.replies import Reply, channel_links, small
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.declaring import group
from cardbot.errors import RefusalError
from cardbot.locks import Locks
from cardbot.storage import personal, servers
from cardbot.wording import Text, joined, lines, tr, verbatim
from cogs.settings.channels import ChannelChange, ChannelList, changed_list
from cogs.settings.language import OwnLanguage, Wanted, code_for, names_of, wish_in
from cogs.settings.words import OnOrOff, described

_Channels = Annotated[ChannelChange, ChannelList(tr("A channel, forum or category to play in"))]
_Turn = Annotated[str, OnOrOff(tr("On for words, or off for pictures"))]
_NO_CHANGE = ChannelChange()
_EVERYWHERE = tr("I play in every channel.")
_ONLY_IN = tr("I play only in {channels}, threads included.")


class ServerSettings(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.store, self.prefixes, self.allowed = bot.store, bot.prefixes, bot.allowed_channels
        self.get_guild, self.personal = bot.get_guild, bot.personal
        self.languages, self._locks = bot.languages, Locks()

    @group(
        "settings",
        tr("my channels, and cards in words"),
        help=tr("Shows this server's prefix and channels, and whether you get cards in words."),
        bare="show",
        aliases=["setting"],
        everywhere=True,
        advice=tr(
            "Try `!settings`, `!settings words on`, `!settings channels #cards` or `!prefix`."
        ),
    )
    async def settings(self, request: Request) -> None:
        here = self.describe(request) if self.get_guild(request.server_id) else None
        await request.send(Reply(lines(here, described(request))))

    @settings.subcommand(
        "channels",
        tr("keep me to those channels"),
        help=tr(
            "Their threads count too. The list replaces the last one, unless you start it with "
            "`add` or `remove`.\n"
            "Elsewhere I ignore typed commands, but open tables can finish.\n"
            "`!settings channels all` undoes it. Both need Manage Server."
        ),
        example="#cards #games",
        aliases=["channel"],
        everywhere=True,
    )
    async def channels(self, request: Request, channel: _Channels = _NO_CHANGE) -> None:
        if not channel.channels and channel.action in ("set", "show"):
            await request.send(Reply(self.describe(request)))
            return
        guild = self.server_of(request)
        if not request.manages_server:
            raise RefusalError(tr("Changing my channels needs the Manage Server permission."))
        async with self._locks[guild.id]:  # two additions at once must both stay
            chosen = await self.change(request, guild, channel)
        await request.send(_changed(request, chosen))

    @settings.subcommand(
        "words",
        tr("your own cards in words, with no picture"),
        help=tr(
            "For a screen reader or a slow connection. It is yours alone, and holds everywhere.\n"
            "It covers your hands, **Details** and tables in our DM. "
            "`!settings words off` undoes it."
        ),
        example="on",
        private=True,
        everywhere=True,
    )
    async def words(self, request: Request, turn: _Turn = "") -> None:
        if turn:
            async with self._locks[request.user_id]:  # so that memory ends as the database does
                await self.store.write(personal.set_words, request.user_id, turn == "on")
                self.personal.set(request.user_id, request.personal._replace(words=turn == "on"))
        await request.send(Reply(described(request), private=True))

    @settings.subcommand(
        "language",
        tr("this server's language"),
        help=tr(
            "It is that of tables and the deck, and of anyone who has not chosen their own with "
            "`!language`.\n"
            "`!settings language reset` undoes it. Both need Manage Server."
        ),
        example="de",
        aliases=["lang"],
        everywhere=True,
    )
    async def language(self, request: Request, language: Wanted = "") -> None:
        server_id, known = request.server_id, self.languages.known
        wish, own = wish_in(request, language), request.example("language")
        if self.get_guild(server_id) is None:
            raise RefusalError(
                tr("Only a server that I'm in has a language. {command} sets yours.", command=own)
            )
        if wish and not request.manages_server:
            raise RefusalError(
                tr(
                    "Changing the server's language needs the Manage Server permission. "
                    "{command} sets yours.",
                    command=own,
                )
            )
        if wish:
            code = await code_for(known, request, wish)
            async with self._locks[server_id]:
                await self.store.write(servers.set_language, server_id, code)
                self.languages.set_server(server_id, code)
            request.is_shared = True
        said = tr(
            "This server's language is **{language}**. {command} sets yours.",
            language=(await names_of(known))[self.languages.of_server(server_id)],
            command=own,
        )
        await request.send(Reply(said))

    async def change(
        self, request: Request, guild: discord.Guild, change: ChannelChange
    ) -> list[int]:
        before = self.allowed.of(guild.id)
        chosen = changed_list(request, guild, change, before)
        named = [each for each in chosen if change.action == "set" or each not in before]
        if shut := [each for each in named if not self.allowed.can_post_in(guild.id, each)]:
            raise RefusalError(
                tr(
                    "I may not post in {channels}, so nothing has changed. "
                    "I need View Channel and Send Messages there, "
                    "or in a forum Send Messages in Posts.",
                    channels=channel_links(shut),
                )
            )
        await self.store.write(servers.set_channels, guild.id, chosen)
        self.allowed.set(guild.id, chosen)
        return chosen

    def server_of(self, request: Request) -> discord.Guild:
        guild = self.get_guild(request.server_id)
        if guild is None:
            raise RefusalError(tr("Only a server that I'm in has channels to choose."))
        return guild

    def describe(self, request: Request) -> Text:
        server_id = self.server_of(request).id
        prefix, chosen = self.prefixes.of(server_id), self.allowed.of(server_id)
        said = [
            tr("**Settings in this server**"),
            tr("The prefix is `{prefix}`.", prefix=verbatim(prefix)),
        ]
        if chosen:
            said.append(_ONLY_IN.fill(channels=channel_links(chosen)))
        elif self.allowed.has_chosen(server_id):
            said.append(tr("I play in every channel, because those chosen for me were deleted."))
        else:
            said.append(_EVERYWHERE)
        if shut := [each for each in chosen if not self.allowed.can_post_in(server_id, each)]:
            said.append(tr("But I may not post in {channels}.", channels=channel_links(shut)))
        change = request.example("settings channels all" if chosen else "settings channels #cards")
        return lines(*said, small(tr("With Manage Server, try {command}.", command=change)))


def _changed(request: Request, chosen: list[int]) -> Reply:
    where = _ONLY_IN.fill(channels=channel_links(chosen)) if chosen else _EVERYWHERE
    done = joined(" ", [tr("Done."), where])
    if not chosen:
        return Reply(done)
    elsewhere = tr(
        "Elsewhere I ignore typed commands, but open tables can finish.\n"
        "{command} undoes this, from any channel.",
        command=request.example("settings channels all"),
    )
    return Reply(lines(done, elsewhere))


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(ServerSettings(bot))
    await bot.add_cog(OwnLanguage(bot))
