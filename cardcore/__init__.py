"""The rules of Cardbot's games, on the standard library alone.

The names in `__all__` are the public interface. The modules that hold them are private.
"""

from cardcore.cards import DECK, Card, parse_cards, split_cards
from cardcore.errors import (
    AmbiguousCardError,
    CardError,
    CountError,
    CutError,
    HandLimitError,
    IllegalMoveError,
    ListError,
    MatchSetupError,
    MissingSuitError,
    NotACardError,
    NotEnoughCardsError,
    NotFaceUpError,
    NotHeldError,
    OddCharacterError,
    PluralError,
    ReceiptError,
    RecordError,
    RemovalError,
    ShortStackError,
    StackingError,
    TooManyCardsError,
    UnfinishedError,
    UnknownRankError,
    UnknownSuitError,
)
from cardcore.faces import Rank, Suit
from cardcore.games.blackjack import BlackjackHand, BlackjackView
from cardcore.games.catalog import GAMES, check_options, newest_version, options_of
from cardcore.games.eights import EightsAction, EightsView
from cardcore.games.hearts.views import HeartsPlay, HeartsResult, HeartsTrick, HeartsView
from cardcore.games.hints import Hint
from cardcore.games.holdem.ranking import PokerRank, poker_rank
from cardcore.games.holdem.views import (
    HoldemAction,
    HoldemResult,
    HoldemSeat,
    HoldemView,
    PotResult,
    ShownHand,
)
from cardcore.games.levels import LEVELS
from cardcore.games.war import MAX_ROUNDS, Game, Outcome, Round, play_game, play_round
from cardcore.games.war_odds import FAIR_WIN_RATE, Luck, luck
from cardcore.match import Match, verify
from cardcore.options import Option
from cardcore.orders import COMPARE_ORDER, DEAL_ORDER, WAR_ORDER, Order, rank_value, suit_value
from cardcore.packs.cards import JOKER, Joker, TableCard, TextCard
from cardcore.packs.pack import MAJORS, STANDARD, TAROT, Pack
from cardcore.packs.tarot import TarotCard
from cardcore.parsing.counts import parse_count, resembles_count
from cardcore.parsing.filler import is_filler
from cardcore.parsing.lists import MAX_CARD_TEXT, MAX_LIST, parse_list, write_list
from cardcore.parsing.notation import resembles_cards
from cardcore.parsing.text import plain_text, without_courtesies
from cardcore.readings import MAX_READING, DrawnTarot, draw_tarot
from cardcore.receipts import MAX_RECEIPT
from cardcore.shuffling import MAX_CUT, MAX_CUTS, check_cut, deal, new_seed, seals_of
from cardcore.table import MAX_BOARD, MAX_DECKS, MAX_DRAW, MAX_HAND, Discard, Table

__all__ = [
    "COMPARE_ORDER",
    "DEAL_ORDER",
    "DECK",
    "FAIR_WIN_RATE",
    "GAMES",
    "JOKER",
    "LEVELS",
    "MAJORS",
    "MAX_BOARD",
    "MAX_CARD_TEXT",
    "MAX_CUT",
    "MAX_CUTS",
    "MAX_DECKS",
    "MAX_DRAW",
    "MAX_HAND",
    "MAX_LIST",
    "MAX_READING",
    "MAX_RECEIPT",
    "MAX_ROUNDS",
    "STANDARD",
    "TAROT",
    "WAR_ORDER",
    "AmbiguousCardError",
    "BlackjackHand",
    "BlackjackView",
    "Card",
    "CardError",
    "CountError",
    "CutError",
    "Discard",
    "DrawnTarot",
    "EightsAction",
    "EightsView",
    "Game",
    "HandLimitError",
    "HeartsPlay",
    "HeartsResult",
    "HeartsTrick",
    "HeartsView",
    "Hint",
    "HoldemAction",
    "HoldemResult",
    "HoldemSeat",
    "HoldemView",
    "IllegalMoveError",
    "Joker",
    "ListError",
    "Luck",
    "Match",
    "MatchSetupError",
    "MissingSuitError",
    "NotACardError",
    "NotEnoughCardsError",
    "NotFaceUpError",
    "NotHeldError",
    "OddCharacterError",
    "Option",
    "Order",
    "Outcome",
    "Pack",
    "PluralError",
    "PokerRank",
    "PotResult",
    "Rank",
    "ReceiptError",
    "RecordError",
    "RemovalError",
    "Round",
    "ShortStackError",
    "ShownHand",
    "StackingError",
    "Suit",
    "Table",
    "TableCard",
    "TarotCard",
    "TextCard",
    "TooManyCardsError",
    "UnfinishedError",
    "UnknownRankError",
    "UnknownSuitError",
    "check_cut",
    "check_options",
    "deal",
    "draw_tarot",
    "is_filler",
    "luck",
    "new_seed",
    "newest_version",
    "options_of",
    "parse_cards",
    "parse_count",
    "parse_list",
    "plain_text",
    "play_game",
    "play_round",
    "poker_rank",
    "rank_value",
    "resembles_cards",
    "resembles_count",
    "seals_of",
    "split_cards",
    "suit_value",
    "verify",
    "without_courtesies",
    "write_list",
]
