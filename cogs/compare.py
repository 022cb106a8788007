"""`!compare`: which of two cards is greater."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

import cardcore
from cardbot import pictures
from cardbot.client import Cardbot, Context
from cardbot.errors import RefusalError
from cardbot.pictures import Caption
from cardbot.prompts.questions import FreeText
from cardbot.replies import Reply, card_problem, codes, echo
from cardbot.storage.prompts import State
from cardbot.turns import Turn
from cardcore import COMPARE_ORDER, Card, Rank

_VERDICTS = {
    1: "Card 1 is greater than Card 2",
    -1: "Card 2 is greater than Card 1",
    0: "Card 1 is equal to Card 2",
}
_MAX_CHOICES = 25


class Compare(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.bot = bot
        self.which_card = FreeText(
            kind="card", is_answer=cardcore.resembles_cards, on_answer=self.card_given
        )
        bot.prompts.register(self.which_card)

    @commands.command("compare", usage="AS 2H", brief="which card is greater")
    async def typed(self, ctx: Context, *, text: str = "") -> None:
        """Suit decides first, then rank, with aces low. So 2D beats KH.
        Write cards your way: `10H`, `th`, `A♠`, `queen of clubs`.
        """
        await self.bot.serve(ctx, self.from_text, text)

    @app_commands.command(name="compare", description="Which of two cards is greater?")
    @app_commands.describe(first="A card, like AS", second="Another card, like 10 of hearts")
    async def slash(self, interaction: discord.Interaction, first: str, second: str) -> None:
        await self.bot.serve(interaction, self.from_options, first, second)

    @slash.autocomplete("first")
    @slash.autocomplete("second")
    async def suggest(self, _: discord.Interaction, text: str) -> list[app_commands.Choice[str]]:
        cards = _matching(text)[:_MAX_CHOICES]
        return [
            app_commands.Choice(name=f"{card.name} ({card})", value=str(card)) for card in cards
        ]

    async def from_text(self, turn: Turn, text: str) -> None:
        try:
            cards = cardcore.parse_cards(text, limit=2)
        except cardcore.CardError as error:
            raise _refusal(turn, error, cards_before=0) from error
        await self.compare(turn, cards)

    async def from_options(self, turn: Turn, *options: str) -> None:
        cards: list[Card] = []
        try:
            for option in options:
                cards.append(Card.parse(option))
        except cardcore.CardError as error:
            raise _refusal(turn, error, len(cards)) from error
        await self.compare(turn, cards)

    async def card_given(self, turn: Turn, state: State, text: str) -> None:
        cards = cardcore.parse_cards(state["cards"])
        try:
            cards += cardcore.parse_cards(text, limit=2 - len(cards))
        except cardcore.CardError as error:
            await self.ask(turn, cards, f"{_problem(error, len(cards))} A card looks like `AS`.\n")
        else:
            await self.compare(turn, cards)

    async def ask(self, turn: Turn, cards: list[Card], lead: str = "") -> None:
        if not turn.can_read_answers:
            raise RefusalError(f"I need both cards at once, like {turn.example('compare AS 2H')}.")
        question = Reply(f"{lead}What is Card {len(cards) + 1}?")
        await self.bot.prompts.ask(turn, self.which_card, question, {"cards": codes(cards)})

    async def compare(self, turn: Turn, cards: list[Card]) -> None:
        if len(cards) < 2:
            await self.ask(turn, cards)
            return
        first, second = cards
        lead = COMPARE_ORDER.compare(first, second)
        picture = pictures.duel(first, second, COMPARE_ORDER, (Caption.CARD_1, Caption.CARD_2))
        await turn.send(Reply(f"{_VERDICTS[lead]}\n{_reason(first, second)}", picture))


def _reason(first: Card, second: Card) -> str:
    low, high = sorted((first, second), key=COMPARE_ORDER.key)
    beats = f"{high.name} beats {low.name}"
    match COMPARE_ORDER.decider(first, second):
        case "suit":
            return f"{beats}: suit comes first, and {high.suit.label} outrank {low.suit.label}."
        case "rank":
            aces = ", and aces are low" if low.rank is Rank.ACE else ""
            return f"{beats}: same suit, so rank decides{aces}."
        case None:
            return f"Both are the {first.name}."


def _problem(error: cardcore.CardError, cards_before: int) -> str:
    if isinstance(error, cardcore.NotACardError):
        return f"Card {cards_before + error.position}, {echo(error.text)}, {card_problem(error)}."
    return "Compare takes two cards, and nothing after them."


def _refusal(turn: Turn, error: cardcore.CardError, cards_before: int) -> RefusalError:
    return RefusalError(f"{_problem(error, cards_before)}\nTry {turn.example('compare AS 2H')}.")


def _matching(text: str) -> list[Card]:
    """Return the cards that `text` may be the start of, the likeliest first."""
    with suppress(cardcore.CardError):
        if whole := cardcore.parse_cards(text):
            return whole
    typed = cardcore.plain_text(text).lower().split()
    highest_first = sorted(cardcore.DECK, key=cardcore.WAR_ORDER.key, reverse=True)
    return [card for card in highest_first if all(_begins(part, card) for part in typed)]


def _begins(part: str, card: Card) -> bool:
    words = [*card.name.lower().split(), card.rank.name.lower()]
    return any(word.startswith(part) for word in words)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Compare(bot))
