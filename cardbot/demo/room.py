"""A make-believe server with the bot, one channel and a few players."""

import dataclasses
import re
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from cardbot.chat import permissions
from cardbot.chat.replies import mention
from cardbot.client import BotFactory
from cardbot.config.settings import Settings
from cardbot.storage.opening import open_database
from cardbot.storage.store import Store


class Room:
    def __init__(self, env: simcord.Env, prefix: str) -> None:
        self.env = env
        self.prefix = prefix
        self.bot_id = env.backend.bot_user.id
        self.guild = create_server(env, "Cardbot demo")
        self.channel = self.guild.create_text_channel("cards")
        self.players: dict[str, simcord.MemberActor] = {}
        for name in ("alice", "bob"):
            self.player(name)

    def player(self, name: str) -> simcord.MemberActor:
        """Return the player of that name, who joins the server if they are new."""
        if name not in self.players:
            self.players[name] = _Player(self, self.guild.add_member(self.env.create_user(name)))
        return self.players[name]

    def reactions_by(self, user_id: int, message: discord.Message) -> list[str]:
        stored = self.env.backend.get_message(message.channel.id, message.id)
        return [reaction.emoji for reaction in stored.reactions if user_id in reaction.user_ids]


class _Player(simcord.MemberActor):
    """Turns a typed `@bob` into a mention, as Discord's own text box would."""

    def __init__(self, room: Room, member: simcord.MemberActor) -> None:
        super().__init__(room.env, member.guild, member.user)
        self._room = room

    async def send(
        self, channel: simcord.ChannelHandle, content: str = "", **options: Any
    ) -> discord.Message:
        return await super().send(channel, re.sub(r"@(\w+)", self._mention, content), **options)

    def _mention(self, typed: re.Match[str]) -> str:
        name = typed[1].lower()
        if name in ("bot", "cardbot"):
            return mention(self._room.bot_id)
        return self._room.players[name].mention if name in self._room.players else typed[0]


def create_server(env: simcord.Env, name: str) -> simcord.GuildHandle:
    """Add a server where the bot has only the invite's permissions. SimCord would give it all."""
    guild = env.create_guild(name)
    role = guild.roles[env.backend.bot_user.name]
    env.backend.edit_role(guild.id, role.id, {"permissions": permissions.INVITE.value})
    return guild


@asynccontextmanager
async def open_room(settings: Settings, create_bot: BotFactory) -> AsyncGenerator[Room]:
    with TemporaryDirectory(prefix="cardbot-demo-") as folder:
        settings = dataclasses.replace(
            settings,
            database_url=f"sqlite:///{folder}/demo.db",
            actions_per_minute=0,
            shard_count=None,
            shard_ids=None,
        )
        with closing(Store(open_database(settings.database_url))) as store:
            # SimCord can wait for a thread, but not for another process.
            bot = create_bot(
                settings,
                store,
                message_content=True,
                new_pool=ThreadPoolExecutor,
                translates_commands=False,
            )
            async with simcord.run(bot, shard_count=1) as env:
                env.backend.edit_bot_profile("Cardbot")
                room = Room(env, settings.command_prefix)
                # The demo shows one channel, so a card night's tables must stay in it.
                no_threads = discord.Permissions(create_public_threads=True).value
                overwrite = Overwrite(room.bot_id, OverwriteType.MEMBER, deny=no_threads)
                env.backend.set_overwrite(room.channel.id, overwrite)
                await env.settle()
                yield room
