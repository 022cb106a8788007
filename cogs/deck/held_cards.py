"""Which of their cards a player means. Refusals are public, so none says what is held instead."""

import re
from collections import Counter
from collections.abc import Sequence

import cardcore
from cardbot.chat.replies import echo
from cardbot.chat.requests import Request
from cardbot.commands.card_options import HeldCards
from cardbot.errors import RefusalError
from cardbot.wording import counted, joined, lines, tr
from cardcore import STANDARD, Pack, Table, TableCard, TextCard
from cardcore.parsing.phrases import Phrases
from cogs.deck import naming

_SPADE_OR_PLURAL = re.compile(r"(?:10|[2-9JQKAjqka])s")
_WORD = re.compile(r"\w+(?:['’]\w+)?")


def cards_named(
    request: Request, named: HeldCards, table: Table, *, in_sets: bool
) -> Sequence[TableCard]:
    """`in_sets` is for a move that is often made with every card of a rank."""
    hand = table.hand(request.user_id)
    if means_the_whole_hand(request, named, table):
        if not hand:
            raise RefusalError(tr("You hold no cards here."))
        return hand
    text = named.text.strip()
    # It is asked whatever the hand is, or the question would show that it has several.
    if in_sets and table.pack == STANDARD and _SPADE_OR_PLURAL.fullmatch(text):
        raise RefusalError(
            tr(
                "Is {typed} one spade, or all that you hold of that rank? Write {spade} for the "
                "spade, or the rank in words, like `fives`. Nothing has changed.",
                typed=echo(text),
                spade=echo(text.upper()),
            )
        )
    singles, ranks = _read(request, table.pack, text)
    of_ranks = [card for card in hand if any(card in rank for rank in ranks)]
    cards = [*(Counter(singles) | Counter(of_ranks)).elements()] if ranks else singles
    if Counter(cards) - Counter(hand) or any(rank.isdisjoint(hand) for rank in ranks):
        # Naming the missing card would tell everyone that the others are held.
        problem = counted(
            len(singles) + sum(map(len, ranks)),
            "You don't hold that card, so nothing has changed.",
            "You don't hold all of those, so nothing has changed.",
        )
        advice = tr("{command} shows what you have.", command=request.example("deck hand"))
        raise RefusalError(joined(" ", [problem, advice]))
    return cards


def means_the_whole_hand(request: Request, named: HeldCards, table: Table) -> bool:
    """It does not if the deck has a card called `Hand`, say, or if an emoji may be a name."""
    said = named.text.strip().casefold()
    if isinstance(table.pack.cards[0], TextCard) and re.search(r"[^\w\0-~]|<a?:", said):
        return False
    everything = named.everything or bool(request.phrases.meaning("whole hand", said))
    return everything and all(card.name.casefold() != said for card in table.pack.cards)


def _read(request: Request, pack: Pack, text: str) -> tuple[list[TableCard], list[set[TableCard]]]:
    """Return the single cards that `text` names, and those of each rank that it has in plural."""
    language = request.language
    try:
        text, ranks = _without_plurals(text, language.phrases) if pack == STANDARD else (text, [])
        singles = pack.parse(text, phrases=request.phrases, shown=naming.shown_in(language))
        if singles or ranks:
            return singles, ranks
        problem = tr("That names no card.")
    except cardcore.NotACardError as error:
        problem = naming.unreadable(pack, error)
    if pack == STANDARD:
        advice = tr("Write cards like `10H`, or tap them in `!deck hand`.")
    else:
        advice = tr("Put commas between cards, or tap them in `!deck hand`.")
    raise RefusalError(lines(problem, request.with_examples(advice)))


def _without_plurals(text: str, phrases: Phrases) -> tuple[str, list[set[TableCard]]]:
    ranks: list[set[TableCard]] = []
    rest, start, kept_to = "", 0, 0
    for word in _WORD.finditer(text):
        if _is_plural(word[0], phrases):
            ranks.append(set(STANDARD.parse_copies(word[0], phrases=phrases)))
            rest, start = f"{rest}{text[start:kept_to]} ", word.end()
        if not phrases.meaning("before a plural", word[0]):
            kept_to = word.end()
    return rest + text[start:], ranks


def _is_plural(word: str, phrases: Phrases) -> bool:
    try:
        STANDARD.parse(word, phrases=phrases)
    except cardcore.NotACardError as error:
        return isinstance(error, cardcore.PluralError)
    return False
