from fractions import Fraction
from itertools import pairwise
from math import comb
from random import Random
from statistics import mean, stdev

import pytest

from cardcore import DECK, Outcome, Rank, RecordError, luck, parse_cards, play_game
from tests.effort import effort


class Stacked(Random):
    """Deals these two piles, and leaves every pot as it lies."""

    def __init__(self, first, second):
        super().__init__(0)
        self.deck = first + second

    def shuffle(self, cards):
        if self.deck:
            cards[:], self.deck = self.deck, None


def of_suits(suits):
    return [card for card in DECK if card.suit.value in suits]


def test_agrees_with_a_million_published_games():
    # kevinabrandon/kbWar, Results.md: 270.62 rounds and 16.93 wars a game.
    rng = Random(5)
    games = [play_game(rng) for _ in range(effort(200, 2000))]
    for published, seen in [
        (270.62, [game.rounds for game in games]),
        (16.93, [game.wars for game in games]),
        (0.5, [game.outcome is Outcome.WON for game in games]),
    ]:
        assert mean(seen) == pytest.approx(published, abs=3 * stdev(seen) / len(seen) ** 0.5)
    for game in games:
        assert (game.history[0], game.history[-1]) == (26, 52 if game.outcome is Outcome.WON else 0)
        assert all(0 < held < 52 for held in game.history[:-1])


def test_a_war_is_three_down_and_one_up():
    first, second = parse_cards("5C 2C 2D 2H AS"), parse_cards("5D KC KD KH 3S")
    rest = [card for card in DECK if card not in first + second]
    assert play_game(Stacked(first + rest[:21], second + rest[21:])).history[1] == 31


@pytest.mark.parametrize("seed", range(5))
def test_the_biggest_pot_is_the_biggest_of_the_whole_game(seed):
    game = play_game(Random(seed))
    # The loser of a round staked half of the pot, or less if short of cards.
    assert game.biggest_pot >= 2 * max(abs(a - b) for a, b in pairwise(game.history))


def test_the_other_player_sees_the_opposite_outcome():
    ends = [Outcome.WON, Outcome.TIED, Outcome.LOST]
    assert [end.opposite for end in ends] == ends[::-1]


def test_both_running_out_in_one_war_is_a_tie():
    game = play_game(Stacked(of_suits("CD"), of_suits("HS")))
    # Face-offs on the 5th, 9th ... 25th cards, then on the last, then with none left.
    assert (game.outcome, game.rounds, game.wars, game.biggest_pot) == (Outcome.TIED, 1, 8, 52)


def test_a_player_short_of_cards_turns_up_their_last():
    first, second = of_suits("CD"), of_suits("HS")
    second[1], second[-1] = second[-1], second[1]
    assert (first[-1].rank, second[-1].rank) == (Rank.ACE, Rank.THREE)
    game = play_game(Stacked(first, second))
    assert (game.outcome, game.history, game.wars) == (Outcome.WON, (26, 52), 7)


def test_the_cap_is_a_tie(monkeypatch):
    monkeypatch.setattr("cardcore.games.war.MAX_ROUNDS", 3)
    game = play_game(Random(1))
    assert (game.outcome, game.rounds) == (Outcome.TIED, 3)


@pytest.mark.parametrize("rounds", [0, 1, 17, 60])
def test_luck_is_the_exact_binomial_tail(rounds):
    p = Fraction(8, 17)
    terms = [comb(rounds, k) * p**k * (1 - p) ** (rounds - k) for k in range(rounds + 1)]
    for wins in range(rounds + 1):
        good = wins > rounds * p
        exact = sum(terms[wins:] if good else terms[: wins + 1])
        assert luck(wins, rounds).good == good
        assert luck(wins, rounds).chance == pytest.approx(float(exact), rel=1e-9, abs=0)


def test_luck_over_a_long_career():
    two_deviations_up = 800_000 + round(2 * (1_700_000 * 8 / 17 * 9 / 17) ** 0.5)
    assert luck(two_deviations_up, 1_700_000).chance == pytest.approx(0.02275, rel=0.01)
    assert luck(0, 1_700_000).chance == 0


@pytest.mark.parametrize(("wins", "rounds"), [(3, 2), (-1, 2)])
def test_an_impossible_record(wins, rounds):
    with pytest.raises(RecordError):
        luck(wins, rounds)
