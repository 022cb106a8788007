"""`!deal`: a hand from a fresh deck, and the offer of another."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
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
from cardbot.prompts.questions import Ask, AskAgain, Close, FreeText, Repeat, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage.prompts import Prompt, State
from cardbot.wording import Phrase, lines, tr
from cardcore.parsing.phrases import Phrases

_BAD_COUNT = tr("You must choose a number between 1 and 52.")
_COUNT = Count(tr("How many cards, from 1 to 52"), required=True)


@dataclass(frozen=True, slots=True)
class _Hand:
    """The state of both questions. Its fields' names are stored."""

    number: int
    bare: bool
    """Whether the command had no count, so that each hand asks for one."""
    cards: str = ""
    """Their codes, once they are dealt."""

    def to_state(self) -> State:
        return {name: value for name, value in asdict(self).items() if value != ""}

    def shown_to(self, user_id: int) -> Phrase:
        if self.number == 1:
            title = tr("Hand for {player}")
        else:
            title = tr("Hand {number} for {player}", number=str(self.number))
        return lines(title.fill(player=mention(user_id)), self.cards)


class Deal(commands.Cog):
    def __init__(self, prompts: Prompts, rng: Random | None) -> None:
        self.prompts, self.rng = prompts, rng
        self.how_many = FreeText(
            kind="count",
            command="deal",
            hint=tr("Type how many cards you would like, such as `5`, or `stop`."),
            is_answer=_resembles_count,
            pick_out=only_number,
            on_answer=self.count_given,
        )
        self.another = YesOrNo(
            kind="another-hand",
            on_yes=self.repeat,
            closed_text=lambda p: lines(_Hand(**p.state).shown_to(p.user_id), tr("Closed.")),
            reactions=True,
            command="deal",
            repeat=Repeat(is_amount=_resembles_count, on_amount=self.repeat),
            hint=tr("Type `y` for another hand, a number for that many cards, or `n` to stop."),
        )
        prompts.register(self.how_many, self.another)

    async def ask_again(self, request: Request) -> None:
        await self.prompts.show(request, self.retry(request, _Hand(1, bare=False)))

    @command(
        "deal",
        tr("a sorted hand from a fresh deck"),
        help=tr(
            "Deals 1 to 52 cards. Then say yes for another hand, as often as you like, or no to "
            "stop.\n"
            "Only you can answer your own question."
        ),
        example="5",
        remarks=Remarks.NAMED,
        # Not `hand` alone, or `!deal 1 hand` would be one card with no word of why.
        skipped=("a hand", "another hand", "new hand", "card hand"),
        hint=tr("To deal to somebody, use `!deck deal 5 @friend`."),
        on_bad_count=ask_again,
        advice=tr("Try `!deal 5`, or `!deck deal 5 @friend` to deal to somebody."),
    )
    async def deal(self, request: Request, count: Annotated[int | None, _COUNT] = None) -> None:
        if count is None:
            step = self.ask_count(request, number=1)
        else:
            step = self.deal_hand(request, count, _Hand(1, bare=False))
        await self.prompts.show(request, step)

    def ask_count(self, request: Request, number: int) -> Ask:
        if not request.can_read_answers:
            raise RefusalError(
                tr("Tell me how many cards, like {example}.", example=request.example("deal 5"))
            )
        question = Reply(tr("How many cards would you like?"))
        return Ask(self.how_many, question, _Hand(number, bare=True).to_state())

    def count_given(self, request: Request, state: State, text: str) -> Ask:
        hand = _Hand(**state)
        with suppress(cardcore.CountError):
            return self.deal_hand(
                request, cardcore.parse_count(text, phrases=request.phrases), hand
            )
        return self.retry(request, hand)

    def retry(self, request: Request, hand: _Hand) -> Ask:
        if not request.can_read_answers:
            advice = tr("Try {example}.", example=request.example("deal 5"))
            raise RefusalError(lines(_BAD_COUNT, advice))
        question = Reply(lines(_BAD_COUNT, tr("Type one now, like `5`.")), private=True)
        return Ask(self.how_many, question, hand.to_state())

    def deal_hand(self, request: Request, count: int, hand: _Hand) -> Ask:
        try:
            cards = cardcore.deal(count, self.rng)
        except cardcore.CountError:
            return self.retry(request, hand)
        hand = replace(hand, cards=codes(cards))
        text = lines(hand.shown_to(request.user_id), tr("Would you like to deal another hand?"))
        return Ask(self.another, Reply(text, pictures.hand(cards)), hand.to_state())

    async def repeat(self, request: Request, prompt: Prompt, count: str = "") -> AskAgain | Close:
        if notice := request.wrong_channel_notice:
            # Closed, or every tap on the reaction would repeat the notice.
            return Close(then=Reply(notice, private=True))
        last = _Hand(**prompt.state)
        if count:
            state = _Hand(last.number + 1, last.bare).to_state()
            return Close(then=self.count_given(request, state, count))
        if last.bare:
            return Close(then=self.ask_count(request, last.number + 1))
        ask = self.deal_hand(request, len(last.cards.split()), _Hand(last.number + 1, bare=False))
        # A player who typed is looking below their own message, where an edit would go unseen.
        return Close(then=ask) if request.typed else AskAgain(ask.reply, ask.state)


def _resembles_count(text: str, phrases: Phrases) -> bool:
    return cardcore.resembles_count(text, phrases=phrases)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Deal(bot.prompts, bot.rng))
