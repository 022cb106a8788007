"""Passing a press of a button, a menu or a form to the handler of that name."""

from collections import deque
from collections.abc import Awaitable, Callable, Generator
from contextlib import contextmanager
from typing import Any, cast

import discord

from cardbot.chat import controls
from cardbot.chat.requests import Request
from cardbot.commands.dispatcher import Dispatcher
from cardbot.errors import RefusalError
from cardbot.wording import Text, tr

Handler = Callable[[Request, str], Awaitable[None]]
"""Gets the button's argument, or the menu's chosen values with spaces between."""


class Clicks:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._handlers: dict[str, Handler] = {}

    def register(self, name: str, handler: Handler) -> None:
        if self._handlers.setdefault(name, handler) is not handler:
            raise ValueError(f"two controls are named {name!r}")

    async def take(self, interaction: discord.Interaction) -> None:
        data = cast("dict[str, Any]", interaction.data or {})
        if controls.is_ours(data.get("custom_id", "")):
            name, argument = controls.read_id(data["custom_id"])
            argument = " ".join([argument, *controls.values_in(data)]).strip()
            await self._dispatcher.serve(interaction, self._handlers.get(name, _unknown), argument)


class SingleUse:
    """For a button that goes when it is pressed, since a second press may be on its way by then."""

    def __init__(self, refusal: Text) -> None:
        self._refusal = refusal
        self._used: deque[int] = deque(maxlen=1000)

    @contextmanager
    def using(self, request: Request) -> Generator[None]:
        """Refuse all but the first press on a message. One that fails does not count."""
        if request.message_id in self._used:
            raise RefusalError(self._refusal)
        self._used.append(request.message_id)
        try:
            yield
        except Exception:
            self._used.remove(request.message_id)
            raise


async def _unknown(request: Request, _: str) -> None:
    raise RefusalError(
        tr("That button no longer works. {help} lists what does.", help=request.example("help"))
    )
