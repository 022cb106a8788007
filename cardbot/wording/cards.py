"""The names of cards. Each is a whole message, since other languages inflect them."""

from collections.abc import Iterator

from cardbot.wording.language import Phrase
from cardbot.wording.phrases import Message, tr_in, verbatim
from cardcore import DECK, JOKER, TAROT, Card, Rank, Suit, TableCard, TextCard


def card_name(card: TableCard) -> Phrase:
    """A player's own card is as they wrote it, so quote that before it goes in a message."""
    return verbatim(card.name) if isinstance(card, TextCard) else tr_in("card", card.name)


def the_card(card: Card, *, bold: bool = False) -> Message:
    """As the object of a verb, as in "plays the Queen of Spades"."""
    return tr_in("card, as an object", f"the **{card.name}**" if bold else f"the {card.name}")


def rank_name(rank: Rank) -> Message:
    return tr_in("rank", rank.label)


def suit_name(suit: Suit) -> Message:
    return tr_in("suit", suit.label)


def every_name() -> Iterator[Phrase]:
    """For the catalogues, since extraction finds only messages that are written out."""
    yield from map(card_name, (*DECK, JOKER, *TAROT.cards))
    yield from (the_card(card, bold=bold) for card in DECK for bold in (False, True))
    yield from map(rank_name, Rank)
    yield from map(suit_name, Suit)
