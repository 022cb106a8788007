"""`!deal`: a hand from a fresh deck, and the offer of another."""

import discord
from discord import app_commands
from discord.ext import commands

import cardcore
from cardbot import pictures
from cardbot.client import Cardbot, Context
from cardbot.errors import RefusalError
from cardbot.prompts.questions import FreeText, YesOrNo
from cardbot.replies import Reply, codes, mention
from cardbot.storage.prompts import Prompt, State
from cardbot.turns import Turn

_BAD_COUNT = "You must choose a number between 1 and 52."


class Deal(commands.Cog):
    """Its prompts' state is the hand's `number`, whether the command was `bare`, and `cards`."""

    def __init__(self, bot: Cardbot) -> None:
        self.bot = bot
        self.how_many = FreeText(
            kind="count", is_answer=cardcore.resembles_count, on_answer=self.deal
        )
        self.another = YesOrNo(
            kind="another-hand",
            on_yes=self.repeat,
            closed_text=lambda prompt: _hand_text(prompt.user_id, prompt.state),
            reactions=True,
        )
        bot.prompts.register(self.how_many, self.another)

    @commands.command("deal", usage="5", brief="a sorted hand from a fresh deck")
    async def typed(self, ctx: Context, *, text: str = "") -> None:
        """Deals 1 to 52 cards. Press ✅ for another hand as often as you like, or ❌ to stop.
        Only you can answer your own question.
        """
        await self.bot.serve(ctx, self.start, text)

    @app_commands.command(name="deal", description="Deal yourself a hand from a fresh deck")
    @app_commands.describe(count="How many cards, from 1 to 52")
    async def slash(self, interaction: discord.Interaction, count: int) -> None:
        await self.bot.serve(interaction, self.start, str(count))

    async def start(self, turn: Turn, text: str) -> None:
        if text.strip(" .!?"):
            await self.deal(turn, {"number": 1, "bare": False}, text)
        else:
            await self.ask_count(turn, number=1)

    async def ask_count(self, turn: Turn, number: int) -> None:
        if not turn.can_read_answers:
            raise RefusalError(f"Tell me how many cards, like {turn.example('deal 5')}.")
        question = Reply("How many cards would you like?")
        await self.bot.prompts.ask(turn, self.how_many, question, {"number": number, "bare": True})

    async def deal(self, turn: Turn, state: State, text: str) -> None:
        try:
            count = cardcore.parse_count(text)
        except cardcore.CountError as error:
            if not turn.can_read_answers:
                raise RefusalError(f"{_BAD_COUNT}\nTry {turn.example('deal 5')}.") from error
            retry = Reply(f"{_BAD_COUNT}\nType one now, like `5`.", private=True)
            await self.bot.prompts.ask(turn, self.how_many, retry, state)
        else:
            await self.bot.prompts.ask(turn, self.another, *self.new_hand(turn, count, state))

    async def repeat(self, turn: Turn, prompt: Prompt) -> None:
        prompts = self.bot.prompts
        state = prompt.state | {"number": prompt.state["number"] + 1}
        count = len(prompt.state["cards"].split())
        if state["bare"]:
            await self.ask_count(turn, state["number"])
        elif turn.typed:
            # The player is looking below their own message, where an edit would go unseen.
            await prompts.ask(turn, self.another, *self.new_hand(turn, count, state))
        else:
            await prompts.ask_again(turn, prompt, *self.new_hand(turn, count, state))
            return
        await prompts.close(turn, prompt)

    def new_hand(self, turn: Turn, count: int, state: State) -> tuple[Reply, State]:
        cards = cardcore.deal(count, self.bot.rng)
        state = state | {"cards": codes(cards)}
        text = f"{_hand_text(turn.user_id, state)}\nWould you like to deal another hand?"
        return Reply(text, pictures.hand(cards)), state


def _hand_text(user_id: int, state: State) -> str:
    title = "Hand" if state["number"] == 1 else f"Hand {state['number']}"
    return f"{title} for {mention(user_id)}\n{state['cards']}"


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Deal(bot))
