"""The Discord client: it builds the services, and hands each event to them."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from random import Random
from typing import Any, Protocol, cast

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from cardbot import pictures
from cardbot.chat.allowed import AllowedChannels
from cardbot.chat.channels import Channel
from cardbot.chat.forms import RecentForms
from cardbot.chat.known_names import KnownNames
from cardbot.chat.languages import LanguageChoices
from cardbot.chat.names import members_of, names_in
from cardbot.chat.personal import PersonalSettings
from cardbot.chat.prefixes import Prefixes
from cardbot.chat.requests import ChatServices
from cardbot.chat.updater import Updater
from cardbot.commands import boundary, shortcuts, slash
from cardbot.commands.clicks import Clicks
from cardbot.commands.declaring import Command, commands_in
from cardbot.commands.dispatcher import Dispatcher
from cardbot.commands.routing import Router
from cardbot.commands.unsupported import refuse_unsupported
from cardbot.config.settings import Settings
from cardbot.matches.computer import Computer, NewPool
from cardbot.matches.service import Matches
from cardbot.matches.showing.display import Display
from cardbot.matches.showing.receipts import Receipts
from cardbot.matches.tables import Tables
from cardbot.matches.timing.clock import Clock
from cardbot.nights.screens import CONTROL as NIGHT_CONTROL
from cardbot.nights.service import Nights
from cardbot.pacing.interaction_age import InteractionAge
from cardbot.pacing.pacer import Pacer
from cardbot.pacing.queues import Queues
from cardbot.prompts.answers import Answers
from cardbot.prompts.cleanup import Cleanup
from cardbot.prompts.service import Prompts
from cardbot.reconnecting import ReconnectingBot
from cardbot.storage import personal, servers
from cardbot.storage.store import Store
from cardbot.wording.languages import Languages

log = logging.getLogger(__name__)


class Cardbot(ReconnectingBot):
    def __init__(
        self,
        settings: Settings,
        store: Store,
        extensions: Sequence[str],
        *,
        message_content: bool,
        rng: Random | None,
        languages: Languages,
        translates_commands: bool,
        new_pool: NewPool,
    ) -> None:
        shards = settings.shards
        pacer, interaction_age = Pacer(len(shards.ids) / shards.count), InteractionAge()
        trace = aiohttp.TraceConfig()
        pacer.watch(trace)
        interaction_age.watch(trace)
        super().__init__(
            http_trace=trace,
            command_prefix="",  # `Router` finds commands
            case_insensitive=True,
            help_command=None,
            intents=discord.Intents(
                guilds=True, messages=True, reactions=True, message_content=message_content
            ),
            shard_count=settings.shard_count,
            # discord.py documents None for "all of them", but types it as a list.
            shard_ids=cast("list[int]", settings.shard_ids and list(settings.shard_ids)),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self.settings, self.store, self.rng = settings, store, rng
        self.prefixes = Prefixes(settings.command_prefix)
        self.allowed_channels = AllowedChannels(self)
        self.updater = Updater(pacer, self.is_ready)
        self.forms, self.names = RecentForms(), KnownNames()
        self.personal = PersonalSettings(
            lambda mark: store.read_in_bulk(partial(personal.if_changed, since=mark))
        )
        self.languages = LanguageChoices(languages, settings.bot_language, self.personal)
        self.translates_commands = translates_commands
        channels = partial(Channel, self, pictures=settings.card_pictures, languages=self.languages)
        self.channel_of = channels
        services = ChatServices(
            channels,
            self.prefixes,
            self.allowed_channels,
            pacer,
            Queues(pacer),
            interaction_age,
            self.forms,
            self.personal,
            self.languages,
            self.names,
            partial(members_of, self),
            reads_messages=message_content,
            pictures=settings.card_pictures,
            bot_name=lambda: self.user.name if self.user else "",
            as_slash=lambda example: slash.as_slash(example, commands_in(self)),
        )
        self._dispatcher = Dispatcher(services, settings.actions_per_minute)
        self.daily_counts = self._dispatcher.daily_counts
        self._router = Router(
            self, self._dispatcher, self.prefixes, self.allowed_channels, self.languages
        )
        self.clicks = Clicks(self._dispatcher, self.forms)
        self.clicks.register(shortcuts.CONTROL, partial(shortcuts.run, commands_in(self)))
        cleanup = Cleanup(channels, pacer, self.is_ready)
        self.prompts = Prompts(store, channels, cleanup, settings.prompt_seconds)
        self._answers = Answers(self.prompts, self._dispatcher, channels)
        self.clicks.register("answer", self._answers.clicked)
        self.computer = Computer(new_pool)
        tables = Tables(store, self.computer, settings.prompt_seconds)
        clock = Clock(store, shards, tables, channels, self.gateway_answers)
        display = Display(tables, self.updater, services)
        receipts = Receipts(partial(names_in, self), settings.verify_url)
        self.matches = Matches(tables, display, clock, self.prompts, receipts, rng)
        self.matches.take_presses(self.clicks)
        self.nights = Nights(self, store, self.matches, clock, self.updater, services, rng)
        self.clicks.register(NIGHT_CONTROL, self.nights.requests.press)
        self._extension_names = extensions
        self.tree.error(self._on_slash_error)

    async def setup_hook(self) -> None:
        if self.settings.card_pictures:
            await asyncio.to_thread(pictures.prepare)
        for server_id, prefix in (await self.store.read_in_bulk(servers.prefixes)).items():
            self.prefixes.set(server_id, prefix)
        for server_id, chosen in (await self.store.read_in_bulk(servers.channels)).items():
            self.allowed_channels.set(server_id, chosen)
        for server_id, code in (await self.store.read_in_bulk(servers.languages)).items():
            self.languages.set_server(server_id, code)
        await self.personal.refresh()
        for name in self._extension_names:
            # Not `load_extension`, which runs a module anew each time that a bot is built.
            await import_module(name).setup(self)
        await self.prompts.start(self.settings.shards)
        await self.matches.start()
        await self.nights.start()
        self.updater.start()

    async def close(self) -> None:
        self.matches.stop()
        self.updater.stop()
        await self._dispatcher.close()
        await self.prompts.stop()
        self.computer.stop()
        await super().close()

    def is_online(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    async def gateway_answers(self) -> bool:
        """Ask each shard a question, since a lost connection can look open for a minute."""
        if not self.is_online() or self.user is None:
            return False
        reachable = (guild for guild in self.guilds if not guild.unavailable)
        a_server_on_each = {guild.shard_id: guild.id for guild in reachable}.values()
        asked = (names_in(self, guild_id, [self.user.id]) for guild_id in a_server_on_each)
        return None not in await asyncio.gather(*asked)

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        refuse_unsupported(cog)
        await super().add_cog(cog, **options)

    def add_command(self, command: commands.Command[Any, ..., Any], /) -> None:
        if not isinstance(command, Command):
            raise TypeError(f"declare {command.name!r} with cardbot.commands.declaring.command")
        super().add_command(command)
        self.tree.add_command(slash.twin_of(command, self._dispatcher))

    async def on_ready(self) -> None:
        count = len(self.guilds)
        log.info("Ready, in %s.", "1 server" if count == 1 else f"{count:,} servers")

    async def on_message(self, message: discord.Message, /) -> None:
        if not message.flags.ephemeral:
            self.updater.recent.saw(message.channel.id, message.id)
        if message.author.bot or message.webhook_id:
            if message.author == self.user:
                self.prompts.outbox.saw(message.id, message.nonce)
            return
        if message.is_system():  # such as a new thread's notice, whose content is the thread's name
            return
        reading = await self._router.read(message)
        moves = self.matches.typed
        if reading.call and not (
            reading.is_out_of_bounds or moves.could_be_a_move(message, reading)
        ):
            with self._answers.during_command(message, reading.call.command.qualified_name):
                await self._router.run(message, reading.call)
        elif await self._answers.hear(message, reading):
            return
        elif move := await moves.action_for(message, reading):
            await self._dispatcher.serve(message, move)
        elif reading.addressed and (hint := self._answers.hint_for(message, reading)):
            await self._dispatcher.serve(message, self._answers.give_hint, hint)
        elif reading.addressed:
            await self._router.point_to_help(message, reading.text)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._answers.moved_on(interaction.user.id)
        if interaction.type is discord.InteractionType.application_command and interaction.command:
            name, channel_id = interaction.command.qualified_name, interaction.channel_id or 0
            self._answers.used_command(channel_id, interaction.user.id, name, interaction.id)
        await self.clicks.take(interaction)

    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        self._answers.moved_on(event.user_id)
        await self._answers.reacted(event)

    # Taking a reaction off counts as a press: resetting it for the player needs Manage Messages.
    on_raw_reaction_remove = on_raw_reaction_add

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._messages_deleted(event.guild_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._messages_deleted(event.guild_id, event.message_ids)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        state = event.data["thread_metadata"]
        await self.matches.thread_changed(
            event.guild_id,
            event.thread_id,
            locked=state.get("locked", False),
            archived=state["archived"],
        )
        await self.nights.thread_changed(event.guild_id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.nights.thread_changed(event.guild_id)

    async def _messages_deleted(self, guild_id: int | None, message_ids: set[int]) -> None:
        for message_id in message_ids:
            self.prompts.registry.remove(message_id)
        if guild_id:  # in a DM, only the bot can delete its messages
            await self.matches.messages_deleted(guild_id, message_ids)
            await self.nights.messages_deleted(guild_id, message_ids)

    async def _on_slash_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Take what fails before a command runs, such as an option that cannot be converted."""
        if interaction.type is discord.InteractionType.application_command:
            await self._dispatcher.serve(interaction, boundary.report, error)


class BotFactory(Protocol):
    def __call__(
        self,
        settings: Settings,
        store: Store,
        *,
        message_content: bool,
        new_pool: NewPool = ...,
        translates_commands: bool = ...,
    ) -> Cardbot: ...
