"""`!stats` and `!leaderboard`: how players have done at War."""

import discord
from discord import app_commands
from discord.ext import commands

import cardcore
from cardbot.client import Cardbot, Context
from cardbot.errors import RefusalError
from cardbot.people import User, read_people
from cardbot.replies import Reply, mention, plural
from cardbot.storage import records
from cardbot.storage.records import Record, Standing
from cardbot.turns import NO_SERVER, Turn

_TOP = 10


class Records(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.bot = bot

    @commands.command("stats", brief="your record at War, and how lucky it is")
    async def typed_stats(self, ctx: Context, *, text: str = "") -> None:
        """`!stats @friend` shows theirs.
        Each server keeps its own records, and DMs have a personal one.
        """
        await self.bot.serve(ctx, self.stats_from_text, text, ctx.message.mentions)

    @app_commands.command(name="stats", description="A player's record at War")
    @app_commands.describe(member="Whose record; yours if left out")
    async def slash_stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        await self.bot.serve(interaction, self.stats, member)

    @commands.command("leaderboard", brief="this server's top ten")
    async def typed_leaderboard(self, ctx: Context) -> None:
        """Ranks players by single rounds of War won, and shows your own place."""
        await self.bot.serve(ctx, self.leaderboard)

    @app_commands.command(name="leaderboard", description="This server's top ten at War")
    async def slash_leaderboard(self, interaction: discord.Interaction) -> None:
        await self.bot.serve(interaction, self.leaderboard)

    async def stats_from_text(self, turn: Turn, text: str, mentioned: list[User]) -> None:
        people, rest = read_people(turn, text, mentioned)
        if rest not in ("", "me") or len(people) > 1:
            raise RefusalError(
                f"Pick one member from the list that @ opens, like {turn.example('stats @friend')}."
            )
        await self.stats(turn, people[0] if people else None)

    async def stats(self, turn: Turn, member: User | None) -> None:
        if member and member.bot:
            raise RefusalError(f"Bots have no record. {turn.example('stats')} shows yours.")
        user_id = member.id if member else turn.user_id
        personal = turn.server_id == NO_SERVER
        if personal and user_id != turn.user_id:
            raise RefusalError(
                f"Personal records are private. {turn.example('stats')} shows yours."
            )
        record = await self.bot.store.read(records.get, turn.server_id, user_id)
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
            lines.append(f"No rounds yet. Play one with {turn.example('war')}.")
        lines.append(
            f"Full games: {record.games_won} won, {record.games_lost} lost, "
            f"{record.games_tied} tied"
        )
        await turn.send(Reply("\n".join(lines)))

    async def leaderboard(self, turn: Turn) -> None:
        if turn.server_id == NO_SERVER:
            raise RefusalError(
                f"Only servers that I'm in have a leaderboard. "
                f"{turn.example('stats')} shows your own record."
            )
        top, own = await self.bot.store.read(records.leaders, turn.server_id, turn.user_id, _TOP)
        lines = ["**Most rounds of War won**"]
        lines += [_row(standing) for standing in top]
        if own is None:
            lines.append(f"You have no place yet. Play a round with {turn.example('war')}.")
        else:
            lines.append(f"You are #{own.place:,}, with {_figures(own.record)}.")
        await turn.send(Reply("\n".join(lines)))


def _row(standing: Standing) -> str:
    # Not "1.", which Discord would renumber where two players share a place.
    return f"**#{standing.place}** {mention(standing.record.user_id)} {_figures(standing.record)}"


def _figures(record: Record) -> str:
    return f"{plural(record.won, 'win')} ({_win_rate(record)}), best streak {record.best_streak}"


def _win_rate(record: Record) -> str:
    return f"{record.won / record.rounds:.1%}"


def _how_unusual(luck: cardcore.Luck) -> str:
    side, way = ("lucky", "well or better") if luck.good else ("unlucky", "badly or worse")
    if luck.chance >= 0.1:
        verdict, how_often = "ordinary luck", f"{luck.chance:.0%} of the time"
    elif luck.chance >= 1e-6:
        verdict = side if luck.chance >= 0.01 else f"very {side}"
        how_often = f"about 1 time in {float(f'{1 / luck.chance:.2g}'):,.0f}"
    else:
        verdict, how_often = f"astonishingly {side}", "less than 1 time in a million"
    return f"That's {verdict}: fair cards do this {way} {how_often}."


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Records(bot))
