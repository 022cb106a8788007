"""What release 1.0.0 offered. Lines may be added here, but not changed or removed."""

from inspect import signature
from operator import attrgetter

import pytest

import cardcore

SIGNATURES = {
    "Card": "(rank, suit)",
    "Card.parse": "(text)",
    "Card.random": "(rng=None)",
    "CountError": "(limit)",
    "Discard": "(card, face_up)",
    "Game": "(outcome, history, wars, biggest_pot)",
    "HandLimitError": "(player, limit)",
    "Joker": "()",
    "Luck": "(good, chance)",
    "MissingSuitError": "(text, position=1)",
    "NotACardError": "(text, position=1)",
    "NotEnoughCardsError": "(wanted, left, discarded)",
    "NotHeldError": "()",
    "OddCharacterError": "(text, position, character)",
    "Order": "(suits, ranks)",
    "Order.key": "(self, card)",
    "Order.compare": "(self, a, b)",
    "Order.decider": "(self, a, b)",
    "Round": "(first, second)",
    "Table": "(stock, discards=(), hands=<factory>)",
    "Table.new": "(decks=1, jokers=False, rng=None)",
    "Table.hand": "(self, player)",
    "Table.top_discards": "(self, count)",
    "Table.draw": "(self, count=1)",
    "Table.deal": "(self, count, players)",
    "Table.play": "(self, player, cards)",
    "Table.discard": "(self, player, cards)",
    "Table.shuffle": "(self, rng=None)",
    "TooManyCardsError": "(limit)",
    "UnknownRankError": "(text, position=1)",
    "UnknownSuitError": "(text, position=1)",
    "deal": "(count, rng=None)",
    "luck": "(wins, rounds)",
    "parse_cards": "(text, limit=None)",
    "parse_count": "(text, limit=52)",
    "parse_table_cards": "(text)",
    "plain_text": "(text)",
    "play_game": "(rng=None)",
    "play_round": "(rng=None)",
    "rank_value": "(rank)",
    "resembles_cards": "(text)",
    "resembles_count": "(text)",
    "suit_value": "(suit)",
    "without_courtesies": "(text)",
}
OTHER_NAMES = [
    "COMPARE_ORDER", "DEAL_ORDER", "DECK", "FAIR_WIN_RATE", "JOKER", "MAX_DECKS", "MAX_DRAW",
    "MAX_HAND", "MAX_ROUNDS", "WAR_ORDER", "Card.name", "Card.rank", "Card.suit", "CardError",
    "Discard.card", "Discard.face_up", "Game.rounds", "Game.biggest_pot", "Game.history",
    "Game.outcome", "Game.wars", "Joker.name", "Luck.chance", "Luck.good", "Order.ranks",
    "Order.suits", "Outcome", "Outcome.opposite", "Rank", "Rank.label", "RecordError",
    "Round.outcome", "Round.first", "Round.second", "Suit", "Suit.label", "Table.discards",
    "Table.hands", "Table.stock", "TableCard",
]  # fmt: skip


@pytest.mark.parametrize("name", [*SIGNATURES, *OTHER_NAMES])
def test_a_released_name_is_still_exported(name):
    assert name.partition(".")[0] in cardcore.__all__
    assert attrgetter(name)(cardcore) is not None


@pytest.mark.parametrize(("name", "released"), SIGNATURES.items())
def test_a_released_name_takes_the_same_arguments(name, released):
    now = signature(attrgetter(name)(cardcore))
    bare = [parameter.replace(annotation=now.empty) for parameter in now.parameters.values()]
    while bare and bare[-1].default is not now.empty and bare[-1].name not in released:
        bare.pop()  # one added at the end, with a default, breaks no call
    assert str(now.replace(parameters=bare, return_annotation=now.empty)) == released


def test_the_released_constants():
    limits = (cardcore.MAX_DECKS, cardcore.MAX_DRAW, cardcore.MAX_HAND, cardcore.MAX_ROUNDS)
    assert limits == (8, 52, 25, 5000)
    assert {end.name: end.value for end in cardcore.Outcome} == {"WON": 1, "LOST": -1, "TIED": 0}
    assert issubclass(cardcore.CardError, ValueError)
