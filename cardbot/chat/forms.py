"""Forms as they were opened and filled in, so that a refusal loses nothing that was typed."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardbot.chat.controls import Form, TextBox, TickBox

_KEPT_SECONDS = 30 * 60
_MOST_KEPT = 1000


class RecentForms:
    """They hold what players typed, so they are kept in memory alone, and not for long."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, str], tuple[Form, asyncio.TimerHandle]] = {}  # oldest first

    def keep(self, user_id: int, key: str, form: Form) -> None:
        self._drop((user_id, key))
        expiry = asyncio.get_running_loop().call_later(_KEPT_SECONDS, self._drop, (user_id, key))
        self._kept[user_id, key] = form, expiry
        if len(self._kept) > _MOST_KEPT:
            self._drop(next(iter(self._kept)))

    def get(self, user_id: int, key: str) -> Form | None:
        kept = self._kept.get((user_id, key))
        return kept[0] if kept else None

    def forget(self, user_id: int) -> None:
        for place in [place for place in self._kept if place[0] == user_id]:
            self._drop(place)

    def _drop(self, place: tuple[int, str]) -> None:
        if kept := self._kept.pop(place, None):
            kept[1].cancel()


def filled_in(form: Form, answers: Mapping[str, Any]) -> Form:
    return replace(form, boxes=[_filled(box, answers.get(box.key)) for box in form.boxes])


def _filled(box: TextBox | TickBox, answer: str | bool | None) -> TextBox | TickBox:
    if isinstance(box, TickBox):
        return replace(box, ticked=bool(answer))
    return replace(box, filled_with=str(answer) if answer else None)
