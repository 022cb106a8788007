"""A table or a podium in words, for somebody who cannot see the picture."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from cardbot.pictures.seating import Chair, Name, Placing, TableLayout
from cardbot.wording import Language, Text, computed, joined, ordinal, tr
from cardbot.wording.cards import card_name
from cardcore import Card

LONGEST = 1024


def of_table(layout: TableLayout) -> Text:
    return computed(lambda language: _fitted(_sentences(layout), language))


def of_podium(title: Text, places: Sequence[Placing]) -> Text:
    def sentences() -> Iterator[Text]:
        yield title
        for each in places:
            facts = [_name(each.name), each.score, tr("winner") if each.has_won else None]
            yield joined(": ", [ordinal(each.place), joined(", ", facts)])

    return computed(lambda language: _fitted(sentences(), language))


def _fitted(sentences: Iterable[Text], language: Language) -> str:
    """As many as fit, each of them whole."""
    worded = [language.word(each).removesuffix(".") + "." for each in sentences]
    ends = accumulate(len(each) + 1 for each in worded)
    return " ".join(each for each, end in zip(worded, ends, strict=True) if end <= LONGEST + 1)


def _sentences(layout: TableLayout) -> Iterator[Text]:
    """What matters most comes first, in case the rest does not fit."""
    if len(layout.hand) > 13:
        yield tr("Your cards: {cards}", cards=" ".join(map(str, layout.hand)))
    elif layout.hand:
        yield tr("Your cards: {cards}", cards=_cards(layout.hand))
    if layout.hand_caption:
        yield layout.hand_caption
    if layout.middle and layout.has_dealer:
        yield tr("The dealer has: {cards}", cards=_cards(layout.middle))
    elif layout.middle:
        yield tr("On the table: {cards}", cards=_cards(layout.middle))
    if layout.caption:
        yield layout.caption
    yield from map(_chair, layout.chairs)


def _chair(chair: Chair) -> Text:
    facts = [
        chair.score,
        chair.note,
        tr("to move") if chair.to_move else None,
        tr("winner") if chair.has_won else None,
        tr("has the dealer's button") if chair.has_button else None,
        tr("bet {chips}", chips=chair.bet) if chair.bet else None,
    ]
    piles = (joined(", ", [_cards(each.cards), each.caption]) for each in chair.piles if each.cards)
    return joined(": ", [_name(chair.name), joined("; ", [joined(", ", facts), *piles])])


def _name(name: Name) -> Text:
    return tr("{name} (computer)", name=name.text) if name.is_computer else name.text


def _cards(cards: Sequence[Card | None]) -> Text:
    return joined(", ", (card_name(card) if card else tr("face down") for card in cards))
