"""`!help`, made from the typed commands: `usage` is an example, the docstring is the detail."""

import re
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cardbot.client import Cardbot, Context
from cardbot.errors import RefusalError
from cardbot.replies import Reply, echo
from cardbot.turns import Turn
from cardcore import COMPARE_ORDER, DEAL_ORDER, WAR_ORDER, Order, without_courtesies

_ORDERS = {"compare": COMPARE_ORDER, "deal": DEAL_ORDER, "war": WAR_ORDER}

Command = commands.Command[Any, ..., Any]


class Help(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.bot = bot

    @commands.command("help", usage="deal", brief="more about one command")
    async def typed(self, ctx: Context, *, text: str = "") -> None:
        """Lists the commands, or explains the one that you name."""
        await self.bot.serve(ctx, self.explain, text)

    @app_commands.command(name="help", description="What I can do, with examples")
    @app_commands.describe(command="A command to explain, like deal")
    async def slash(self, interaction: discord.Interaction, command: str = "") -> None:
        await self.bot.serve(interaction, self.explain, command)

    async def explain(self, turn: Turn, text: str) -> None:
        bare = text.lower().removeprefix(self.bot.prefix_in(turn.server_id).lower())
        words = [w for w in re.findall(r"\w+", without_courtesies(bare)) if w not in ("me", "with")]
        if not words:
            lines = self.overview(turn)
        elif command := self.bot.get_command(" ".join(words[:2])) or self.bot.get_command(words[0]):
            lines = _details(turn, command)
        else:
            raise RefusalError(
                f"I have no command {echo(text)}. {turn.example('help')} lists them."
            )
        await turn.send(Reply("\n".join(lines), private=True))

    def overview(self, turn: Turn) -> list[str]:
        listed = [c for cog in self.bot.cogs.values() for c in cog.get_commands()]
        return [
            "**I'm a deck of cards.** Try these:",
            *(_summary(turn, command) for command in listed),
            "",
            "**Card orders, lowest first**",
            *(f"{name.title()}: {_describe(order)}" for name, order in _ORDERS.items()),
        ]


def _summary(turn: Turn, command: Command) -> str:
    example = f"{command.qualified_name} {command.usage or ''}".strip()
    return f"{turn.example(example)} – {command.brief}"


def _details(turn: Turn, command: Command) -> list[str]:
    # Docstrings write their examples with `!`.
    lines = [
        _summary(turn, command),
        re.sub(r"`!(.+?)`", lambda m: turn.example(m[1]), command.help or ""),
    ]
    if isinstance(command, commands.Group):
        # `all_commands` keeps the order in which they were written.
        members: dict[str, Command] = command.all_commands
        lines += [_summary(turn, member) for member in members.values()]
    if order := _ORDERS.get(command.qualified_name):
        lines.append(f"Lowest first: {_describe(order)}")
    return lines


def _describe(order: Order) -> str:
    ranks = [rank.value for rank in order.ranks]
    run = f"{ranks[0]} {ranks[1]} … {ranks[-2]} {ranks[-1]}"
    if not order.suits:
        return f"{run}; suits don't count"
    return f"{', '.join(suit.label.lower() for suit in order.suits)}; then {run}"


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Help(bot))
