"""The weaker computers' mistakes are a beginner's. Their strength is in the benchmarks."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from cardcore import DECK, GAMES, LEVELS, Card, CardError, Match, Rank, newest_version, parse_cards
from cardcore.games.catalog import edition
from tests.cardcore.test_contract import HOUSE_RULES
from tests.effort import effort

QUEEN = Card.parse("QS")
weaker = pytest.mark.parametrize("level", ["easy", "medium"])


def turns(game, level, matches):
    """Each view and move of seeded matches. `play` refuses a move that is not legal."""
    rng, rules = Random(game), [{}, *HOUSE_RULES.get(game, [])]
    for number in range(matches):
        seats = GAMES[game][-number % len(GAMES[game])]
        match = Match.start(game, seats, options=rules[number % len(rules)], rng=rng)
        for _ in range(250):
            if match.to_move is not None:
                view, move = match.seen_by(match.to_move), match.advice(rng, level=level)
                match = match.play(move)
                assert match.last_move == move
                yield view, move


@weaker
@pytest.mark.parametrize("game", ["eights", "holdem"])
def test_its_moves_are_legal_and_of_every_sort(game, level):
    verbs = {move.split()[0] for _, move in turns(game, level, effort(5, 30))}
    sorts = {"eights": {"play", "draw", "pass"}, "holdem": {"fold", "check", "call", "raise"}}
    assert verbs == sorts[game]


@weaker
def test_it_leads_the_queen_of_spades_only_when_it_must(level):
    leads = [
        move
        for view, move in turns("hearts", level, effort(4, 30))
        if not view.trick and QUEEN in view.playable and len(view.playable) > 1
    ]
    assert leads and "play QS" not in leads


@weaker
def test_it_never_folds_aces_and_does_fold_rubbish(level):
    rng, aces = Random(0), tuple(parse_cards("AC AH"))
    shoved = Match.start("holdem", 2, bytes(32)).play("raise 1000")
    view, advise = shoved.seen_by(shoved.to_move), edition("holdem", shoved.version).advise

    def answer(hole, board):
        seats = [replace(it, cards=hole) if all(it.cards) else it for it in view.seats]
        return advise(replace(view, seats=tuple(seats), board=tuple(board)), rng, level)

    others = [card for card in DECK if card not in aces]
    boards = [rng.sample(others, size) for size in (3, 4, 5) for _ in range(100)]
    boards += [[], parse_cards("KC KD KH KS"), parse_cards("5S 6S 7S 8S 9S")]
    assert {answer(aces, board) for board in boards} == {"call"}
    assert answer(tuple(parse_cards("7C 2H")), parse_cards("KD 9S 8H QC 4D")) == "fold"


def test_easy_wastes_eights_and_medium_saves_them():
    def wasted(level):
        return any(
            move.startswith("play 8")
            and any(it.startswith("play") and it[5] != Rank.EIGHT.value for it in view.legal_moves)
            for view, move in turns("eights", level, 3)
        )

    assert wasted("easy") and not wasted("medium")


@pytest.mark.parametrize("game", GAMES)
def test_hard_is_the_default_and_an_unknown_level_is_told_the_right_ones(game):
    match = Match.start(game, GAMES[game][-1], bytes(32))
    assert match.advice(Random(0)) == match.advice(Random(0), level="hard")
    with pytest.raises(CardError, match="easy, medium, hard"):
        match.advice(level="expert")


@pytest.mark.parametrize("game", GAMES)
def test_a_worker_can_be_sent_the_computer(game):
    match, it = Match.start(game, GAMES[game][-1], bytes(32)), edition(game, newest_version(game))
    advise, hint, view = pickle.loads(
        pickle.dumps((it.advise, it.hint, match.seen_by(match.to_move)))
    )
    assert hint(view, Random(0)) == match.hint(Random(0))
    for level in LEVELS:
        assert advise(view, Random(0), level) == match.advice(Random(0), level=level)
