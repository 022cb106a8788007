"""The names of cards. Each is a whole message, since other languages inflect them."""

from collections.abc import Iterator

from cardbot.wording.language import Phrase
from cardbot.wording.phrases import Message, tr_in, verbatim
from cardcore import DECK, JOKER, TAROT, Card, TableCard, TextCard


def card_name(card: TableCard) -> Phrase:
    """A player's own card is as they wrote it, so quote that before it goes in a message."""
    return verbatim(card.name) if isinstance(card, TextCard) else tr_in("card", card.name)


def the_card(card: Card) -> Message:
    """As the object of a verb, as in "plays the Queen of Spades"."""
    return tr_in("card, as an object", f"the {card.name}")


def every_name() -> Iterator[Phrase]:
    """For the catalogues, since extraction finds only messages that are written out."""
    yield from map(card_name, (*DECK, JOKER, *TAROT.cards))
    yield from map(the_card, DECK)
