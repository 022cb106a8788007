"""Buttons and menus. All they know is in their IDs, so they outlive a restart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

_MARK = "cardbot"


@dataclass(frozen=True, slots=True)
class Button:
    name: str
    """Which handler gets the press. Posted buttons keep it, so it is never to be changed."""
    label: str
    argument: object = ""
    style: discord.ButtonStyle = discord.ButtonStyle.primary
    row: int | None = None
    """Left out, it goes in the first row with room."""


@dataclass(frozen=True, slots=True)
class Menu:
    """Any number of its options can be picked."""

    name: str
    placeholder: str
    options: Sequence[discord.SelectOption]
    argument: object = ""


@dataclass(frozen=True, slots=True)
class PersonMenu:
    """One person can be picked, and its handler gets the argument, a space and their ID."""

    name: str
    placeholder: str
    argument: object = ""


@dataclass(frozen=True, slots=True)
class Form:
    """One field. Its handler gets the argument, a space and what was written."""

    name: str
    argument: object
    title: str
    label: str
    max_length: int
    note: str | None = None
    """Small print under the label, of up to 100 characters."""


Control = Button | Menu | PersonMenu


def read_id(custom_id: str) -> tuple[str, str]:
    """Return a control's name and argument."""
    name, _, argument = custom_id.removeprefix(f"{_MARK}:").partition(":")
    return name, argument


def is_ours(custom_id: str) -> bool:
    return custom_id.startswith(f"{_MARK}:")


def view_of(controls: Sequence[Control]) -> discord.ui.View | None:
    if not controls:
        return None
    view = discord.ui.View(timeout=None)
    for control in controls:
        view.add_item(_item(control))
    view.stop()  # or discord.py would keep it, waiting for presses that `Clicks` takes
    return view


def modal_of(form: Form) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=form.title, custom_id=f"{_MARK}:{form.name}:{form.argument}")
    field = discord.ui.TextInput[Any](custom_id="text", max_length=form.max_length)
    modal.add_item(discord.ui.Label[Any](text=form.label, description=form.note, component=field))
    modal.stop()
    return modal


def values_in(data: dict[str, Any]) -> list[str]:
    """Return what was picked from a menu, or written in a form."""
    parts = [*data.get("components", ()), *([data["component"]] if "component" in data else ())]
    own = [data["value"]] if "value" in data else data.get("values", [])
    return [*own, *(value for part in parts for value in values_in(part))]


def _item(control: Control) -> discord.ui.Item[Any]:
    custom_id = f"{_MARK}:{control.name}:{control.argument}"
    if isinstance(control, Button):
        return discord.ui.Button[Any](
            label=control.label, style=control.style, custom_id=custom_id, row=control.row
        )
    if isinstance(control, PersonMenu):
        return discord.ui.UserSelect[Any](custom_id=custom_id, placeholder=control.placeholder)
    return discord.ui.Select[Any](
        custom_id=custom_id,
        placeholder=control.placeholder,
        options=list(control.options),
        max_values=len(control.options),
    )
