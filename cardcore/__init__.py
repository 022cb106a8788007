"""The rules of Cardbot's games, on the standard library alone.

The names in `__all__` are the public interface. The modules that hold them are private.
"""

from cardcore.cards import DECK, Card, parse_cards
from cardcore.counts import parse_count, resembles_count
from cardcore.dealing import deal
from cardcore.errors import (
    CardError,
    CountError,
    HandLimitError,
    MissingSuitError,
    NotACardError,
    NotEnoughCardsError,
    NotHeldError,
    OddCharacterError,
    RecordError,
    TooManyCardsError,
    UnknownRankError,
    UnknownSuitError,
)
from cardcore.faces import Rank, Suit
from cardcore.game import MAX_ROUNDS, Game, play_game
from cardcore.notation import resembles_cards
from cardcore.odds import FAIR_WIN_RATE, Luck, luck
from cardcore.orders import COMPARE_ORDER, DEAL_ORDER, WAR_ORDER, Order, rank_value, suit_value
from cardcore.table import (
    JOKER,
    MAX_DECKS,
    MAX_DRAW,
    MAX_HAND,
    Discard,
    Joker,
    Table,
    TableCard,
    parse_table_cards,
)
from cardcore.text import plain_text, without_courtesies
from cardcore.war import Outcome, Round, play_round

__all__ = [
    "COMPARE_ORDER",
    "DEAL_ORDER",
    "DECK",
    "FAIR_WIN_RATE",
    "JOKER",
    "MAX_DECKS",
    "MAX_DRAW",
    "MAX_HAND",
    "MAX_ROUNDS",
    "WAR_ORDER",
    "Card",
    "CardError",
    "CountError",
    "Discard",
    "Game",
    "HandLimitError",
    "Joker",
    "Luck",
    "MissingSuitError",
    "NotACardError",
    "NotEnoughCardsError",
    "NotHeldError",
    "OddCharacterError",
    "Order",
    "Outcome",
    "Rank",
    "RecordError",
    "Round",
    "Suit",
    "Table",
    "TableCard",
    "TooManyCardsError",
    "UnknownRankError",
    "UnknownSuitError",
    "deal",
    "luck",
    "parse_cards",
    "parse_count",
    "parse_table_cards",
    "plain_text",
    "play_game",
    "play_round",
    "rank_value",
    "resembles_cards",
    "resembles_count",
    "suit_value",
    "without_courtesies",
]
