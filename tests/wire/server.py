"""Discord's REST API on loopback: the routes that a card bot uses, and their faults."""

import asyncio
import json
import time
from collections.abc import Callable
from email.utils import formatdate
from typing import Any, Self

from aiohttp import web

from tests.wire import payloads
from tests.wire.calls import Call, RefusedError, kind_of, read_body
from tests.wire.gateway import Gateway
from tests.wire.limits import RateLimits
from tests.wire.payloads import (
    ADD_REACTIONS,
    ATTACH,
    BOT_ID,
    CREATE_THREADS,
    HISTORY,
    MANAGE_MESSAGES,
    SEND,
    SEND_IN_THREADS,
    Json,
)

TOKEN = "OTAwMDAwMDAwMDAwMDAwMDAx.loopback.not-a-real-token"


class Server:
    """As a context manager, serves REST and the gateway on 127.0.0.1."""

    def __init__(
        self,
        guilds: int = 1,
        *,
        message_content: bool = True,
        rate_limits: bool = False,
        delay: float = 0,
    ) -> None:
        self.places: dict[
            int, tuple[int | None, int]
        ] = {}  # channel -> (guild, denied permissions)
        self.foreign: dict[int, str] = {}  # channel -> its kind of install
        self.threads: dict[int, Json] = {}
        self.joined: set[int] = set()  # the threads that the bot is in
        # Seconds in which an interaction must be acknowledged. Discord allows 3, which tests of
        # that ask for; others must pass on a busy machine.
        self.deadline = 600.0
        self.clock_lead = 0.0  # how far Discord's clock is ahead of the host's
        self.channels = [self.add_channel(index) for index in range(guilds)]
        self.gateway = Gateway(self._guilds, message_content)
        self.port = 0
        self.echo_nonces = True  # off, it is as if the gateway lagged behind REST
        self.limits, self.delay = RateLimits(per_channel=rate_limits), delay
        self.calls: list[Call] = []
        self.messages: dict[int, Json] = {}
        self.newest_private: dict[tuple[int, int], Json] = {}  # by user and channel
        self.reactions: dict[int, set[tuple[str, int]]] = {}
        self.commands: list[Json] = []
        self.faults: list[tuple[str, int, int]] = []  # (kind, status, code), each used once
        self.on_call: Callable[[Call], None] = lambda call: None
        self.lost_responses = 0  # how many posts will be shown, and then answered with a 503
        self.lost_callbacks = 0  # the same, for the first response to an interaction
        self._installers: dict[str, Json] = {}  # message -> whose install its interaction used
        self._nonces: dict[str, Json] = {}
        self._interactions: dict[str, Json] = {}

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/", self.gateway.serve)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        app.on_response_prepare.append(self._date)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *exc: object) -> None:
        await self._runner.cleanup()

    # Arranging

    def add_channel(self, guild_index: int = 0, denied: int = 0) -> int:
        """Add a channel in which the bot lacks `denied`. Call it before the bot starts."""
        channel = payloads.snowflake()
        self.places[channel] = (payloads.guild_id(guild_index), denied)
        return channel

    def add_foreign_channel(self, install: str = "user") -> int:
        """Add a channel in a server without the bot user.

        `install` is "user", "muted user" where replies are forced to be private, or "commands".
        """
        channel = self.add_channel(guild_index=9999)
        self.foreign[channel] = install
        return channel

    def add_group_dm(self) -> int:
        """Add a chat among friends, which only a user install reaches."""
        channel = payloads.snowflake()
        self.places[channel], self.foreign[channel] = (None, 0), "user"
        return channel

    def add_private_thread(self, parent: int) -> int:
        """Add a thread that the bot is not in. Only its interactions reach the bot."""
        thread, guild = payloads.snowflake(), self.places[parent][0]
        self.places[thread] = self.places[parent]
        self.threads[thread] = payloads.thread(thread, guild, parent)
        return thread

    async def add_bot_to(self, thread: int) -> None:
        self.joined.add(thread)
        await self.gateway.dispatch("THREAD_CREATE", self.threads[thread])

    async def remove_bot_from(self, thread: int) -> None:
        self.joined.remove(thread)
        event = {"id": str(thread), "guild_id": self.threads[thread]["guild_id"], "member_count": 2}
        await self.gateway.dispatch(
            "THREAD_MEMBERS_UPDATE", event | {"removed_member_ids": [str(BOT_ID)]}
        )

    def dm(self, user: int) -> int:
        self.places[user + 1] = (None, 0)
        return user + 1

    def _guilds(self) -> list[Json]:
        by_guild: dict[int, list[Json]] = {}
        for channel, (guild, denied) in self.places.items():
            if guild and channel not in self.foreign and channel not in self.threads:
                by_guild.setdefault(guild, []).append(payloads.channel(channel, guild, denied))
        active = [self.threads[each] for each in self.joined if not self.is_archived(each)]
        return [
            payloads.guild(guild, channels, [t for t in active if t["guild_id"] == str(guild)])
            for guild, channels in by_guild.items()
        ]

    def is_archived(self, channel: int) -> bool:
        return channel in self.threads and self.threads[channel]["thread_metadata"]["archived"]

    async def delete(self, message: Json) -> None:
        del self.messages[int(message["id"])]
        await self._tell("MESSAGE_DELETE", _place(message) | {"id": message["id"]})

    def _is_shut_out(self, channel: int) -> bool:
        return channel in self.foreign or (channel in self.threads and channel not in self.joined)

    async def _tell(self, event: str, data: Json) -> None:
        """Dispatch what happened in a channel, if the bot is there to hear it."""
        if not self._is_shut_out(int(data["channel_id"])):
            await self.gateway.dispatch(event, data)

    async def _react(self, user: int, message: Json, emoji: str, add: bool) -> None:
        present = self.reactions.setdefault(int(message["id"]), set())
        if add == ((emoji, user) in present):
            return
        present ^= {(emoji, user)}
        event = _place(message) | {"message_id": message["id"], "user_id": str(user), "type": 0}
        event["emoji"] = {"id": None, "name": emoji}
        if add:
            event["message_author_id"] = message["author"]["id"]
            if "guild_id" in event:
                event["member"] = payloads.member(user=payloads.user(user))
        await self._tell("MESSAGE_REACTION_ADD" if add else "MESSAGE_REACTION_REMOVE", event)

    # Serving

    async def _date(self, _: web.Request, response: web.StreamResponse) -> None:
        """The gateway's handshake is dated too, and may be the last that the bot has heard."""
        response.headers["Date"] = formatdate(time.time() + self.clock_lead, usegmt=True)

    async def _rest(self, request: web.Request) -> web.Response:
        parts = request.match_info["path"].split("/")
        call = Call(kind_of(request.method, parts), "/".join(parts), *await read_body(request))
        headers: dict[str, str] = {"Via": "1.1 google"}
        answer: Any
        try:
            if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
                raise RefusedError(401, 0)
            if fault := next((f for f in self.faults if f[0] == call.kind), None):
                self.faults.remove(fault)
                raise RefusedError(*fault[1:])
            self.limits.spend(call.kind, parts, headers)
            answer = await self._route(call, request.method, parts, request)
            if call.kind == "create" and self.lost_responses:
                self.lost_responses -= 1
                raise RefusedError(503, 0)
            if call.kind == "callback" and self.lost_callbacks:
                self.lost_callbacks -= 1
                raise RefusedError(503, 0)
        except RefusedError as refusal:
            call.status = refusal.status
            wait = float(headers.get("X-RateLimit-Reset-After") or headers.get("Retry-After", 0.1))
            answer = {"code": refusal.code, "message": "refused", "retry_after": wait}
            answer["global"] = "X-RateLimit-Global" in headers
        self.calls.append(call)
        self.on_call(call)
        if self.delay:
            await asyncio.sleep(self.delay)  # the gateway has already shown it, as on Discord
        if answer is None:
            return web.Response(status=204, headers=headers)
        headers["Content-Type"] = "application/json"
        return web.Response(status=call.status, body=json.dumps(answer).encode(), headers=headers)

    async def _route(self, call: Call, method: str, parts: list[str], request: web.Request) -> Any:
        match parts:
            case ["users", "@me"]:
                return payloads.user(BOT_ID)
            case ["users", "@me", "channels"]:
                return payloads.channel(self.dm(int(call.body["recipient_id"])), None)
            case ["oauth2", "applications", "@me"] | ["applications", "@me"]:
                return self.gateway.application()
            case ["gateway", *_]:
                return self.gateway.describe(request.host)
            case ["applications", _, "commands"]:
                if method == "PUT":
                    own = {"application_id": str(BOT_ID), "description": ""}
                    self.commands = [own | c | {"id": str(payloads.snowflake())} for c in call.body]
                return self.commands
            case ["channels", _, "typing"]:
                return None
            case ["channels", channel, "threads"]:
                return await self._create_thread(int(channel), call.body)
            case ["channels", channel] if method == "PATCH":
                if self.threads[int(channel)]["owner_id"] != str(BOT_ID):
                    raise RefusedError(403, 50013)  # that needs Manage Threads
                return await self._set_archived(int(channel), archived=call.body["archived"])
            case ["channels", channel, "messages"] if method == "GET":
                return self._history(channel, int(request.query["before"]))
            case ["channels", channel, "messages"]:
                send = SEND_IN_THREADS if int(channel) in self.threads else SEND
                self._need(int(channel), send | (ATTACH if call.files else 0))
                if reference := call.body.get("message_reference"):
                    self._need(int(channel), HISTORY, code=160002)
                    gone = int(reference["message_id"]) not in self.messages
                    if gone and reference.get("fail_if_not_exists", True):
                        raise RefusedError(400, 50035)
                nonce = call.body["nonce"]
                if nonce not in self._nonces:
                    self._nonces[nonce] = await self._create(call, int(channel), call.body)
                return self._nonces[nonce]
            case ["channels", channel, "messages", number, *rest]:
                return await self._on_message(
                    call, method, int(channel), self._message(number), rest
                )
            case ["interactions", number, _, "callback"]:
                return await self._callback(call, number)
            case ["webhooks", _, token, *rest]:
                return await self._on_webhook(call, method, self._interactions[token], rest)
        raise NotImplementedError(f"no route for {method} /{call.path}")

    async def _create_thread(self, parent: int, body: Json) -> Json:
        """A thread is private unless its type is given, and that needs another permission."""
        self._need(parent, CREATE_THREADS)
        if body.get("type") != payloads.PUBLIC_THREAD:
            raise RefusedError(403, 50013)
        number = self.add_private_thread(parent)
        thread = self.threads[number]
        thread |= {"type": body["type"], "name": body["name"], "owner_id": str(BOT_ID)}
        self.joined.add(number)
        await self.gateway.dispatch("THREAD_CREATE", thread | {"newly_created": True})
        notice = payloads.message(parent, self.places[parent][0], payloads.user(BOT_ID))
        await self._tell("MESSAGE_CREATE", notice | {"type": 18, "content": body["name"]})
        return thread

    async def _set_archived(self, thread: int, *, archived: bool) -> Json:
        self.threads[thread]["thread_metadata"]["archived"] = archived
        await self.gateway.dispatch("THREAD_UPDATE", self.threads[thread])
        return self.threads[thread]

    async def _on_message(
        self, call: Call, method: str, channel: int, message: Json, rest: list[str]
    ) -> Any:
        match method, rest:
            case "GET", []:
                self._need(channel, HISTORY)
                return message
            case "PATCH", []:
                self._need(channel, ATTACH if call.files else 0)
                return await self._edit(call, message, call.body)
            case "DELETE", []:
                self._need(
                    channel, 0 if message["author"]["id"] == str(BOT_ID) else MANAGE_MESSAGES
                )
                return await self.delete(message)
            case _, ["reactions", emoji, "@me"]:
                self._need(channel, ADD_REACTIONS | HISTORY if method == "PUT" else 0)
                return await self._react(BOT_ID, message, emoji, add=method == "PUT")
        raise RefusedError(403, 50013)  # others' reactions need Manage Messages

    async def _callback(self, call: Call, number: str) -> Json:
        state, kind = self._interactions[number], call.body["type"]
        if state.get("answered"):
            raise RefusedError(400, 40060)
        if time.monotonic() > state["made"] + self.deadline:
            raise RefusedError(404, 10062)
        state["answered"] = True
        if kind in (4, 5):
            state["original"] = await self._respond(call, state, call.body.get("data") or {})
            state["thinking"] = kind == 5
            call.message = None if kind == 5 else call.message
        elif kind == 7:
            # Discord has been reported to drop the attachments that an update does not name.
            await self._edit(call, state["original"], {"attachments": []} | call.body["data"])
        interaction, resource = {"id": number, "type": 2}, {"type": kind}
        if state["original"]:
            interaction["response_message_id"] = state["original"]["id"]
            interaction["response_message_ephemeral"] = bool(state["original"]["flags"] & 64)
            resource["message"] = state["original"]
        return {"interaction": interaction, "resource": resource}

    async def _on_webhook(self, call: Call, method: str, state: Json, rest: list[str]) -> Any:
        if not state.get("answered"):
            raise RefusedError(404, 10015)
        if not rest and not state.pop("thinking", False):
            return await self._respond(call, state, call.body)
        message = state["original"] if rest[1:] in ([], ["@original"]) else self._message(rest[1])
        if method == "DELETE":
            return await self.delete(message)
        if method == "GET":
            return message
        state.pop("thinking", False)
        # A follow-up to a deferral takes its place, and cannot change who sees it.
        return await self._edit(call, message, call.body | {"flags": message["flags"]})

    async def _respond(self, call: Call, state: Json, body: Json) -> Json:
        muted = self.foreign.get(state["channel"]) == "muted user"
        forced = {"flags": 64} if muted else {}
        message = await self._create(call, state["channel"], body | forced)
        self._installers[message["id"]] = state["owners"]
        if message["flags"] & 64:
            self.newest_private[state["user"], state["channel"]] = message
        return message

    async def _create(self, call: Call, channel: int, body: Json) -> Json:
        if self.is_archived(channel):
            await self._set_archived(channel, archived=False)
        message = payloads.message(channel, self.places[channel][0], payloads.user(BOT_ID))
        self._fill(call, message, body)
        self.messages[int(message["id"])] = message
        if not message["flags"] & 64:
            nonce = {"nonce": body.get("nonce")} if self.echo_nonces else {}
            # Only a new message notifies. An edit does not, even one that fills in a deferral.
            allowed = body.get("allowed_mentions", {}).get("users", [])
            call.notified = [int(user) for user in allowed if f"<@{user}>" in message["content"]]
            await self._tell("MESSAGE_CREATE", message | nonce)
        return message

    async def _edit(self, call: Call, message: Json, body: Json) -> Json:
        if self.is_archived(int(message["channel_id"])):
            raise RefusedError(400, 50083)
        self._fill(call, message, body)
        if not message["flags"] & 64:
            await self._tell("MESSAGE_UPDATE", message)
        return message

    def _fill(self, call: Call, message: Json, body: Json) -> None:
        if len(body.get("content") or "") > 2000:
            raise RefusedError(400, 50035)
        for key in ("content", "embeds", "components", "flags"):
            if key in body:
                message[key] = body[key] or type(message[key])()
        if "attachments" in body:
            stored = {"filename": "file", "size": 1, "url": "", "proxy_url": ""}
            kept = {a["id"]: a for a in message["attachments"]}
            message["attachments"] = [
                kept.get(str(a["id"])) or stored | a | {"id": str(payloads.snowflake())}
                for a in body["attachments"]
                if str(a["id"]) in kept or int(a["id"]) < len(call.files)
            ]
        call.message = dict(message)

    def _history(self, channel: str, before: int) -> list[Json]:
        here = (m for m in reversed(self.messages.values()) if m["channel_id"] == channel)
        return [m for m in here if int(m["id"]) < before and not m["flags"] & 64][:100]

    def _message(self, number: str) -> Json:
        if int(number) not in self.messages:
            raise RefusedError(404, 10008)
        return self.messages[int(number)]

    def _need(self, channel: int, permissions: int, code: int = 50013) -> None:
        if self._is_shut_out(channel):
            raise RefusedError(403, 50001)
        if permissions & (self.places[channel][1] | MANAGE_MESSAGES):
            raise RefusedError(403, code)


def _place(message: Json) -> Json:
    return {key: message[key] for key in ("channel_id", "guild_id") if key in message}
