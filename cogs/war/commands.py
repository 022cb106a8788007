"""Starting War, and challenging a friend to it."""

import dataclasses
from random import Random
from typing import Annotated

from discord.ext import commands

from cardbot.chat.clicks import Clicks
from cardbot.chat.commands import command
from cardbot.chat.controls import Button
from cardbot.chat.options import Flag, People
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.chat.words import Person
from cardbot.errors import RefusalError
from cardbot.prompts.questions import Ask, Close, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage.prompts import Prompt
from cardbot.storage.store import Store
from cogs.war.battles import Battle

_FRIEND = People("Who to challenge", ("friend",), the_bot=("bot", "computer", "you"))
_FULL = Flag("Play a whole game, not one round", ("full",))


class War(commands.Cog):
    def __init__(self, store: Store, prompts: Prompts, clicks: Clicks, rng: Random | None) -> None:
        self.store, self.prompts, self.rng = store, prompts, rng
        self.challenge = YesOrNo(
            kind="challenge",
            on_yes=self.accepted,
            no_text=lambda p: f"{mention(p.user_id)} declined {mention(p.asker_id)}'s challenge.",
            closed_text=lambda p: (
                f"{mention(p.asker_id)}'s challenge to {mention(p.user_id)} has expired."
            ),
            labels=("Accept", "Decline"),
            typed=False,  # the friend's next "yes" may be about anything
        )
        prompts.register(self.challenge)
        clicks.register("rematch", self.rematch)

    @command(
        "war",
        "a round or a full game, against me or a friend",
        advice="Try `!war`, `!war full`, or pick a friend from the list that @ opens.",
    )
    async def war(
        self,
        request: Request,
        people: Annotated[tuple[Person, ...], _FRIEND] = (),
        full: Annotated[bool, _FULL] = False,
    ) -> None:
        """We each turn up a card from one deck, and the higher rank wins.
        `!war @friend` challenges a friend instead.
        `!war full` or `!war full @friend` plays a whole game at once.
        """
        if len(people) > 1:
            raise RefusalError(
                f"Challenge one friend at a time, like {request.example('war @friend')}."
            )
        if not people or people[0].is_this_bot:
            await request.send(await self.against_bot(request, full))
            return
        [friend] = people
        if problem := _why_not(request, friend):
            raise RefusalError(f"{problem} To play me, use {request.example('war')}.")
        stakes = "a full game" if full else "a round"
        text = (
            f"{mention(friend.id)}, {mention(request.user_id)} challenges you to {stakes} of War."
        )
        invitation = Reply(text, ping=friend.id)
        await self.prompts.show(request, Ask(self.challenge, invitation, {"full": full}, friend.id))

    async def against_bot(self, request: Request, full: bool = False) -> Reply:
        battle = Battle(request.user_id, full_game=full)
        reply = await battle.fight(request.server_id, self.store, self.rng)
        controls = () if full else [Button("rematch", "Rematch", request.user_id)]
        return dataclasses.replace(reply, controls=controls)

    async def rematch(self, request: Request, player_id: str) -> None:
        reply = await self.against_bot(request)
        if request.user_id == int(player_id):
            await request.replace(request.message_id, reply)
        else:
            await request.send(reply)

    async def accepted(self, request: Request, prompt: Prompt) -> Close:
        battle = Battle(prompt.asker_id, prompt.user_id, prompt.state["full"])
        return Close(await battle.fight(request.server_id, self.store, self.rng))


def _why_not(request: Request, friend: Person) -> str | None:
    if friend.id == request.user_id:
        return "You can't challenge yourself."
    if friend.bot:
        return "Other bots can't accept a challenge."
    if request.is_bot_dm:
        return "Your friend can't see this chat, so challenge them in a server."
    return None
