"""Buttons and menus. All they know is in their IDs, so they outlive a restart."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from cardbot.wording import Language, Text

_MARK = "cardbot"
_ONLY_BOX = "text"
LONGEST_LINK = 512
# Discord's limits: on a form's title and labels, a button's label, and any other text.
_IN_A_FORM, _ON_A_BUTTON, _ELSEWHERE = 45, 80, 100


@dataclass(frozen=True, slots=True)
class Button:
    name: str
    """Which handler gets the press. Posted buttons keep it, so it is never to be changed."""
    label: Text
    argument: object = ""
    style: discord.ButtonStyle = discord.ButtonStyle.primary
    row: int | None = None
    """Left out, it goes in the first row with room."""


@dataclass(frozen=True, slots=True)
class Link:
    label: Text
    url: str


@dataclass(frozen=True, slots=True)
class MenuItem:
    label: Text
    value: str
    emoji: str | None = None


@dataclass(frozen=True, slots=True)
class Menu:
    name: str
    placeholder: Text
    options: Sequence[MenuItem]
    argument: object = ""
    picks: int | None = None
    """How many options must be picked. Left out, it is any number."""


@dataclass(frozen=True, slots=True)
class PersonMenu:
    """One person can be picked, and its handler gets the argument, a space and their ID."""

    name: str
    placeholder: Text
    argument: object = ""


@dataclass(frozen=True, slots=True)
class TextBox:
    label: Text
    max_length: int
    note: Text | None = None
    """Small print under the label, of up to 100 characters."""
    key: str = _ONLY_BOX
    filled_with: str | None = None
    if_empty: Text | None = None
    """What leaving it empty means. Without this, it must be filled in."""
    many_lines: bool = False


@dataclass(frozen=True, slots=True)
class TickBox:
    label: Text
    key: str
    ticked: bool


@dataclass(frozen=True, slots=True)
class Form:
    """Up to five boxes. Its handler gets the argument, a space and the answer.

    That is what was written in a lone box with no key, or else a JSON object of answers by key.
    """

    name: str
    argument: object
    title: Text
    boxes: Sequence[TextBox | TickBox]

    @property
    def custom_id(self) -> str:
        return f"{_MARK}:{self.name}:{self.argument}"


Control = Button | Link | Menu | PersonMenu


def read_id(custom_id: str) -> tuple[str, str]:
    """Return a control's name and argument."""
    name, _, argument = custom_id.removeprefix(f"{_MARK}:").partition(":")
    return name, argument


def is_ours(custom_id: str) -> bool:
    return custom_id.startswith(f"{_MARK}:")


def view_of(controls: Sequence[Control], language: Language) -> discord.ui.View | None:
    if not controls:
        return None
    view = discord.ui.View(timeout=None)
    for control in controls:
        view.add_item(_item(control, language))
    view.stop()  # or discord.py would keep it, waiting for presses that `Clicks` takes
    return view


def modal_of(form: Form, language: Language) -> discord.ui.Modal:
    modal = discord.ui.Modal(
        title=language.word_within(form.title, _IN_A_FORM), custom_id=form.custom_id
    )
    for box in form.boxes:
        modal.add_item(_labelled(box, language))
    modal.stop()
    return modal


def values_in(data: dict[str, Any]) -> list[str]:
    """Return what was picked from a menu, or a form's answer."""
    if "components" not in data:
        return data.get("values", [])
    answers = answers_in(data)
    return [answers[_ONLY_BOX] if _ONLY_BOX in answers else json.dumps(answers)]


def answers_in(data: dict[str, Any]) -> dict[str, Any]:
    """Return what is in each box of a form, by its key."""
    parts = [*data.get("components", ()), *([data["component"]] if "component" in data else ())]
    own = {data["custom_id"]: data["value"]} if "value" in data else {}
    return own | {key: value for part in parts for key, value in answers_in(part).items()}


def _labelled(box: TextBox | TickBox, language: Language) -> discord.ui.Label[Any]:
    word = language.word_within
    if isinstance(box, TickBox):
        tick = discord.ui.Checkbox[Any](custom_id=box.key, default=box.ticked)
        return discord.ui.Label[Any](text=word(box.label, _IN_A_FORM), component=tick)
    field = discord.ui.TextInput[Any](
        custom_id=box.key,
        style=discord.TextStyle.paragraph if box.many_lines else discord.TextStyle.short,
        max_length=box.max_length,
        default=box.filled_with,
        placeholder=box.if_empty and word(box.if_empty, _ELSEWHERE),
        required=box.if_empty is None,
    )
    note = box.note and word(box.note, _ELSEWHERE)
    return discord.ui.Label[Any](
        text=word(box.label, _IN_A_FORM), description=note, component=field
    )


def _item(control: Control, language: Language) -> discord.ui.Item[Any]:
    word = language.word_within
    if isinstance(control, Link):
        return discord.ui.Button[Any](label=word(control.label, _ON_A_BUTTON), url=control.url)
    custom_id = f"{_MARK}:{control.name}:{control.argument}"
    if isinstance(control, Button):
        return discord.ui.Button[Any](
            label=word(control.label, _ON_A_BUTTON),
            style=control.style,
            custom_id=custom_id,
            row=control.row,
        )
    if isinstance(control, PersonMenu):
        return discord.ui.UserSelect[Any](
            custom_id=custom_id, placeholder=word(control.placeholder, _ELSEWHERE)
        )
    return discord.ui.Select[Any](
        custom_id=custom_id,
        placeholder=word(control.placeholder, _ELSEWHERE),
        options=[
            discord.SelectOption(
                label=word(each.label, _ELSEWHERE), value=each.value, emoji=each.emoji
            )
            for each in control.options
        ],
        min_values=control.picks or 1,
        max_values=control.picks or len(control.options),
    )
