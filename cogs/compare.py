"""`!compare`: which of two cards is greater."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from discord.ext import commands

import cardcore
from cardbot import pictures
from cardbot.chat.replies import Reply, codes
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.card_options import TwoCards, read_pair
from cardbot.commands.declaring import command
from cardbot.errors import ArgumentError, RefusalError
from cardbot.pictures import Caption
from cardbot.prompts.questions import Ask, FreeText
from cardbot.prompts.service import Prompts
from cardbot.storage.prompts import State
from cardcore import COMPARE_ORDER, Card, Rank

_VERDICTS = {
    1: "Card 1 is greater than Card 2",
    -1: "Card 2 is greater than Card 1",
    0: "Card 1 is equal to Card 2",
}


def _suggest(text: str) -> list[tuple[str, str]]:
    return [(f"{card.name} ({card})", str(card)) for card in _matching(text)]


class Compare(commands.Cog):
    def __init__(self, prompts: Prompts) -> None:
        self.prompts = prompts
        self.which_card = FreeText(
            kind="card", is_answer=cardcore.resembles_cards, on_answer=self.card_given
        )
        prompts.register(self.which_card)

    @command("compare", "which card is greater", example="AS 2H", remarks=Remarks.ALLOWED)
    async def compare(
        self,
        request: Request,
        cards: Annotated[Sequence[Card], TwoCards("A card, like AS", _suggest)] = (),
    ) -> None:
        """Suit decides first, then rank, with aces low. So 2D beats KH.
        Write cards your way: `10H`, `th`, `A♠`, `queen of clubs`.
        """
        await self.prompts.show(request, self.judge(request, cards))

    def card_given(self, request: Request, state: State, text: str) -> Ask | Reply:
        cards = cardcore.parse_cards(state["cards"])
        try:
            return self.judge(request, read_pair(cards, text))
        except ArgumentError as error:
            return self.ask(request, cards, f"{error} A card looks like `AS`.\n")

    def ask(self, request: Request, cards: Sequence[Card], lead: str = "") -> Ask:
        if not request.can_read_answers:
            raise RefusalError(
                f"I need both cards at once, like {request.example('compare AS 2H')}."
            )
        question = Reply(f"{lead}What is Card {len(cards) + 1}?")
        return Ask(self.which_card, question, {"cards": codes(cards)})

    def judge(self, request: Request, cards: Sequence[Card]) -> Ask | Reply:
        if len(cards) < 2:
            return self.ask(request, cards)
        first, second = cards
        lead = COMPARE_ORDER.compare(first, second)
        picture = pictures.duel(first, second, COMPARE_ORDER, (Caption.CARD_1, Caption.CARD_2))
        return Reply(f"{_VERDICTS[lead]}\n{_reason(first, second)}", picture)


def _reason(first: Card, second: Card) -> str:
    low, high = sorted((first, second), key=COMPARE_ORDER.key)
    winner, loser = high.name, low.name
    match COMPARE_ORDER.decider(first, second):
        case "suit":
            higher, lower = high.suit.label, low.suit.label
            return f"{winner} beats {loser}: suit comes first, and {higher} outrank {lower}."
        case "rank" if low.rank is Rank.ACE:
            return f"{winner} beats {loser}: same suit, so rank decides, and aces are low."
        case "rank":
            return f"{winner} beats {loser}: same suit, so rank decides."
        case None:
            return f"Both are the {first.name}."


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
    await bot.add_cog(Compare(bot.prompts))
