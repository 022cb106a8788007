"""Finding whose record, and at which game, is wanted."""

from collections.abc import Mapping
from typing import Annotated, Any, get_args

from discord.ext import commands

import cardcore
from cardbot.chat.names import Names, name_of
from cardbot.chat.replies import Reply, mention, small
from cardbot.chat.requests import NO_SERVER, Request
from cardbot.clock import now
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import command
from cardbot.commands.options import OneOf, People
from cardbot.commands.words import Person
from cardbot.errors import RefusalError
from cardbot.matches.presenters import Presenter
from cardbot.storage import daily, game_records, monthly, nights, records
from cardbot.storage.monthly import Month
from cardbot.storage.store import Store
from cardbot.wording import concat, joined, lines, listed, tr
from cardcore.daily import day_of
from cogs.records import wording
from cogs.records.wording import Period

_TOP = 10
_PICK_ONE = tr("Pick one member from the list that @ opens, like `!stats @friend`.")
_MONTHS_COUNT = tr("Only games with two or more people count. Months go by UTC.")
_WAR_MONTHS_COUNT = tr(
    "Only challenges between people count, and full games count here, unlike on the all-time "
    "board. Months go by UTC."
)
_Member = Annotated[tuple[Person, ...], People(tr("Whose record; yours if left out"), ("member",))]
_GAMES = ("war", *cardcore.GAMES)
_Game = Annotated[str, OneOf(tr("Which game; War if left out"), "game", _GAMES)]
_WHEN = OneOf(
    tr("A month counts only games between people"), "period", get_args(Period), listed=True
)
_WHICH_GAMES = tr("My games are {games}.", games=listed(f"`{game}`" for game in _GAMES))
_PERIODS = tr("A board is for all time, `!leaderboard month` or `!leaderboard last month`.")


class Records(commands.Cog):
    def __init__(self, store: Store, names: Names, games: Mapping[str, Presenter[Any]]) -> None:
        self.store, self.names, self.games = store, names, games

    @command(
        "stats",
        tr("your record at a game"),
        help=tr(
            "That is War, how lucky you have been, and a line for each other game you have "
            "played.\n"
            "`!stats blackjack` shows one game.\n"
            "`!stats @friend` shows theirs. Each server keeps its own records, and DMs a "
            "personal one."
        ),
        remarks=Remarks.NAMED,
        advice=lines(_PICK_ONE, _WHICH_GAMES, tr("A record is for all time."), _PERIODS),
    )
    async def stats(self, request: Request, people: _Member = (), game: _Game = "") -> None:
        found = self.games.get(game)
        if len(people) > 1:
            raise RefusalError(request.with_examples(_PICK_ONE))
        if people and people[0].bot:
            raise RefusalError(
                tr("Bots have no record. {command} shows yours.", command=request.example("stats"))
            )
        user_id, server_id = people[0].id if people else request.user_id, request.server_id
        if server_id == NO_SERVER and user_id != request.user_id:
            raise RefusalError(
                tr(
                    "Personal records are private. {command} shows yours.",
                    command=request.example("stats"),
                )
            )
        if found:
            played = await self.store.read(game_records.get, server_id, found.name, user_id)
            record = wording.game_record(request, found, played)
        else:
            record = wording.war_record(
                request, await self.store.read(records.get, server_id, user_id)
            )
        if not found and game != "war":
            by_game = await self.store.read(game_records.by_game, server_id, user_id)
            record += [
                wording.game_summary(each, by_game[each.name])
                for each in self.games.values()
                if each.name in by_game
            ]
            record += [wording.nights(by_game[nights.RECORD])] if nights.RECORD in by_game else []
            if streak := await self.store.read(daily.streak, server_id, user_id, day_of(now())):
                record.append(wording.daily_streak(streak))
        if server_id == NO_SERVER:
            title = tr("**{game} record** for {player} (personal)")
        else:
            title = tr("**{game} record** for {player} in this server")
        title = title.fill(game=found.title if found else tr("War"), player=mention(user_id))
        await request.send(Reply(lines(title, *record)))

    @command(
        "leaderboard",
        tr("this server's top ten"),
        help=tr(
            "Ranks players by single rounds of War won, and names each other game's leader.\n"
            "`!leaderboard blackjack` ranks another game.\n"
            "`!leaderboard month` starts afresh each month, by UTC, and counts only games "
            "between people.\n"
            "`!leaderboard eights last month` shows the month before."
        ),
        remarks=Remarks.NAMED,
        advice=lines(_WHICH_GAMES, _PERIODS),
        hint=_PERIODS,
    )
    async def leaderboard(
        self, request: Request, game: _Game = "", period: Annotated[Period, _WHEN] = "all time"
    ) -> None:
        server_id, user_id = request.server_id, request.user_id
        if server_id == NO_SERVER:
            raise RefusalError(
                tr(
                    "Only servers that I'm in have a leaderboard. {command} shows your own record.",
                    command=request.example("stats"),
                )
            )
        found = self.games.get(game)
        board = await self.board(server_id, user_id, found, period)
        is_bare = not game and period == "all time"
        others = await self.other_boards(server_id, user_id) if is_bare else []
        shown = [*board.top, *(other.top[0] for other in others)]
        names = await self.names(server_id, [*{row.user_id for row in shown}])
        # Not "1.", which Discord would renumber where two players share a place.
        rows = [
            joined(" ", [f"**#{row.place}**", name_of(row.user_id, names), row.figures])
            for row in board.top
        ]
        if own := board.own:
            place = tr("You are #{place}, with {figures}.", place=own.place, figures=own.figures)
        else:
            place = wording.no_place(request, found.name if found else "war", period, board)
        what_counts = _MONTHS_COUNT if found else _WAR_MONTHS_COUNT
        footnote = None if period == "all time" else small(what_counts)
        title = concat("**", board.title, "**")
        leaders = [
            concat("**", heading, ":** ", name_of(top[0].user_id, names), " ", top[0].figures)
            for heading, top, _ in others
        ]
        request.is_shared = True
        await request.send(Reply(lines(title, *rows, place, footnote, *leaders)))

    async def other_boards(self, server_id: int, user_id: int) -> list[wording.Leaderboard]:
        """Those of the games but War at which somebody has a place."""
        boards = [
            await self.board(server_id, user_id, game, "all time") for game in self.games.values()
        ]
        return [board for board in boards if board.top]

    async def board(
        self, server_id: int, user_id: int, game: Presenter[Any] | None, period: Period
    ) -> wording.Leaderboard:
        read, name = self.store.read, game.name if game else "war"
        if period != "all time":
            month = Month.current() if period == "this month" else Month.current().previous
            leaders = await read(monthly.leaders, server_id, month, name, user_id, _TOP)
            return wording.month_board(game, month, *leaders)
        if game:
            leaders = await read(game_records.leaders, server_id, name, user_id, _TOP)
            return wording.game_board(game, *leaders)
        return wording.war_board(*await read(records.leaders, server_id, user_id, _TOP))
