"""The rules of Cardbot's games, on the standard library alone.

The names in `__all__` are the public interface. The modules that hold them are private.
"""

from cardcore.cards import DECK, Card, parse_cards
from cardcore.counts import parse_count, resembles_count
from cardcore.dealing import deal
from cardcore.errors import (
    CardError,
    CountError,
    MissingSuitError,
    NotACardError,
    OddCharacterError,
    TooManyCardsError,
    UnknownRankError,
    UnknownSuitError,
)
from cardcore.faces import Rank, Suit
from cardcore.notation import resembles_cards
from cardcore.orders import COMPARE_ORDER, DEAL_ORDER, WAR_ORDER, Order, rank_value, suit_value
from cardcore.text import plain_text
from cardcore.war import Outcome, Round, play_round

__all__ = [
    "COMPARE_ORDER",
    "DEAL_ORDER",
    "DECK",
    "WAR_ORDER",
    "Card",
    "CardError",
    "CountError",
    "MissingSuitError",
    "NotACardError",
    "OddCharacterError",
    "Order",
    "Outcome",
    "Rank",
    "Round",
    "Suit",
    "TooManyCardsError",
    "UnknownRankError",
    "UnknownSuitError",
    "deal",
    "parse_cards",
    "parse_count",
    "plain_text",
    "play_round",
    "rank_value",
    "resembles_cards",
    "resembles_count",
    "suit_value",
]
