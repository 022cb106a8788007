"""Starting War, and challenging a friend to it."""

import dataclasses
from collections import OrderedDict
from functools import partial
from random import Random
from typing import Annotated, NamedTuple

from discord.ext import commands

from cardbot.chat.known_names import KnownNames
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.commands.arguments import Remarks
from cardbot.commands.clicks import Clicks, SingleUse
from cardbot.commands.declaring import command
from cardbot.commands.options import Flag, People
from cardbot.commands.words import Person
from cardbot.errors import CommitUnknownError, RefusalError, StoreUnavailableError
from cardbot.locks import Locks
from cardbot.prompts.questions import Ask, Close, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage import records
from cardbot.storage.prompts import Prompt
from cardbot.storage.store import Store
from cardbot.wording import Message, Phrase, joined, lines, tr
from cogs.war.battles import Battle

_FRIEND = People(tr("Who to challenge"), ("friend",), the_bot=True)
_FULL = Flag(tr("Play a whole game, not one round"), ("full",))
_REMATCHES_REMEMBERED = 1000


class _Played(NamedTuple):
    """The last rematch played in one message, whose old button may still be pressed."""

    number: int
    reply: Reply


class War(commands.Cog):
    def __init__(
        self, store: Store, prompts: Prompts, clicks: Clicks, names: KnownNames, rng: Random | None
    ) -> None:
        self.store, self.prompts, self.names, self.rng = store, prompts, names, rng
        self.challenge = YesOrNo(
            kind="challenge",
            on_yes=self.accepted,
            no_text=partial(_about, tr("{rival} declined {player}'s challenge.")),
            closed_text=partial(_about, tr("{player}'s challenge to {rival} has expired.")),
            withdrawn_text=partial(_about, tr("{player} withdrew the challenge to {rival}.")),
            labels=(tr("Accept"), tr("Decline")),
            words=("accept", "decline"),
            typed=False,  # after other chat, the friend's "yes" may be about anything
        )
        self._once = SingleUse(tr("A rematch has been offered already, further down the chat."))
        self._rematches: OrderedDict[int, _Played] = OrderedDict()
        self._locks = Locks()
        prompts.register(self.challenge)
        clicks.register("rematch", self.rematch)

    @command(
        "war",
        tr("a round or a full game, against me or a friend"),
        help=tr(
            "We each turn up a card from one deck, and the higher rank wins.\n"
            "`!war @friend` challenges a friend instead.\n"
            "`!war full` or `!war full @friend` plays a whole game at once. **Rematch** plays "
            "again."
        ),
        remarks=Remarks.NAMED,
        advice=tr(
            "`!war` plays one round, and `!war full` a whole game. "
            "To challenge a friend, pick them from the list that @ opens."
        ),
    )
    async def war(
        self,
        request: Request,
        people: Annotated[tuple[Person, ...], _FRIEND] = (),
        full: Annotated[bool, _FULL] = False,
    ) -> None:
        if len(people) > 1:
            raise RefusalError(
                tr(
                    "Challenge one friend at a time, like {example}.",
                    example=request.example("war @friend"),
                )
            )
        if not people or people[0].is_this_bot:
            await request.send(await self.play(request, Battle(request.user_id, full_game=full)))
            return
        [friend] = people
        if problem := _why_not(request, friend):
            instead = tr("To play me, use {example}.", example=request.example("war"))
            raise RefusalError(joined(" ", [problem, instead]))
        await self.invite(request, Battle(request.user_id, friend.id, full))

    async def invite(self, request: Request, battle: Battle) -> None:
        request.need_audience(tr("A challenge needs others to see it."))
        if any(battle.score):
            text = tr("{player} challenges {rival} to a rematch.")
        elif battle.full_game:
            text = tr("{player} challenges {rival} to a full game of War.")
        else:
            text = tr("{player} challenges {rival} to a round of War.")
        text = text.fill(player=mention(battle.player_id), rival=mention(battle.rival_id))
        invitation, state = Reply(text, pings=[battle.rival_id]), battle.to_state()
        await self.prompts.show(request, Ask(self.challenge, invitation, state, battle.rival_id))

    async def play(
        self, request: Request, battle: Battle, challenge: Prompt | None = None
    ) -> Reply:
        """Play and count it. Only then is there a reply, so whatever is shown is on record."""
        outcome, reply = await battle.fight(self.rng, partial(self.names.of, request.guild_id))
        results = battle.results(request.server_id, outcome)
        try:
            if challenge:
                await self.prompts.settle(challenge, records.add_challenge, results)
            else:
                await self.store.write(records.add, results)
        except CommitUnknownError:
            note = tr("My records didn't confirm this, so it was perhaps not counted.")
        except StoreUnavailableError:
            note = tr("I can't reach my records just now, so this was not counted.")
        else:
            return reply
        return dataclasses.replace(reply, text=lines(reply.text, note))

    async def rematch(self, request: Request, argument: str) -> None:
        request.need_allowed_channel()
        battle = Battle.from_button(argument)
        if battle.rival_id:
            await self.offer_rematch(request, battle)
        elif request.user_id == battle.player_id:
            await self.replay_in_place(request, battle)
        else:
            own = Battle(request.user_id, full_game=battle.full_game)
            await request.send(await self.play(request, own))

    async def replay_in_place(self, request: Request, battle: Battle) -> None:
        """A button that has been played already only shows its result again."""
        message_id, number = request.message_id, sum(battle.score)
        async with self._locks[message_id]:
            last = self._rematches.get(message_id)
            if last is None or number > last.number:
                last = _Played(number, await self.play(request, battle))
            self._rematches[message_id] = last
            self._rematches.move_to_end(message_id)
            if len(self._rematches) > _REMATCHES_REMEMBERED:
                self._rematches.popitem(last=False)
            await request.replace(message_id, last.reply)

    async def offer_rematch(self, request: Request, battle: Battle) -> None:
        """A rematch goes on both players' records, so the other player must accept it."""
        if request.user_id not in (battle.player_id, battle.rival_id):
            raise RefusalError(
                tr(
                    "That is between {player} and {rival}. Start your own with {example}.",
                    player=mention(battle.player_id),
                    rival=mention(battle.rival_id),
                    example=request.example("war @friend"),
                )
            )
        with self._once.using(request):
            await request.remove_controls()
            await self.invite(
                request, battle if request.user_id == battle.player_id else battle.swapped()
            )

    async def accepted(self, request: Request, prompt: Prompt) -> Close:
        result = await self.play(request, Battle.from_challenge(prompt), prompt)
        if request.typed:  # the challenge may be far up the chat
            text = _about(tr("{rival} accepted {player}'s challenge."), prompt)
            return Close(Reply(text), then=result)
        return Close(result)


def _about(message: Message, challenge: Prompt) -> Message:
    return message.fill(player=mention(challenge.asker_id), rival=mention(challenge.user_id))


def _why_not(request: Request, friend: Person) -> Phrase | None:
    if friend.id == request.user_id:
        return tr("You can't challenge yourself.")
    if friend.bot:
        return tr("Other bots can't accept a challenge.")
    if request.is_bot_dm:
        return tr("Your friend can't see this chat, so challenge them in a server.")
    return None
