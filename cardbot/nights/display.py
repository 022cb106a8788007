"""Bringing a night's message up to its newest revision, whatever changed it."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from cardbot.chat.channels import Channel
from cardbot.chat.recent_messages import BURIED_UNDER
from cardbot.chat.replies import Reply
from cardbot.chat.requests import ChatServices, Request
from cardbot.chat.updater import Updater
from cardbot.errors import StoreUnavailableError
from cardbot.matches.presenters import Presenter
from cardbot.nights import events, results, screens
from cardbot.nights.decide import OverError
from cardbot.nights.ledger import NightLedger
from cardbot.pictures.tables.podium import MOST_PLACES
from cardbot.storage.nights import Night, Phase

# A night with no known message may be on show after all, so a press gets this long to find it.
_UNSEEN_SECONDS = 120


class NightDisplay:
    def __init__(
        self,
        ledger: NightLedger,
        games: Mapping[str, Presenter[Any]],
        updater: Updater,
        chat: ChatServices,
    ) -> None:
        self._ledger, self._games, self._updater, self._chat = ledger, games, updater, chat
        ledger.listen(self._changed)

    async def post(self, request: Request, night_id: int) -> None:
        """Answer with the night in a new message, which takes over from any that it had."""
        request.is_shared = True
        async with self._updater.writers[_key(night_id)]:
            night = await self._ledger.get(night_id)
            try:
                message_id = await request.send(await self._screen(night))
            except Exception:
                with suppress(StoreUnavailableError, OverError):
                    await self._ledger.apply(night_id, events.NotShown())
                raise
            await self._note(night, message_id)

    async def answer(self, request: Request, night_id: int) -> None:
        """Answer a press by changing its message, which a crash may have left unrecorded."""
        request.is_shared = True
        async with self._updater.writers[_key(night_id)]:
            night, pressed = await self._ledger.get(night_id), request.message_id
            if pressed < (night.message_id or 0):
                await request.replace(pressed, screens.MOVED_DOWN)
            else:
                await request.replace(pressed, await self._screen(night))
                await self._note(night, pressed)

    async def show(self, night_id: int) -> None:
        await self._updater.now(_key(night_id), partial(self._update, night_id))

    def _changed(self, night: Night) -> None:
        is_behind, recent = night.shown < night.changed, self._updater.recent
        if is_behind:
            wait = 0 if night.message_id else _UNSEEN_SECONDS
            self._updater.soon(_key(night.id), partial(self._update, night.id), wait)
        else:
            self._updater.cancel(_key(night.id))
        if is_behind or not night.finished_at:
            recent.watch(night.channel_id, _key(night.id), self._channel(night).last_message_id)
        else:
            recent.unwatch(night.channel_id, _key(night.id))

    async def _update(self, night_id: int) -> None:
        async with self._updater.writers[_key(night_id)]:
            night = await self._ledger.get(night_id)
            channel, old_id = self._channel(night), night.message_id
            if night.shown >= night.changed or not channel.takes_edits:
                return
            nonce = f"{old_id or night.id:x}n{night.changed:x}"
            screen = (await self._screen(night)).once(nonce)
            if old_id:
                new_id = await self._updater.put(channel, old_id, screen, _buried_under(night))
            else:
                new_id = await channel.post(screen) if channel.permissions.send_messages else None
            if new_id:
                await self._note(night, new_id)

    async def _note(self, night: Night, message_id: int) -> None:
        await self._ledger.apply(night.id, events.Shown(message_id, night.changed))
        if night.message_id and night.message_id != message_id:
            await self._updater.delete(self._channel(night), night.message_id)

    async def _screen(self, night: Night) -> Reply:
        names = await self._podium_names(night) if night.finished_at else {}
        return screens.public(self._games[night.game], night, names)

    async def _podium_names(self, night: Night) -> dict[int, str]:
        known, guild_id = self._chat.names, night.guild_id
        people = [player.user_id for _, player in results.standings(night)[:MOST_PLACES]]
        missing = [user_id for user_id in people if known.of(guild_id, user_id) is None]
        for member in await self._chat.members(guild_id, missing) or ():
            known.saw(guild_id, member)
        return {user_id: known.of(guild_id, user_id) or "" for user_id in people}

    def _channel(self, night: Night) -> Channel:
        return self._chat.channels(night.channel_id, night.guild_id)


def _buried_under(night: Night) -> int:
    """How many later messages bring it down the chat. Fresh standings come under any."""
    return 1 if night.finished_at or night.phase is Phase.BREAK else BURIED_UNDER


def _key(night_id: int) -> Hashable:
    return "night", night_id
