import random
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from cardcore import DECK, WAR_ORDER, Card, CountError, Outcome, deal, play_round

CHI_SQUARE_LIMIT = 87.97  # 51 degrees of freedom, exceeded by chance 1 time in 1,000


@pytest.mark.parametrize("count", range(1, 53))
def test_a_hand_is_sorted_and_has_no_repeats(count):
    hand = deal(count, Random(count))
    assert len(set(hand)) == count
    assert hand == [card for card in DECK if card in hand]


@pytest.mark.parametrize("count", [0, -1, 53, 2.5, "5", True])
def test_impossible_hands_are_refused(count):
    with pytest.raises(CountError):
        deal(count)


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: [Card.random(rng)],
        lambda rng: deal(5, rng),
        lambda rng: [play_round(rng).first],
        lambda rng: [play_round(rng).second],
    ],
    ids=["random", "deal", "first", "second"],
)
def test_every_card_is_equally_likely(draw):
    rng = Random(1)
    seen = Counter(card for _ in range(15_000) for card in draw(rng))
    expected = seen.total() / 52
    assert sum((seen[card] - expected) ** 2 / expected for card in DECK) < CHI_SQUARE_LIMIT


def test_a_round_ties_one_time_in_seventeen_and_favours_nobody():
    rng = Random(2)
    rounds = [play_round(rng) for _ in range(34_000)]
    assert all(r.first != r.second for r in rounds)
    assert all(
        (r.outcome is Outcome.WON) == (WAR_ORDER.compare(r.first, r.second) > 0) for r in rounds
    )
    seen = Counter(r.outcome for r in rounds)
    assert seen[Outcome.TIED] == pytest.approx(2_000, abs=3 * 43)  # three standard deviations
    assert seen[Outcome.WON] == pytest.approx(16_000, abs=3 * 92)


def test_a_seed_repeats_but_the_default_generator_ignores_the_global_seed():
    assert deal(26, Random(3)) == deal(26, Random(3))
    random.seed(3)
    first = deal(26)
    random.seed(3)
    assert deal(26) != first


def test_the_rules_need_only_the_standard_library():
    without_site_packages = [
        sys.executable,
        "-S",
        "-c",
        "import cardcore; print(len(cardcore.DECK))",
    ]
    output = subprocess.check_output(without_site_packages, cwd=Path(__file__).parents[2])
    assert output.strip() == b"52"
