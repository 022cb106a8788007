"""`!war`: a round or a whole game, against the bot or a friend."""

import dataclasses

import discord
from discord import app_commands
from discord.ext import commands

from cardbot.battles import Battle
from cardbot.client import Cardbot, Context
from cardbot.controls import button
from cardbot.errors import RefusalError
from cardbot.people import User, read_people
from cardbot.prompts.questions import YesOrNo
from cardbot.replies import Reply, echo, mention
from cardbot.storage.prompts import Prompt
from cardbot.turns import Turn

# What people add to a plain `!war` without meaning anything more by it.
_IDLE_WORDS = {"a", "again", "bot", "computer", "game", "me", "now", "round", "the", "you"}


class War(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.bot = bot
        self.challenge = YesOrNo(
            kind="challenge",
            on_yes=self.accepted,
            on_no=self.declined,
            closed_text=lambda p: (
                f"{mention(p.asker_id)}'s challenge to {mention(p.user_id)} has expired."
            ),
            labels=("Accept", "Decline"),
            typed=False,  # the friend's next "yes" may be about anything
        )
        bot.prompts.register(self.challenge)
        bot.controls["rematch"] = self.rematch

    @commands.command("war", brief="a round or a full game, against me or a friend")
    async def typed(self, ctx: Context, *, text: str = "") -> None:
        """We each turn up a card from one deck, and the higher rank wins.
        `!war @friend` challenges a friend instead.
        `!war full` or `!war full @friend` plays a whole game at once.
        """
        await self.bot.serve(ctx, self.from_text, text, ctx.message.mentions)

    @app_commands.command(name="war", description="Play War against me or a friend")
    @app_commands.describe(friend="Who to challenge", full="Play a whole game, not one round")
    async def slash(
        self,
        interaction: discord.Interaction,
        friend: discord.User | None = None,
        full: bool = False,
    ) -> None:
        await self.bot.serve(interaction, self.start, friend, full)

    async def from_text(self, turn: Turn, text: str, mentioned: list[User]) -> None:
        people, rest = read_people(turn, text, mentioned)
        words = [word for word in rest.split() if any(map(str.isalnum, word))]
        if unknown := [word for word in words if word not in {"full", *_IDLE_WORDS}]:
            raise RefusalError(
                f"I don't know who or what {echo(unknown[0])} is. Try {turn.example('war')}, "
                f"{turn.example('war full')}, or pick a friend from the list that @ opens."
            )
        if len(people) > 1:
            raise RefusalError(
                f"Challenge one friend at a time, like {turn.example('war @friend')}."
            )
        await self.start(turn, people[0] if people else None, "full" in words)

    async def start(self, turn: Turn, friend: User | None, full: bool) -> None:
        if friend is None or friend.id == self.bot.me.id:
            await turn.send(await self.against_bot(turn, full))
            return
        if problem := _why_not(turn, friend):
            raise RefusalError(f"{problem} To play me, use {turn.example('war')}.")
        stakes = "a full game" if full else "a round"
        text = f"{mention(friend.id)}, {mention(turn.user_id)} challenges you to {stakes} of War."
        invitation = Reply(text, ping=friend.id)
        await self.bot.prompts.ask(turn, self.challenge, invitation, {"full": full}, friend.id)

    async def against_bot(self, turn: Turn, full: bool = False) -> Reply:
        reply = await Battle(turn.user_id, full_game=full).fight(turn)
        controls = () if full else [button("rematch", "Rematch", turn.user_id)]
        return dataclasses.replace(reply, controls=controls)

    async def rematch(self, turn: Turn, player_id: str) -> None:
        reply = await self.against_bot(turn)
        if turn.user_id == int(player_id):
            await turn.replace(turn.message_id, reply)
        else:
            await turn.send(reply)

    async def accepted(self, turn: Turn, prompt: Prompt) -> None:
        battle = Battle(prompt.asker_id, prompt.user_id, prompt.state["full"])
        await self.bot.prompts.close(turn, prompt, await battle.fight(turn))

    async def declined(self, turn: Turn, prompt: Prompt) -> None:
        text = f"{mention(prompt.user_id)} declined {mention(prompt.asker_id)}'s challenge."
        await self.bot.prompts.close(turn, prompt, Reply(text))


def _why_not(turn: Turn, friend: User) -> str | None:
    if friend.id == turn.user_id:
        return "You can't challenge yourself."
    if friend.bot:
        return "Other bots can't accept a challenge."
    if turn.is_bot_dm:
        return "Your friend can't see this chat, so challenge them in a server."
    return None


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(War(bot))
