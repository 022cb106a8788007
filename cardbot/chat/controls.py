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


@dataclass(frozen=True, slots=True)
class Menu:
    """Any number of its options can be picked."""

    name: str
    placeholder: str
    options: Sequence[discord.SelectOption]


Control = Button | Menu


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


def _item(control: Control) -> discord.ui.Item[Any]:
    if isinstance(control, Button):
        custom_id = f"{_MARK}:{control.name}:{control.argument}"
        return discord.ui.Button[Any](label=control.label, style=control.style, custom_id=custom_id)
    return discord.ui.Select[Any](
        custom_id=f"{_MARK}:{control.name}:",
        placeholder=control.placeholder,
        options=list(control.options),
        max_values=len(control.options),
    )
