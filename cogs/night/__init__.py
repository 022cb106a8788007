"""`!night`: an evening of one game for the whole server."""

from collections.abc import Mapping
from typing import Annotated, Any

from discord.ext import commands

from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.declaring import group
from cardbot.errors import RefusalError
from cardbot.matches.presenters import Presenter
from cardbot.nights.taking import Requests, check_place
from cardbot.wording import lines, tr
from cardcore.night.settings import GAMES, NightSettings
from cogs.night import asking

_GAME_CONTROL = "night-game"
_AS_USUAL = NightSettings()


class CardNight(commands.Cog):
    def __init__(self, nights: Requests, games: Mapping[str, Presenter[Any]]) -> None:
        self.nights, self.games = nights, games

    @group(
        "night",
        tr("a card night for the whole server"),
        help=lines(
            tr(
                "Up to 64 people press **Join**, and play rounds of `holdem`, `hearts` or "
                "`eights`, each at a fresh table. I ping you with yours. Latecomers play from the "
                "next round."
            ),
            tr("A round gives up to 100 points, for the share of your table that you beat."),
            tr(
                "Usually it is 3 rounds of 15 minutes, from when you press **Start**. "
                "`!night hearts 4 rounds 20m in 2h` starts by itself. House rules can follow."
            ),
            tr("`!night` shows the one in this channel, to join it or see the points."),
        ),
        example="holdem",
        bare="open",
        aliases=["cardnight", "tournament"],
    )
    async def night(
        self,
        request: Request,
        settings: Annotated[NightSettings, asking.SettingsOption(tr("Its settings"))] = _AS_USUAL,
    ) -> None:
        check_place(request)
        if settings.game is None:
            asking.check_no_rules(settings, request.phrases)
            settings = settings._replace(house_rules="")
        night = await self.nights.here(request.server_id, request.channel_id)
        if night and settings in (_AS_USUAL, NightSettings(night.game)):
            await self.nights.bring_down(request, night)
        elif settings.game:
            await self.open(request, settings, in_place=False)
        else:
            await self.nights.check_room(request)
            await request.send(self.which_game(request, settings))

    # A night may have been left open in a channel to which the bot is no longer kept.
    @night.subcommand(
        "end",
        tr("stop the night, or call it off"),
        help=tr(
            "For the night's opener, or anyone with Manage Messages. "
            "Its tables stop, and only finished rounds count."
        ),
        aliases=["stop", "cancel"],
        everywhere=True,
    )
    async def end(self, request: Request) -> None:
        await self.nights.end(request)

    def which_game(self, request: Request, settings: NightSettings) -> Reply:
        asking.start_time(settings)
        numbers = request.user_id, settings.rounds, settings.length, settings.wait, settings.moment
        carried = ":".join(str(number or 0) for number in numbers)
        buttons = [Button(_GAME_CONTROL, self.games[g].title, f"{g}:{carried}") for g in GAMES]
        return Reply(tr("Which game shall the card night be?"), controls=buttons)

    async def game_chosen(self, request: Request, argument: str) -> None:
        game, asker, *numbers = argument.split(":")
        if int(asker) != request.user_id:
            raise RefusalError(tr("Only {player} can answer that.", player=mention(int(asker))))
        rounds, length, wait, moment = (int(number) or None for number in numbers)
        await self.open(request, NightSettings(game, rounds, length, wait, moment), in_place=True)

    async def open(self, request: Request, settings: NightSettings, *, in_place: bool) -> None:
        assert settings.game
        plan = asking.plan(settings, self.games[settings.game].house_rules, request.phrases)
        await self.nights.open(request, plan, in_place=in_place)


async def setup(bot: Cardbot) -> None:
    cog = CardNight(bot.nights.requests, bot.matches.games)
    bot.clicks.register(_GAME_CONTROL, cog.game_chosen)
    await bot.add_cog(cog)
