"""`!stats` and `!leaderboard`: how players have done at War."""

from functools import partial
from typing import Annotated

from discord.ext import commands

import cardcore
from cardbot.chat.commands import command
from cardbot.chat.names import Names, names_in
from cardbot.chat.options import People
from cardbot.chat.replies import Reply, echo, mention, plural
from cardbot.chat.requests import NO_SERVER, Request
from cardbot.chat.words import Person
from cardbot.client import Cardbot
from cardbot.errors import RefusalError
from cardbot.storage import records
from cardbot.storage.records import Record, Standing
from cardbot.storage.store import Store

_TOP = 10

_PICK_ONE = "Pick one member from the list that @ opens, like `!stats @friend`."
_MEMBER = People("Whose record; yours if left out", ("member",))


class Records(commands.Cog):
    def __init__(self, store: Store, names: Names) -> None:
        self.store, self.names = store, names

    @command("stats", "your record at War, and how lucky it is", harmless=True, advice=_PICK_ONE)
    async def stats(
        self, request: Request, people: Annotated[tuple[Person, ...], _MEMBER] = ()
    ) -> None:
        """`!stats @friend` shows theirs.
        Each server keeps its own records, and DMs have a personal one.
        """
        if len(people) > 1:
            raise RefusalError(request.with_examples(_PICK_ONE))
        member = people[0] if people else None
        if member and member.bot:
            raise RefusalError(f"Bots have no record. {request.example('stats')} shows yours.")
        user_id = member.id if member else request.user_id
        personal = request.server_id == NO_SERVER
        if personal and user_id != request.user_id:
            raise RefusalError(
                f"Personal records are private. {request.example('stats')} shows yours."
            )
        record = await self.store.read(records.get, request.server_id, user_id)
        where = "(personal)" if personal else "in this server"
        lines = [
            f"**War record** for {mention(user_id)} {where}",
            f"Won {record.won}, lost {record.lost}, tied {record.tied}",
        ]
        if record.rounds:
            lines += [
                f"Current streak {record.streak}, best streak {record.best_streak}",
                f"Win rate {_win_rate(record)} (fair is {cardcore.FAIR_WIN_RATE:.1%})",
                _how_unusual(cardcore.luck(record.won, record.rounds)),
            ]
        else:
            lines.append(f"No rounds yet. Play one with {request.example('war')}.")
        lines.append(
            f"Full games: {record.games_won} won, {record.games_lost} lost, "
            f"{record.games_tied} tied"
        )
        await request.send(Reply("\n".join(lines)))

    @command("leaderboard", "this server's top ten", harmless=True)
    async def leaderboard(self, request: Request) -> None:
        """Ranks players by single rounds of War won, and shows your own place."""
        if request.server_id == NO_SERVER:
            raise RefusalError(
                f"Only servers that I'm in have a leaderboard. "
                f"{request.example('stats')} shows your own record."
            )
        top, own = await self.store.read(records.leaders, request.server_id, request.user_id, _TOP)
        lines = ["**Most rounds of War won**"]
        # A phone shows the mention of somebody who is not about as "unknown user".
        names = await self.names(request.server_id, [each.record.user_id for each in top])
        lines += [_row(standing, names) for standing in top]
        if own is None:
            lines.append(
                f"You have no place yet. Win a round of {request.example('war')} to get one."
            )
        else:
            lines.append(f"You are #{own.place:,}, with {_figures(own.record)}.")
        await request.send(Reply("\n".join(lines)))


def _row(standing: Standing, names: dict[int, str] | None) -> str:
    user_id = standing.record.user_id
    if names is None:
        who = mention(user_id)
    else:
        who = echo(names[user_id], 32) if user_id in names else "(left the server)"
    # Not "1.", which Discord would renumber where two players share a place.
    return f"**#{standing.place}** {who} {_figures(standing.record)}"


def _figures(record: Record) -> str:
    return f"{plural(record.won, 'win')} ({_win_rate(record)}), best streak {record.best_streak}"


def _win_rate(record: Record) -> str:
    return f"{record.won / record.rounds:.1%}"


def _how_unusual(luck: cardcore.Luck) -> str:
    side, way = ("lucky", "well") if luck.good else ("unlucky", "badly")
    if luck.chance >= 0.1:
        return (
            f"That's ordinary luck. {luck.chance * 100:.0f} players in 100 do at least this {way}."
        )
    if luck.chance < 1e-6:
        return f"That's astonishingly {side}. Not 1 player in a million does this {way}."
    verdict = side if luck.chance >= 0.01 else f"very {side}"
    one_in = float(f"{1 / luck.chance:.2g}")
    return f"That's {verdict}. Only 1 player in {one_in:,.0f} does this {way}."


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Records(bot.store, partial(names_in, bot)))
