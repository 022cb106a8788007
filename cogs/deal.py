"""`!deal`: a hand from a fresh deck, and the offer of another."""

from contextlib import suppress
from random import Random
from typing import Annotated

from discord.ext import commands

import cardcore
from cardbot import pictures
from cardbot.chat.replies import Reply, codes, mention
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import command
from cardbot.commands.options import Count
from cardbot.commands.words import only_number
from cardbot.errors import RefusalError
from cardbot.prompts.questions import Ask, AskAgain, Close, FreeText, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage.prompts import Prompt, State

_BAD_COUNT = "You must choose a number between 1 and 52."
_COUNT = Count("How many cards, from 1 to 52", required=True, any_word=True)


class Deal(commands.Cog):
    """Its prompts' state is the hand's `number`, whether the command was `bare`, and `cards`."""

    def __init__(self, prompts: Prompts, rng: Random | None) -> None:
        self.prompts, self.rng = prompts, rng
        self.how_many = FreeText(
            kind="count",
            is_answer=cardcore.resembles_count,
            pick_out=only_number,
            on_answer=self.count_given,
        )
        self.another = YesOrNo(
            kind="another-hand",
            on_yes=self.repeat,
            closed_text=lambda prompt: f"{_hand_text(prompt.user_id, prompt.state)}\nClosed.",
            reactions=True,
        )
        prompts.register(self.how_many, self.another)

    @command(
        "deal",
        "a sorted hand from a fresh deck",
        example="5",
        remarks=Remarks.ALLOWED,
        advice="Try `!deal 5`, or `!deck deal 5 @friend` to deal to somebody.",
    )
    async def deal(self, request: Request, count: Annotated[int | None, _COUNT] = None) -> None:
        """Deals 1 to 52 cards. Then say yes for another hand, as often as you like, or no to stop.
        Only you can answer your own question.
        """
        if count is None:
            step = self.ask_count(request, number=1)
        else:
            step = self.hand(request, count, {"number": 1, "bare": False})
        await self.prompts.show(request, step)

    def ask_count(self, request: Request, number: int) -> Ask:
        if not request.can_read_answers:
            raise RefusalError(f"Tell me how many cards, like {request.example('deal 5')}.")
        question = Reply("How many cards would you like?")
        return Ask(self.how_many, question, {"number": number, "bare": True})

    def count_given(self, request: Request, state: State, text: str) -> Ask:
        with suppress(cardcore.CountError):
            return self.hand(request, cardcore.parse_count(text), state)
        return self.retry(request, state)

    def retry(self, request: Request, state: State) -> Ask:
        if not request.can_read_answers:
            raise RefusalError(f"{_BAD_COUNT}\nTry {request.example('deal 5')}.")
        return Ask(
            self.how_many, Reply(f"{_BAD_COUNT}\nType one now, like `5`.", private=True), state
        )

    def hand(self, request: Request, count: int, state: State) -> Ask:
        try:
            cards = cardcore.deal(count, self.rng)
        except cardcore.CountError:
            return self.retry(request, state)
        state = state | {"cards": codes(cards)}
        text = f"{_hand_text(request.user_id, state)}\nWould you like to deal another hand?"
        return Ask(self.another, Reply(text, pictures.hand(cards)), state)

    async def repeat(self, request: Request, prompt: Prompt) -> AskAgain | Close:
        if (
            notice := request.wrong_channel_notice
        ):  # closed, or every tap on the reaction would repeat it
            return Close(then=Reply(notice, private=True))
        state = prompt.state | {"number": prompt.state["number"] + 1}
        if state["bare"]:
            return Close(then=self.ask_count(request, state["number"]))
        hand = self.hand(request, len(state["cards"].split()), state)
        # A player who typed is looking below their own message, where an edit would go unseen.
        return Close(then=hand) if request.typed else AskAgain(hand.reply, hand.state)


def _hand_text(user_id: int, state: State) -> str:
    player, number = mention(user_id), state["number"]
    title = f"Hand for {player}" if number == 1 else f"Hand {number} for {player}"
    return f"{title}\n{state['cards']}"


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Deal(bot.prompts, bot.rng))
