"""`!compare`: which of two cards is greater."""

from contextlib import suppress
from typing import Annotated

from discord.ext import commands

import cardcore
from cardbot import pictures
from cardbot.chat.replies import Reply, codes
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.card_options import Pair, TwoCards, split_pair
from cardbot.commands.declaring import command
from cardbot.errors import ArgumentError, RefusalError
from cardbot.pictures import Caption
from cardbot.prompts.questions import Ask, FreeText
from cardbot.prompts.service import Prompts
from cardbot.storage.prompts import State
from cardbot.wording import Phrase, Text, concat, joined, lines, tr
from cardbot.wording.cards import card_name, suit_name
from cardcore import COMPARE_ORDER, Card, Rank
from cardcore.parsing.phrases import Phrases, folded

_NO_CARDS = Pair()
_VERDICTS = {
    1: tr("Card 1 is greater than Card 2"),
    -1: tr("Card 2 is greater than Card 1"),
    0: tr("Card 1 is equal to Card 2"),
}


def _from_state(state: State) -> Pair:
    second = Card.parse(state["second"]) if "second" in state else None
    return Pair(cardcore.parse_cards(state["cards"]), second=second)


def _to_state(pair: Pair) -> State:
    return {"cards": codes(pair.cards)} | ({"second": str(pair.second)} if pair.second else {})


def _suggest(text: str, phrases: Phrases) -> list[tuple[Text, str]]:
    return [(concat(card_name(card), f" ({card})"), str(card)) for card in _matching(text, phrases)]


class Compare(commands.Cog):
    def __init__(self, prompts: Prompts) -> None:
        self.prompts = prompts
        self.which_card = FreeText(
            kind="card",
            command="compare",
            hint=tr("Type a card, such as `AS`, or `stop`."),
            is_answer=lambda text, phrases: cardcore.resembles_cards(text, phrases=phrases),
            on_answer=self.card_given,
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
        cards: Annotated[Pair, TwoCards(tr("A card, like AS"), _suggest)] = _NO_CARDS,
    ) -> None:
        await self.prompts.show(request, self.judge(request, cards))

    def card_given(self, request: Request, state: State, text: str) -> Ask | Reply:
        before = _from_state(state)
        try:
            pair, _ = split_pair(before.cards, text, request.phrases)
        except ArgumentError as error:
            return self.ask(request, before._replace(problem=error.text))
        if before.second and len(pair.cards) == 1 and not pair.problem:
            pair = Pair([*pair.cards, before.second])
        elif not (pair.cards or pair.second):
            pair = pair._replace(second=before.second)
        return self.judge(request, pair)

    def ask(self, request: Request, pair: Pair) -> Ask:
        if not request.can_read_answers:
            example = request.example("compare AS 2H")
            advice = tr("I need both cards at once, like {example}.", example=example)
            raise RefusalError(lines(pair.problem, advice))
        problem = pair.problem and joined(" ", [pair.problem, tr("A card looks like `AS`.")])
        question = lines(problem, tr("What is Card {number}?", number=len(pair.cards) + 1))
        return Ask(self.which_card, Reply(question, private=problem is not None), _to_state(pair))

    def judge(self, request: Request, pair: Pair) -> Ask | Reply:
        if len(pair.cards) < 2:
            return self.ask(request, pair)
        first, second = pair.cards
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


def _matching(text: str, phrases: Phrases) -> list[Card]:
    """Return the cards that `text` may be the start of, the likeliest first."""
    with suppress(cardcore.CardError):
        if whole := cardcore.parse_cards(text, phrases=phrases):
            return whole
    typed = folded(cardcore.plain_text(text)).split()
    highest_first = sorted(cardcore.DECK, key=cardcore.WAR_ORDER.key, reverse=True)
    return [card for card in highest_first if all(_begins(part, card, phrases) for part in typed)]


def _begins(part: str, card: Card, phrases: Phrases) -> bool:
    rank, suit = phrases.of("rank", card.rank.value), phrases.of("suit", card.suit.value)
    words = [*card.name.lower().split(), *rank, *suit, *phrases.of("card_word", "of")]
    return any(word.startswith(part) for word in words)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Compare(bot.prompts))
