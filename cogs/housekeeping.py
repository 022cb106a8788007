"""Work that no player asks for. It is tried again until Discord and the database allow it."""

import logging
from contextlib import suppress
from datetime import timedelta

import discord
from discord.ext import commands, tasks

from cardbot.client import Cardbot
from cardbot.clock import now
from cardbot.errors import StoreUnavailableError
from cardbot.hosting import syncing
from cardbot.matches.table import GameTable
from cardbot.storage import decks, monthly, servers
from cardbot.storage.erasing import erase_server

log = logging.getLogger(__name__)

_KEPT_AFTER_REMOVAL = timedelta(days=30)


class Housekeeping(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.bot, self.store, self.shards = bot, bot.store, bot.settings.shards
        self.deleted_channels: set[int] = set()
        self.commands_only: set[int] = set()  # the servers that are already stored as such
        # Commands belong to the application, so one process looks after them.
        self.sync_due = self.shards.owns(None)

    async def cog_load(self) -> None:
        self.bot.daily_counts.start()
        self.bot.matches.listen(self.count_if_finished)
        for loop in (self.every_minute, self.review_servers):
            loop.add_exception_type(Exception)  # log a fault and go on, rather than stop for good
            loop.start()

    async def cog_unload(self) -> None:
        self.every_minute.cancel()
        self.review_servers.cancel()
        self.bot.daily_counts.stop()

    def count_if_finished(self, table: GameTable) -> None:
        if table.started and table.finished_at and not table.is_daily:
            self.bot.daily_counts.count_match(table.id, table.finished_at)

    @tasks.loop(minutes=1)
    async def every_minute(self) -> None:
        self.bot.daily_counts.log_if_due()
        with suppress(StoreUnavailableError):
            await self.bot.personal.refresh()
        await self.drop_decks()
        await self.store.scrub()
        if self.sync_due:
            self.sync_due = not await syncing.sync_if_changed(
                self.bot,
                self.store,
                self.bot.languages.known,
                translated=self.bot.translates_commands,
            )

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.deleted_channels.add(channel.id)
        await self.drop_decks()

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.deleted_channels.add(event.thread_id)
        await self.drop_decks()

    @commands.Cog.listener()
    async def on_thread_remove(self, thread: discord.Thread) -> None:
        """discord.py keeps a private thread that the bot was put out of, as if it could see it."""
        guild = thread.guild
        moderates = thread.parent and thread.parent.permissions_for(guild.me).manage_threads
        if thread.is_private() and not moderates:
            guild._remove_thread(thread)  # pyright: ignore[reportPrivateUsage]

    async def drop_decks(self) -> None:
        with suppress(StoreUnavailableError):
            for channel_id in list(self.deleted_channels):
                await self.store.write(decks.drop, channel_id)
                self.deleted_channels.discard(channel_id)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        server_id = interaction.guild_id
        if server_id is None or server_id in self.commands_only or self.bot.get_guild(server_id):
            return
        if interaction.is_guild_integration():
            with suppress(StoreUnavailableError):
                await self.store.write(servers.set_commands_only, server_id)
                self.commands_only.add(server_id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.commands_only.discard(guild.id)
        with suppress(StoreUnavailableError):
            await self.store.write(servers.set_left_at, guild.id, None)

    # An outage is another event, `on_guild_unavailable`, and leaves the server in `bot.guilds`.
    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(StoreUnavailableError):
            await self.store.write(servers.set_left_at, guild.id, now())

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self.review_servers()

    @tasks.loop(hours=1)
    async def review_servers(self) -> None:
        if not self.bot.is_ready():  # until then, not every server has been listed
            return
        store, present = self.store, {guild.id for guild in self.bot.guilds}
        with suppress(StoreUnavailableError):
            await store.maintain(monthly.drop_old)
            await self.bot.nights.drop_old()
            absent = await store.maintain(servers.reconcile, self.shards, present, now())
            for server_id, left_at in absent.items():
                if now() - left_at >= _KEPT_AFTER_REMOVAL.total_seconds():
                    await store.maintain(erase_server, server_id)
                    self.bot.prefixes.set(server_id, None)
                    self.bot.allowed_channels.set(server_id, ())
                    self.bot.languages.set_server(server_id, None)
                    log.info("Deleted the data of server %d, which removed the bot.", server_id)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Housekeeping(bot))
