"""The weaker computers at Crazy Eights, which plan nothing and do not watch the others."""

from random import Random

from cardcore.cards import Card
from cardcore.faces import Rank, Suit
from cardcore.games.eights import EightsView
from cardcore.orders import WAR_ORDER


def easy(view: EightsView, rng: Random) -> str:
    """Spend an eight at the first chance, and otherwise play the highest card that fits."""
    return _highest_card(view, spends_eights=True)


def medium(view: EightsView, rng: Random) -> str:
    """Play the highest card that fits, and keep an eight until nothing else does."""
    return _highest_card(view, spends_eights=False)


def playable(view: EightsView) -> list[Card]:
    codes = {move.split()[1] for move in view.legal_moves if move.startswith("play")}
    return [card for card in view.hand if str(card) in codes]


def length_of(suit: Suit, view: EightsView) -> int:
    """How many cards of `suit` the seat holds, eights aside."""
    return sum(card.suit is suit and card.rank is not Rank.EIGHT for card in view.hand)


def _highest_card(view: EightsView, *, spends_eights: bool) -> str:
    if not (cards := playable(view)):
        return view.legal_moves[-1]
    card = max(cards, key=lambda it: ((it.rank is Rank.EIGHT) == spends_eights, WAR_ORDER.key(it)))
    if card.rank is not Rank.EIGHT:
        return f"play {card}"
    return f"play {card} {max(Suit, key=lambda suit: length_of(suit, view)).value}"
