"""Passing a press of a button, a menu or a form to the handler of that name."""

from collections import deque
from collections.abc import Awaitable, Callable, Generator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, cast

import discord

from cardbot.chat import controls
from cardbot.chat.forms import RecentForms, filled_in
from cardbot.chat.replies import literal
from cardbot.chat.requests import Request
from cardbot.commands import boundary
from cardbot.commands.dispatcher import Dispatcher
from cardbot.errors import CommitUnknownError, RefusalError, StaleError, StoreUnavailableError
from cardbot.wording import Text, listed, tr

Handler = Callable[[Request, str], Awaitable[None]]
"""Gets the button's argument, or the menu's chosen values with spaces between."""


_REOPEN = "reopen-form"
_SECOND_TRY = "retry"
"""The name of a reopened form. Its argument is the first one's name and argument."""
_QUOTED = 40


class Clicks:
    def __init__(self, dispatcher: Dispatcher, forms: RecentForms) -> None:
        self._dispatcher, self._forms = dispatcher, forms
        self._handlers: dict[str, Handler] = {_REOPEN: self._reopen}

    def register(self, name: str, handler: Handler) -> None:
        if self._handlers.setdefault(name, handler) is not handler:
            raise ValueError(f"two controls are named {name!r}")

    async def take(self, interaction: discord.Interaction) -> None:
        data = cast("dict[str, Any]", interaction.data or {})
        if not controls.is_ours(data.get("custom_id", "")):
            return
        if interaction.type is discord.InteractionType.modal_submit:
            await self._dispatcher.serve(interaction, self._take_form, data, str(interaction.id))
        else:
            await self._dispatcher.serve(interaction, self._handle, data["custom_id"], data)

    async def _handle(self, request: Request, custom_id: str, data: dict[str, Any]) -> None:
        name, argument = controls.read_id(custom_id)
        argument = " ".join([argument, *controls.values_in(data)]).strip()
        await self._handlers.get(name, _unknown)(request, argument)

    async def _take_form(self, request: Request, data: dict[str, Any], key: str) -> None:
        """If the answer is refused, quote it, and offer the form as it was filled in."""
        name, argument = controls.read_id(data["custom_id"])
        request.is_second_try = name == _SECOND_TRY
        try:
            await self._handle(
                request, argument if request.is_second_try else data["custom_id"], data
            )
        except (StaleError, CommitUnknownError):
            raise
        except (RefusalError, StoreUnavailableError) as error:
            answers = controls.answers_in(data)
            texts = [each for each in answers.values() if isinstance(each, str) and each.strip()]
            quoted = listed(literal(text, _QUOTED) for text in texts)
            note = tr("You wrote {text}.", text=quoted) if texts else None
            buttons: list[controls.Button] = []
            if form := self._forms.get(request.user_id, data["custom_id"]):
                if not request.is_second_try:
                    form = replace(form, name=_SECOND_TRY, argument=f"{name}:{argument}")
                self._forms.keep(request.user_id, key, filled_in(form, answers))
                buttons = [controls.Button(_REOPEN, tr("Edit and try again"), key)]
            await boundary.report(request, error, note, buttons)

    async def _reopen(self, request: Request, key: str) -> None:
        if (form := self._forms.get(request.user_id, key)) is None:
            raise RefusalError(tr("I no longer have what you wrote there. Open the form afresh."))
        await request.ask(form)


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
