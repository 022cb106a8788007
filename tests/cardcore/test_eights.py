from collections import Counter
from random import Random

import pytest

from benchmarks.eights import win_rate
from cardcore import DECK, IllegalMoveError, Match, Suit, parse_cards
from cardcore.shuffling import Shuffler


@pytest.fixture
def deal(monkeypatch):
    """Start a match from these hands, and a stock that begins with the card turned up."""
    real = Shuffler.shuffle

    def deal(hands, stock, **options):
        top = [card for cards in zip(*map(parse_cards, hands), strict=True) for card in cards]
        top += parse_cards(stock)
        stacked = (*top, *(card for card in DECK if card not in top))
        monkeypatch.setattr(
            Shuffler, "shuffle", lambda self, n, items: real(self, n, items) if n else stacked
        )
        return Match.start("eights", len(hands), bytes(32), options=options)

    return deal


@pytest.fixture
def three(deal):
    return deal(["2H QH AH 8C 5S", "3C 4C 5C 6C 7C", "3D 4D 5D 6D 7D"], "8D 8S 5H 9C 9D")


def test_the_deal_follows_the_known_shuffle():
    view = Match.start("eights", 2, bytes(32)).seen_by(0)
    assert set(parse_cards("10D 8H QH JC")) < set(view.hand) and view.counts == (7, 7)


def test_eights_that_are_turned_up_are_covered_and_only_what_fits_is_legal(three):
    view = three.seen_by(None)
    assert (str(view.top), view.counts, view.stock, view.hand) == ("5H", (5, 5, 5), 34, ())
    assert three.legal_moves_of(three.to_move) == (
        *(f"play 8C {suit}" for suit in "CDHS"),
        *("play 2H", "play QH", "play AH", "play 5S", "draw"),
    )


@pytest.mark.parametrize(
    ("move", "to_move", "counts", "direction", "suit"),
    [
        ("play 5S", 1, (4, 5, 5), 1, Suit.SPADES),
        ("play 2H", 2, (4, 7, 5), 1, Suit.HEARTS),
        ("play QH", 2, (4, 5, 5), 1, Suit.HEARTS),
        ("play AH", 2, (4, 5, 5), -1, Suit.HEARTS),
        ("Play 8c d", 1, (4, 5, 5), 1, Suit.DIAMONDS),
        ("draw", 0, (6, 5, 5), 1, Suit.HEARTS),
    ],
)
def test_what_each_move_does(three, move, to_move, counts, direction, suit):
    view = three.play(move).seen_by(None)
    assert (view.to_move, view.counts, view.direction, view.suit) == (
        to_move,
        counts,
        direction,
        suit,
    )


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["pass"], "only after drawing"),
        (["draw", "draw"], "only one card"),
        (["play 3C"], "do not hold"),
        (["play 8C"], "must name a suit"),
        (["play 2H S"], "no other card may"),
        (["draw", "play 9C"], "matches neither"),
        (["play"], "The moves"),
    ],
)
def test_an_illegal_move_says_why(three, moves, why):
    for move in moves[:-1]:
        three = three.play(move)
    with pytest.raises(IllegalMoveError, match=why):
        three.play(moves[-1])


def test_the_first_with_no_cards_wins(deal):
    match = deal(["2H 2S 2C 2D QD QC QS", "3C 4C 5C 6C 7C 9C 10C"], "5H")
    for code in ("2H", "2S", "2C", "2D", "QD", "QC", "QS"):
        assert match.scores == (0, 0)
        match = match.play(f"play {code}")
    assert (match.to_move, match.scores, match.seen_by(None).counts) == (None, (1, 0), (0, 15))


def test_an_empty_stock_is_refilled_from_under_the_top_card(three):
    match = three
    while match.seen_by(None).stock:
        match = match.play("draw").play("pass")
    seat, refill = match.to_move, Shuffler.from_seed(bytes(32), []).shuffle(1, parse_cards("8D 8S"))
    after = match.play("draw")
    assert set(after.seen_by(seat).hand) - set(match.seen_by(seat).hand) == {refill[0]}
    match = after.play("pass").play("draw").play("pass")
    assert match.safe_moves_of(match.to_move) == ("pass",) and "draw" not in match.legal_moves_of(
        match.to_move
    )
    while match.to_move is not None:
        match = match.play("pass")
    assert (len(match.moves), match.scores) == (1000, (0, 0, 0))


def test_the_computer_saves_its_eight_and_varies_its_play(deal):
    match = deal(["3H 4H 8C 9S 10D JC KC", "3C 4C 5C 6C 7C 9C 10C"], "5H")
    assert Counter(match.advice(Random(n)) for n in range(20)).keys() == {"play 3H", "play 4H"}


def test_the_computer_strings_skips_together_to_win(deal):
    match = deal(["2H 2S QS QC 2C QH 5C", "3D 4D 5D 6D 7D 9D 10D"], "9H")
    while match.to_move == 0:
        match = match.play(match.advice(Random(0)))
    assert match.scores == (1, 0)


def test_stacked_twos_pass_the_debt_on_until_somebody_draws_it(deal):
    hands = ["2H QH AH 8C 5S", "2C 8D 5C 6H 7C", "3D 4D 5D 6D 7D"]
    match = deal(hands, "5H 9C", stacking=True, keep_drawing=True).play("play 2H")
    assert (match.legal_moves_of(match.to_move), match.safe_moves_of(match.to_move)) == (
        ("play 2C", "draw"),
        ("draw",),
    )
    for move in ("play 8D C", "play 6H", "pass"):
        with pytest.raises(IllegalMoveError, match="play a 2 or draw"):
            match.play(move)
    view = match.play("play 2C").play("draw").seen_by(None)
    assert (view.counts, view.to_move, view.debt, view.has_drawn) == ((4, 4, 9), 0, 0, False)


@pytest.mark.parametrize("fits", ["9H", "5D", "8S"])
def test_keeping_drawing_stops_at_the_first_new_card_that_fits(deal, fits):
    hands = ["2H QH AH 8C 5S", "3C 4C 5C 6C 7C", "3D 4D JD 6D 7D"]
    match = deal(hands, f"5H 9C KS {fits}", keep_drawing=True).play("draw")
    assert set(match.seen_by(0).actions[-1].drawn) == set(parse_cards(f"9C KS {fits}"))
    assert (match.to_move, match.legal_moves_of(match.to_move)[-1]) == (0, "pass")


@pytest.mark.parametrize("card", ["2H", "QH", "AH"])
def test_without_actions_play_just_goes_on(deal, card):
    match = deal(["2H QH AH 8C 5S", "3C 4C 5C 6C 7C", "3D 4D 5D 6D 7D"], "5H", actions=False)
    view = match.play(f"play {card}").seen_by(None)
    assert (view.to_move, view.counts, view.direction) == (1, (4, 5, 5), 1)


@pytest.mark.parametrize(
    "options", [{"stacking": True}, {"keep_drawing": True}, {"actions": False}]
)
@pytest.mark.slow
def test_the_computer_beats_a_random_card_under_each_option(options):
    assert win_rate(200, Random(0), options) > 0.52
