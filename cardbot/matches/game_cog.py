"""The cog that every game has: one command, which opens a table or brings one back."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

from discord import ButtonStyle
from discord.ext import commands

from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import command
from cardbot.commands.options import Flag, People
from cardbot.commands.shortcuts import shortcut
from cardbot.commands.words import Person
from cardbot.matches.house_rules.book import AS_USUAL, Chosen
from cardbot.matches.house_rules.option import HouseRules
from cardbot.matches.opening import Computers, NotNow
from cardbot.matches.presenters import Presenter
from cardbot.matches.service import Matches
from cardbot.wording import Text, concat, lines, tr

Friends = Annotated[
    tuple[Person, ...],
    People(
        tr("A friend to invite"),
        ("friend", *(f"friend{number}" for number in range(2, 6))),
        the_bot=True,
    ),
]
AsTable = Annotated[bool, Flag(tr("Open a table that others can join"), ("table",))]


def game_cog(
    game: Presenter[Any], *, summary: Text, advice: Text, aliases: Sequence[str] = ()
) -> Callable[[Matches], commands.Cog]:
    """Return a cog class that registers `game`, and has a command of its name."""
    guide = game.guide(game.house_rules.usual)
    with_friends = tr(
        "{table} or {invite} plays with friends.",
        table=f"`!{game.name} table`",
        invite=f"`!{game.name} @friend`",
    )
    help = lines(guide.text, guide.for_no_picture, game.typing_tip, with_friends)

    class GameCog(commands.Cog, name=game.name.title()):
        def __init__(self, matches: Matches) -> None:
            self.matches = matches
            matches.register(game)

        async def has_a_table(self, user_id: int, channel_id: int) -> bool:
            return game.name in await self.matches.overview.open_games(user_id, channel_id)

        @command(
            game.name,
            summary,
            help=help,
            advice=advice,
            aliases=[*aliases],
            remarks=Remarks.NAMED,
            also_for=has_a_table,
        )
        async def play(
            self,
            request: Request,
            people: Friends = (),
            table: AsTable = False,
            rules: Annotated[Chosen, HouseRules(game.house_rules)] = AS_USUAL,
            computers: Annotated[int | None, Computers(tr("How many computer players"))] = None,
            explain: Annotated[bool, NotNow(tr("Its rules"))] = False,
        ) -> None:
            if explain:
                house_rules = (
                    concat(request.example(f"{game.name} {rule.example}"), " – ", rule.in_the_help)
                    for rule in game.house_rules.rules
                )
                text = lines(request.with_examples(help), *house_rules)
                await request.send(Reply(text, controls=starters(request, game.name), private=True))
                return
            await self.matches.play(request, game.name, people, table, rules, computers)

    return GameCog


def starters(request: Request, game: str) -> list[Button]:
    """The buttons under a game's help."""
    alone = shortcut(tr("Play the computer"), game, style=ButtonStyle.success)
    has_company = request.can_post and request.guild_id is not None
    return [alone, shortcut(tr("Open a table"), game, "table")] if has_company else [alone]
