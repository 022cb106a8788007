"""What the releases offered. Lines may be added here, but not changed or removed."""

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

# What release 35ab913 added. `Match` and `PokerRank` are made by functions, not called.
LATER_SIGNATURES = {
    "BlackjackHand": "(seat, cards, total, soft, doubled, is_blackjack, is_bust, points)",
    "BlackjackView": "(dealer, dealer_total, dealer_blackjack, hands, active, legal_moves)",
    "EightsAction": "(number, seat, kind, suit, card=None, victim=None, penalty=0)",
    "EightsView": (
        "(seat, hand, top, suit, direction, counts, stock, to_move, has_drawn, actions, "
        "legal_moves)"
    ),
    "HoldemAction": "(number, hand_number, street, seat, kind, amount, all_in)",
    "HoldemResult": "(hand_number, moves, board, shown, pots, knocked_out)",
    "HoldemSeat": "(stack, bet, cards, folded, all_in, out)",
    "HoldemView": (
        "(seat, hand_number, button, blinds, blind_seats, board, pots, seats, to_move, to_call, "
        "raises, actions, results)"
    ),
    "Match.advice": "(self, rng=None)",
    "Match.play": "(self, move)",
    "Match.receipt": "(self)",
    "Match.seen_by": "(self, seat)",
    "Match.start": "(game, seats, seed=None, cuts=(), *, version=None)",
    "Match.transcript": "(self)",
    "NotFaceUpError": "(face_up)",
    "PluralError": "(text, position=1)",
    "PotResult": "(amount, winners)",
    "Table": "(stock, discards=(), hands=<factory>, board=(), latest=0)",
    "Table.clear_board": "(self)",
    "Table.gather": "(self, rng=None)",
    "Table.give": "(self, player, receiver, cards)",
    "Table.take": "(self, player, count=1)",
    "Table.turn_up": "(self, count=1)",
    "UnfinishedError": "()",
    "check_cut": "(text)",
    "highest_first": "(cards)",
    "is_filler": "(word)",
    "new_seed": "()",
    "newest_version": "(game)",
    "poker_rank": "(cards)",
    "seal_of": "(seed)",
    "split_cards": "(text, limit)",
    "verify": "(text)",
}
OTHER_NAMES += [
    "BlackjackHand.cards", "BlackjackHand.doubled", "BlackjackHand.is_blackjack",
    "BlackjackHand.is_bust", "BlackjackHand.points", "BlackjackHand.seat", "BlackjackHand.soft",
    "BlackjackHand.total", "BlackjackView.active", "BlackjackView.dealer",
    "BlackjackView.dealer_blackjack", "BlackjackView.dealer_total", "BlackjackView.hands",
    "BlackjackView.legal_moves", "CutError", "EightsAction.card", "EightsAction.kind",
    "EightsAction.number", "EightsAction.penalty", "EightsAction.seat", "EightsAction.suit",
    "EightsAction.victim", "EightsView.actions", "EightsView.counts", "EightsView.direction",
    "EightsView.hand", "EightsView.has_drawn", "EightsView.legal_moves", "EightsView.seat",
    "EightsView.stock", "EightsView.suit", "EightsView.to_move", "EightsView.top", "GAMES",
    "HoldemAction.all_in", "HoldemAction.amount", "HoldemAction.hand_number", "HoldemAction.kind",
    "HoldemAction.number", "HoldemAction.seat", "HoldemAction.street", "HoldemResult.board",
    "HoldemResult.hand_number", "HoldemResult.knocked_out", "HoldemResult.moves",
    "HoldemResult.pots", "HoldemResult.shown", "HoldemSeat.all_in", "HoldemSeat.bet",
    "HoldemSeat.cards", "HoldemSeat.folded", "HoldemSeat.out", "HoldemSeat.stack",
    "HoldemView.actions", "HoldemView.blind_seats", "HoldemView.blinds", "HoldemView.board",
    "HoldemView.button", "HoldemView.hand_number", "HoldemView.pots", "HoldemView.raises",
    "HoldemView.results", "HoldemView.seat", "HoldemView.seats", "HoldemView.to_call",
    "HoldemView.to_move", "IllegalMoveError", "MAX_BOARD", "MAX_CUT", "MAX_CUTS", "MAX_RECEIPT",
    "Match", "Match.cuts", "Match.game", "Match.legal_moves", "Match.moves", "Match.safe_moves",
    "Match.scores", "Match.seal", "Match.seats", "Match.to_move", "Match.version",
    "MatchSetupError", "PokerRank", "PokerRank.name", "PotResult.amount", "PotResult.winners",
    "ReceiptError", "ShownHand.cards", "ShownHand.name", "ShownHand.seat", "Table.board",
    "Table.decks", "Table.jokers", "Table.latest",
]  # fmt: skip


@pytest.mark.parametrize("name", [*SIGNATURES | LATER_SIGNATURES, *OTHER_NAMES])
def test_a_released_name_is_still_exported(name):
    assert name.partition(".")[0] in cardcore.__all__
    assert attrgetter(name)(cardcore) is not None


@pytest.mark.parametrize(("name", "released"), [*SIGNATURES.items(), *LATER_SIGNATURES.items()])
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


def test_the_released_constants_of_matches():
    limits = (cardcore.MAX_BOARD, cardcore.MAX_CUT, cardcore.MAX_CUTS, cardcore.MAX_RECEIPT)
    assert limits == (26, 100, 500, 1_000_000)
    seats = {"blackjack": range(1, 7), "eights": range(2, 7), "holdem": range(2, 9)}
    assert cardcore.GAMES.items() >= seats.items()


def test_a_released_error_is_caught_as_before():
    for name in {*SIGNATURES, *LATER_SIGNATURES, *OTHER_NAMES}:
        if name.endswith("Error"):
            assert issubclass(getattr(cardcore, name), cardcore.CardError), name
    assert issubclass(cardcore.PluralError, cardcore.NotACardError)
