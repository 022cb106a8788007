"""Buttons and menus. All they know is in their IDs, so they outlive a restart."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any, Self, cast

import discord

if TYPE_CHECKING:
    from cardbot.client import Cardbot
    from cardbot.turns import Turn

Handler = Callable[["Turn", str], Awaitable[None]]
"""Gets the click, and the button's argument or the menu's chosen values, with spaces between."""


class Control(
    discord.ui.DynamicItem[discord.ui.Item[Any]],
    template=r"cardbot:(?P<name>[a-z-]+):(?P<argument>.*)",
):
    """Passes a click to the handler that a cog put in `Cardbot.controls` under its name."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: discord.ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction) -> None:
        bot = cast("Cardbot", interaction.client)
        _, name, argument = self.custom_id.split(":", 2)
        if isinstance(self.item, discord.ui.Select):
            argument = " ".join(self.item.values)
        await bot.serve(interaction, bot.controls[name], argument)


def button(
    name: str,
    label: str,
    argument: object = "",
    style: discord.ButtonStyle = discord.ButtonStyle.primary,
) -> Control:
    custom_id = f"cardbot:{name}:{argument}"
    return Control(discord.ui.Button[Any](label=label, style=style, custom_id=custom_id))


def menu(name: str, placeholder: str, options: list[discord.SelectOption]) -> Control:
    """A menu from which any number of options can be picked."""
    return Control(
        discord.ui.Select[Any](
            custom_id=f"cardbot:{name}:",
            placeholder=placeholder,
            options=options,
            max_values=len(options),
        )
    )


def view_of(controls: Sequence[Control]) -> discord.ui.View | None:
    if not controls:
        return None
    view = discord.ui.View(timeout=None)
    for control in controls:
        view.add_item(control)
    return view
