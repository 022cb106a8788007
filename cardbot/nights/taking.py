"""Turning a command or a press into a night, or into one of its events."""

import secrets
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

import cardcore
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.clock import now
from cardbot.errors import RefusalError
from cardbot.locks import Locks
from cardbot.nights import events, screens
from cardbot.nights.director import Director
from cardbot.nights.display import NightDisplay
from cardbot.nights.ledger import NightLedger
from cardbot.nights.threads import Threads
from cardbot.storage.nights import Night, Phase, Player
from cardbot.wording import lines, tr
from cardcore.parsing.durations import DAY

_MOST_WAITING = 10
_WEEK = 7 * DAY
_NEEDS_PERMISSION = tr(
    "The tables will share this channel. Each gets a thread of its own, which is quicker and "
    "easier to follow, if a moderator gives me Create Public Threads and Send Messages in Threads."
)
_NEEDS_CHANNEL = tr(
    "The tables will share this chat. Open a night in an ordinary text channel, and each gets a "
    "thread of its own, which is quicker and easier to follow."
)


class Plan(NamedTuple):
    game: str
    rounds: int
    length: int
    house_rules: Mapping[str, int]
    starts_at: float | None


class Requests:
    def __init__(
        self,
        ledger: NightLedger,
        display: NightDisplay,
        director: Director,
        threads: Threads,
        rng: Random | None,
    ) -> None:
        self._ledger, self._display, self._director = ledger, display, director
        self._threads, self._rng = threads, rng
        self._opening = Locks()  # by server, all of whose events reach one process

    async def here(self, server_id: int, channel_id: int) -> Night | None:
        """Return the unfinished night of a channel, or of one of its tables' threads."""
        nights = await self._ledger.in_server(server_id)
        return next((n for n in nights if channel_id in (n.channel_id, *n.threads)), None)

    async def bring_down(self, request: Request, night: Night) -> None:
        if request.channel_id == night.channel_id:
            await self._display.post(request, night.id)
        else:
            text = lines(tr("This thread is part of a card night:"), night.link)
            await request.send(Reply(text, private=True))

    async def open(self, request: Request, plan: Plan, *, in_place: bool = False) -> None:
        """`in_place` puts it in the message that was pressed."""
        check_place(request)
        async with self._opening[request.server_id]:
            await self.check_room(request)
            night = await self._ledger.open(self._new(request, plan))
        await (self._display.answer if in_place else self._display.post)(request, night.id)
        if not self._threads.are_allowed_in(night.channel_id, night.guild_id):
            is_possible = self._threads.are_possible_in(night.channel_id)
            advice = _NEEDS_PERMISSION if is_possible else _NEEDS_CHANNEL
            await request.send(Reply(advice, private=True))

    async def end(self, request: Request) -> None:
        if (night := await self.here(request.server_id, request.channel_id)) is None:
            raise RefusalError(tr("There is no card night in this channel."))
        await self._ledger.apply(night.id, events.End(request.user_id, request.manages_messages))
        news = tr("{player} ended the card night.", player=mention(request.user_id))
        request.is_shared = True
        await request.send(Reply(news))
        await self._director.go_on(night.id)
        await self._display.show(night.id)

    async def press(self, request: Request, argument: str) -> None:
        first, second, action = argument.split(":")
        night_id, round_number, user_id = int(first), int(second), request.user_id
        if action == "again":
            await self.open(request, _next_week(await self._ledger.get(night_id)))
        elif action == "everyone":
            self._ledger.evict(night_id)  # another process may have erased one of its players
            for page in screens.everyone(await self._ledger.get(night_id)):
                await request.send(page)
        elif action == "start":
            start = events.Start(user_id, round_number, request.manages_messages)
            await self._ledger.apply(night_id, start)
            await self._display.answer(request, night_id)
            await self._director.go_on(night_id)
        else:
            event = events.Join(user_id) if action == "join" else events.Leave(user_id)
            night = await self._ledger.apply(night_id, event)
            await self._display.answer(request, night_id)
            if night and (note := screens.what_next(night, user_id)):
                await request.send(note)

    async def check_room(self, request: Request) -> None:
        if night := await self.here(request.server_id, request.channel_id):
            problem = tr(
                "This channel has a card night already, so I have opened none. "
                "Use another channel, or {command} first.",
                command=request.example("night end"),
            )
            raise RefusalError(lines(problem, night.link if night.message_id else None))
        nights = await self._ledger.in_server(request.server_id)
        if sum(night.phase is Phase.SIGN_UP for night in nights) >= _MOST_WAITING:
            raise RefusalError(
                tr(
                    "This server has {most} card nights waiting, which is the most. "
                    "Wait for one to start, or use {command} in its channel.",
                    most=_MOST_WAITING,
                    command=request.example("night end"),
                )
            )

    def _new(self, request: Request, plan: Plan) -> Night:
        return Night(
            id=secrets.randbits(62) + 1,
            server_id=request.server_id,
            guild_id=request.server_id,
            channel_id=request.channel_id,
            seed=self._rng.randbytes(32) if self._rng else cardcore.new_seed(),
            players=(Player(request.user_id, is_opener=True),),
            **plan._asdict(),
        )


def check_place(request: Request) -> None:
    request.need_allowed_channel()
    if request.guild_id is None:
        raise RefusalError(tr("A card night is for a server, so open it in a channel there."))
    if not request.can_post:
        raise RefusalError(
            tr("To run a card night I must post by myself, and here I can't. Try another channel.")
        )


def _next_week(night: Night) -> Plan:
    assert night.starts_at
    starts_at = night.starts_at + _WEEK * (1 + (now() - night.starts_at) // _WEEK)
    return Plan(night.game, night.rounds, night.length, night.house_rules, starts_at)
