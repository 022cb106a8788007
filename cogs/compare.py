"""`!compare`: which of two cards is greater."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, NamedTuple, Self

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
from cardbot.wording import Phrase, Text, concat, joined, lines, tr
from cardbot.wording.cards import card_name, suit_name
from cardcore import COMPARE_ORDER, Card, Rank

_VERDICTS = {
    1: tr("Card 1 is greater than Card 2"),
    -1: tr("Card 2 is greater than Card 1"),
    0: tr("Card 1 is equal to Card 2"),
}


class _Given(NamedTuple):
    """The state of the question for the next card."""

    cards: Sequence[Card]

    @classmethod
    def from_state(cls, state: State) -> Self:
        return cls(cardcore.parse_cards(state["cards"]))

    def to_state(self) -> State:
        return {"cards": codes(self.cards)}


def _suggest(text: str) -> list[tuple[Text, str]]:
    return [(concat(card_name(card), f" ({card})"), str(card)) for card in _matching(text)]


class Compare(commands.Cog):
    def __init__(self, prompts: Prompts) -> None:
        self.prompts = prompts
        self.which_card = FreeText(
            kind="card", is_answer=cardcore.resembles_cards, on_answer=self.card_given
        )
        prompts.register(self.which_card)

    @command(
        "compare",
        tr("which card is greater"),
        help=tr(
            "Suit decides first, then rank, with aces low. So 2D beats KH.\n"
            "Write cards your way: `10H`, `th`, `A♠`, `queen of clubs`."
        ),
        example="AS 2H",
        remarks=Remarks.NAMED,
    )
    async def compare(
        self,
        request: Request,
        cards: Annotated[Sequence[Card], TwoCards(tr("A card, like AS"), _suggest)] = (),
    ) -> None:
        await self.prompts.show(request, self.judge(request, cards))

    def card_given(self, request: Request, state: State, text: str) -> Ask | Reply:
        cards = list(_Given.from_state(state).cards)
        try:
            return self.judge(request, read_pair(cards, text))
        except ArgumentError as error:
            return self.ask(
                request, cards, joined(" ", [error.text, tr("A card looks like `AS`.")])
            )

    def ask(self, request: Request, cards: Sequence[Card], problem: Text | None = None) -> Ask:
        if not request.can_read_answers:
            raise RefusalError(
                tr(
                    "I need both cards at once, like {example}.",
                    example=request.example("compare AS 2H"),
                )
            )
        question = Reply(lines(problem, tr("What is Card {number}?", number=len(cards) + 1)))
        return Ask(self.which_card, question, _Given(cards).to_state())

    def judge(self, request: Request, cards: Sequence[Card]) -> Ask | Reply:
        if len(cards) < 2:
            return self.ask(request, cards)
        first, second = cards
        lead = COMPARE_ORDER.compare(first, second)
        picture = pictures.duel(first, second, COMPARE_ORDER, (Caption.CARD_1, Caption.CARD_2))
        return Reply(lines(_VERDICTS[lead], _reason(first, second)), picture)


def _reason(first: Card, second: Card) -> Phrase:
    low, high = sorted((first, second), key=COMPARE_ORDER.key)
    match COMPARE_ORDER.decider(first, second):
        case "suit":
            reason = tr(
                "{winner} beats {loser}: suit comes first, and {higher} outrank {lower}.",
                higher=suit_name(high.suit),
                lower=suit_name(low.suit),
            )
        case "rank" if low.rank is Rank.ACE:
            reason = tr("{winner} beats {loser}: same suit, so rank decides, and aces are low.")
        case "rank":
            reason = tr("{winner} beats {loser}: same suit, so rank decides.")
        case None:
            return tr("Both are the {card}.", card=card_name(first))
    return reason.fill(winner=card_name(high), loser=card_name(low))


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
