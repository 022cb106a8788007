"""The Discord client: it finds commands in messages and gives every turn the same treatment."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING, Concatenate, ParamSpec, Protocol, cast

import discord
from discord import app_commands
from discord.ext import commands

from cardbot import boundary, pictures, prefixes
from cardbot.controls import Control, Handler
from cardbot.errors import RefusalError, StoreUnavailableError
from cardbot.floods import Allowances, Backlog, Verdict
from cardbot.prompts.desk import Desk
from cardbot.replies import plural
from cardbot.settings import Settings
from cardbot.steady import SteadyBot
from cardbot.storage import bookkeeping, servers
from cardbot.storage.store import Store
from cardbot.storage.tally import Tally
from cardbot.turns import NO_SERVER, ChannelTurn, InteractionTurn, Turn, guild_id_of

if TYPE_CHECKING:
    from discord.types.gateway import MessageCreateEvent

log = logging.getLogger(__name__)

P = ParamSpec("P")

Context = commands.Context["Cardbot"]
Origin = Context | discord.Message | discord.RawReactionActionEvent | discord.Interaction

# Discord lets a bot start one gateway session in this long.
_IDENTIFY_SECONDS = 5
_DRAIN_SECONDS = 2
_SLOW_DOWN = "That's a lot at once. Give me a few seconds; until then I'll stay quiet."


class Cardbot(SteadyBot):
    def __init__(
        self,
        settings: Settings,
        store: Store,
        extensions: Sequence[str],
        *,
        message_content: bool,
        rng: Random | None,
    ) -> None:
        super().__init__(
            command_prefix="",  # `on_message` has taken it off already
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
        self.settings = settings
        self.store = store
        self.tally = Tally(store)
        self.rng = rng
        self.reads_messages = message_content
        self.controls: dict[str, Handler] = {}
        self.prompts = Desk(self)
        self.server_prefixes: dict[int, str] = {}
        self.allowances = Allowances(settings.actions_per_minute)
        self._backlog = Backlog()
        self._queued = 0  # messages on their way to `on_message`
        self._closing = False
        self._extension_names = extensions
        self.filter_messages(self._wants)

    @property
    def me(self) -> discord.ClientUser:
        assert self.user is not None  # set at login, before any event
        return self.user

    def prefix_in(self, server_id: int) -> str:
        return self.server_prefixes.get(server_id, self.settings.command_prefix)

    def message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def setup_hook(self) -> None:
        self.add_dynamic_items(Control)
        if self.settings.card_pictures:
            await asyncio.to_thread(pictures.prepare)
        await self.prompts.ledger.load(self.settings.shards)
        self.server_prefixes = await self.store.read_in_bulk(servers.prefixes)
        for name in self._extension_names:
            await self.load_extension(name)

    async def on_ready(self) -> None:
        log.info("Ready, in %s.", plural(len(self.guilds), "server"))

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self.settings.shard_ids:  # other processes are connecting too
            with suppress(StoreUnavailableError):
                wait = await self.store.write(bookkeeping.book_slot, "identify", _IDENTIFY_SECONDS)
                await asyncio.sleep(wait)
                return
        await super().before_identify_hook(shard_id, initial=initial)

    async def close(self) -> None:
        """Take no new turns, and give those under way a moment to reply."""
        self._closing = True
        deadline = time.monotonic() + _DRAIN_SECONDS
        while not self._backlog.is_empty() and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        await super().close()

    async def serve(
        self,
        origin: Origin,
        action: Callable[Concatenate[Turn, P], Awaitable[None]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run `action` as the player's turn. Whatever a player does comes through here."""
        if isinstance(origin, discord.Interaction):
            turn = InteractionTurn(self, origin)
        else:
            turn = ChannelTurn(
                self, origin.message if isinstance(origin, commands.Context) else origin
            )
        # Interactions have their own rate limits, so a flood of typing does not shut them out.
        queue = turn.channel_id, turn.interaction is None
        if self._closing or self._backlog.is_full(queue):
            return
        verdict = self.allowances.spend(turn.user_id)
        if verdict is Verdict.IGNORE or not turn.can_reply:
            return
        with self._backlog.joined(queue):
            try:
                if verdict is Verdict.WARN:
                    raise RefusalError(_SLOW_DOWN)
                await action(turn, *args, **kwargs)
            except Exception as error:
                await boundary.report(turn, error)

    def _wants(self, event: "MessageCreateEvent") -> bool:
        """Tell from the raw event whether a message concerns the bot. Most are ordinary chat."""
        channel_id, author_id = int(event["channel_id"]), int(event["author"]["id"])
        if author_id == self.me.id:
            self.prompts.sending.saw(channel_id, int(event["id"]), event.get("nonce"))
        if event["author"].get("bot") or event.get("webhook_id"):
            return False
        wanted = bool(
            self._queued  # one of those may be a command whose question this answers
            or self.prompts.awaits(channel_id, author_id)
            or prefixes.read(self, event["content"], int(event.get("guild_id", NO_SERVER))).command
        )
        self._queued += wanted
        return wanted

    async def on_message(self, message: discord.Message, /) -> None:
        self._queued -= 1
        if message.is_system():  # such as a new thread's notice, whose content is the thread's name
            return
        text, command = prefixes.read(self, message.content, guild_id_of(message) or NO_SERVER)
        if command:
            self.prompts.interrupt(message)
            message.content = command
            await self.process_commands(message)
        else:
            await self.prompts.hear(message, text)


class BotFactory(Protocol):
    def __call__(self, settings: Settings, store: Store, *, message_content: bool) -> Cardbot: ...
