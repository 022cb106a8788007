"""The real bot on SimCord, in a server with a few players."""

import dataclasses
import io
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, contextmanager
from random import Random

import discord
import simcord
from PIL import Image
from simcord.backend.models import Overwrite
from simcord.backend.serializers import message_payload

from bot import create_bot
from cardbot.config.settings import Settings
from cardbot.demo.room import Room
from cardbot.demo.screen import controls_of, label_of
from cardbot.storage.schema import metadata
from cardbot.storage.store import Store
from cardbot.wording.languages import LOCALES, Languages
from tests.languages import WatchedEnglish
from tests.shortcuts import running_loops

_SEED = 7
_EPHEMERAL = 64
_STRIDE = 10  # the bot takes a gap of over 15 seconds for an outage

# Only a challenge, a lobby and a reminder may ping. Their buttons' IDs tell them in any language.
_CALLS_SOMEBODY = re.compile(r"cardbot:answer:withdraw|:table:join:|:reminder:")
# So may the news that a table has ended or a seat has been freed, whose last line is a link to it.
_LINKS_A_TABLE = re.compile(r"\nhttps://discord\.com/channels/[\w@]+/\d+/\d+$")


class SimulatedChat(Room):
    expected_errors = 0

    def __init__(self, env, engine, make_bot):
        super().__init__(env, "!")
        self.engine, self._make_bot = engine, make_bot
        self.alice, self.bob = self.player("alice"), self.player("bob")

    @property
    def bot(self):
        return self.env.bot

    async def restart(self, **settings):
        await self.env.restart_bot(self._make_bot(**settings))

    async def move_to_a_new_server(self):
        self.__init__(self.env, self.engine, self._make_bot)
        self.bot.rng.seed(_SEED)
        await self.env.settle()

    async def wait(self, seconds):
        """Let a long time pass cheaply. Until near its end, things can happen ten seconds late."""
        loops = [loop for loop in running_loops() if loop.seconds == 1]
        ending = min(seconds, _STRIDE + 4)
        for interval, stretch in ((_STRIDE, seconds - ending), (1, ending)):
            for loop in loops:
                loop._sleep = interval  # `change_interval` would set a timer on the real clock
            await self.env.advance_time(stretch)

    async def say(self, text, player=None, channel=None, **options):
        """Type a message. Return the bot's one new message, or None."""
        player, channel = player or self.alice, channel or self.channel
        sent = await (
            player.send(channel, text, **options) if channel.guild else player.send_dm(text)
        )
        return self._reply_after(sent.channel.id, sent)

    async def say_at_length(self, text):
        """Type up to the 4,000 characters that Nitro allows, and SimCord does not."""
        backend = self.env.backend
        sent = backend.create_message(self.channel.id, self.alice.id, "x", broadcast=False)
        sent.content = text
        backend.emit("MESSAGE_CREATE", message_payload(backend, sent))
        await self.env.settle()
        return self._reply_after(self.channel.id, sent)

    def _reply_after(self, channel_id, sent):
        stored = self.env.backend.messages[channel_id]
        # A private view may come down the chat too, but is no reply.
        replies = [m for m in stored.values() if m.id > sent.id and not m.flags & _EPHEMERAL]
        assert len(replies) <= 1
        return simcord.ResponseMessage(self.env, replies[0]).message if replies else None

    async def text(self, text, player=None, channel=None, **options):
        return (await self.say(text, player, channel, **options)).content

    async def slash(self, name, who=None, /, **options):
        result = await (who or self.alice).slash(self.channel, name, **options)
        return result.response.message

    async def press(self, message, emoji, player=None):
        """Tap a reaction, on or off. Return the message as it then is."""
        player = player or self.alice
        actor = player if message.guild else player.user
        pressed = emoji in self.reactions_by(player.id, message)
        await actor.set_reaction(message, emoji, reacted=not pressed)
        return self.fresh(message)

    async def click(self, message, label, player=None):
        """Click a button. Return the message that the bot answered with."""
        result = await (player or self.alice).click(self.fresh(message), label=label)
        return (result.response or result.followups[0]).message  # it may have moved down the chat

    async def click_as_it_was(self, message, label, player=None):
        """Click a button that has since been replaced, as a double click does."""
        [old] = [control for control in controls_of(message) if label_of(control) == label]
        stored = self.env.backend.get_message(message.channel.id, message.id)
        button = {"type": 2, "style": 1, "label": "old", "custom_id": old.custom_id}
        stored.components = [*stored.components, {"type": 1, "components": [button]}]
        return await self.click(message, "old", player)

    async def fill_in(self, message, label, text, player=None):
        """Click a button that opens a form, and submit it."""
        player = player or self.alice
        form = await player.click(message, label=label)
        return (await player.submit_modal(form, {"text": text})).response.message

    def stored_messages(self):
        """SimCord's own, by ID, which are much cheaper to go through than `history`."""
        return self.env.backend.messages.get(self.channel.id, {})

    def last(self, player=None):
        """The newest message that a player can see."""
        stored, viewer = self.stored_messages().values(), player or self.alice
        newest = max((m for m in stored if m.visible_to(viewer.id)), key=lambda m: m.id)
        return simcord.ResponseMessage(self.env, newest).message

    def fresh(self, message):
        """A message as it now is. A table or a hand is followed if it has moved down the chat."""
        backend = self.env.backend
        here, number = backend.messages[message.channel.id], message.id
        if number not in here and (mark := _match_of(message)):
            later = [simcord.ResponseMessage(self.env, m).message for m in here.values()]
            number = max((m.id for m in later if _match_of(m) == mark), default=number)
        stored = backend.get_message(message.channel.id, number)
        return simcord.ResponseMessage(self.env, stored).message

    def picture(self, message):
        [attachment] = self.fresh(message).attachments
        return Image.open(io.BytesIO(self.env.backend.cdn.get(attachment.url)))

    def offered(self, message):
        """The bot's reactions and the labels of its controls."""
        message = self.fresh(message)
        labels = [label_of(control) for control in controls_of(message)]
        return self.reactions_by(self.bot_id, message) + labels

    async def deny(self, *names, channel=None):
        denied = discord.Permissions(**dict.fromkeys(names, True)).value
        overwrite = Overwrite(self.bot_id, simcord.enums.OverwriteType.MEMBER, deny=denied)
        self.env.backend.set_overwrite((channel or self.channel).id, overwrite)
        await self.env.settle()

    async def thread(self):
        self.env.backend.create_thread(self.channel.id, "side table", self.alice.id)
        await self.env.settle()
        return self.channel.threads[-1]

    async def place(self, kind):
        if kind == "thread":
            return await self.thread()
        return self.alice.user.dm_channel if kind == "dm" else self.channel

    @contextmanager
    def database_locked(self):
        with closing(sqlite3.connect(self.engine.url.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    def dump(self):
        """Everything in the database, as text."""
        with self.engine.connect() as connection:
            return str(
                [connection.execute(table.select()).all() for table in metadata.sorted_tables]
            )

    async def requests(self, action):
        """The REST requests that an action costs."""
        before = len(self.env.http_requests)
        await action
        return self.env.http_requests[before:]


def _match_of(message):
    """Which match a message's buttons are for, and whether it is the table or a hand."""
    ids = " ".join(str(control.custom_id) for control in controls_of(message))
    found = re.search(r"cardbot:match:(\d+):\d+:(table|hand):", ids)
    return found and found.groups()


@asynccontextmanager
async def open_chat(engine, *, message_content=True, pictures=True, language=None, locales=LOCALES):
    base = Settings(actions_per_minute=0, card_pictures=pictures)
    store, rng, english = Store(engine), Random(_SEED), WatchedEnglish()

    def make_bot(**changes):
        changed = dataclasses.replace(base, **changes)
        return create_bot(
            changed,
            store,
            message_content=message_content,
            rng=rng,
            languages=Languages(locales, language or english),
            translates_commands=locales != LOCALES,
            new_pool=ThreadPoolExecutor,
        )

    # Not `simcord.run`, which must be left in the context it was entered in; fixtures are not.
    env = simcord.Env(make_bot(), shard_count=1, settle_timeout=30)
    await env.start()
    try:
        chat = SimulatedChat(env, engine, make_bot)
        await env.settle()
        yield chat
    finally:
        await env.shutdown()
        store.close()
    if len(env.errors) != chat.expected_errors:
        env.raise_errors()
    _assert_good_manners(env.http_requests)
    assert not english.untranslatable, f"needs `tr` or `verbatim`: {english.untranslatable[0]}"


def _assert_good_manners(requests):
    """Check, for every test, what Discord would punish but SimCord lets through."""
    for request in requests:
        if "/reactions" in request.path:
            assert request.path.endswith("/@me"), "that needs Manage Messages"
        body = request.json if isinstance(request.json, dict) else {}
        body = body.get("data") or body
        if body.get("content"):
            pinged = body["allowed_mentions"].get("users", [])
            assert body["allowed_mentions"] | {"users": []} == {"parse": [], "users": []}
            assert all(f"<@{user_id}>" in body["content"] for user_id in pinged)
            calls = _CALLS_SOMEBODY.search(str(body.get("components")))
            assert not pinged or calls or _LINKS_A_TABLE.search(body["content"])
        for attachment in body.get("attachments", []):
            is_document = attachment.get("filename", "").endswith((".json", ".txt", ".html"))
            assert is_document or 0 < len(attachment["description"]) <= 1024
